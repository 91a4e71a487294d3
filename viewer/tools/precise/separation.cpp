#include "tools/precise/separation.hpp"

#include "scene/exact/skeleton.hpp"
#include "scene/measure.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/exact/separation.hpp>

#include <algorithm>

namespace graze::viewer::precise {
namespace {

/// The corner, edge or face that reaches furthest in some direction.
struct Extreme {
    Vector point;
    Vector edge;
    int dimension = 0;
    std::vector<Vector> corners; ///< None for an unbounded shape.
};

bool endsAlong(const Skeleton& shape, const Vector& direction) {
    if (hasEquation(shape.kind)) {
        return isZero(cross(*shape.normal, direction));
    }
    const int rise =
        isUnbounded(shape.kind) && !shape.edges.empty() ? sgn(dot(shape.edges[0], direction)) : 0;
    return rise == 0 || (rise < 0 && shape.hasStart);
}

Extreme extremeOf(const Skeleton& shape, const Vector& direction) {
    Extreme extreme{*std::ranges::max_element(shape.points, {},
                                              [&](const Vector& point) { return dot(point, direction); })};
    std::vector<Vector> offsets = isUnbounded(shape.kind) ? shape.edges : std::vector<Vector>();
    for (const Vector& point : shape.points) {
        offsets.push_back(point - extreme.point);
        if (!isUnbounded(shape.kind) && sgn(dot(offsets.back(), direction)) == 0) {
            extreme.corners.push_back(point);
        }
    }
    for (const Vector& offset : offsets) {
        if (!isZero(offset) && sgn(dot(offset, direction)) == 0) {
            extreme.dimension = isZero(cross(offset, extreme.edge)) ? std::max(extreme.dimension, 1) : 2;
            extreme.edge = offset;
        }
    }
    extreme.dimension = hasEquation(shape.kind) ? 2 : extreme.dimension;
    return extreme;
}

/// The directions in which the shortest way out of an overlap can lie.
std::vector<Vector> waysOut(const Skeleton& a, const Skeleton& b, int dimension) {
    std::vector<Vector> ways;
    std::vector<Vector> edges(dimension == 2 ? 1 : 0, Vector{0, 0, 1});
    for (const Skeleton* shape : {&a, &b}) {
        if (shape->normal) {
            ways.push_back(*shape->normal);
        }
        for (const Vector& edge : shape->edges) {
            for (const Vector& earlier : edges) {
                ways.push_back(cross(edge, earlier));
            }
            edges.push_back(edge);
        }
    }
    return ways;
}

/// The exact direction that a rounded normal stands for. At a depth of one ulp, the rounding would show.
Vector exactNormal(const Skeleton& a, const Skeleton& b, const Vec& rounded, int dimension) {
    Vector best = exactly(rounded);
    std::optional<Number> least;
    std::vector<Vector> ways = waysOut(a, b, dimension);
    for (const Skeleton* shape : {&a, &b}) { // From a point on a capsule's axis, any way across it will do.
        if (shape->edges.size() == 1) {
            ways.push_back(best - partAlong(best, shape->edges[0]));
        }
    }
    for (const Vector& way : ways) {
        const Vector normal = way * sgn(dot(way, exactly(rounded)));
        if (lengthOf(unitOf(normal) - rounded) > 1e-12 || !endsAlong(a, normal) || !endsAlong(b, -normal)) {
            continue;
        }
        const Vector overlap = partAlong(extremeOf(a, normal).point - extremeOf(b, -normal).point, normal);
        if (!least || dot(overlap, overlap) < *least) {
            least = dot(overlap, overlap);
            best = normal;
        }
    }
    return best;
}

/// Slides a place along an edge until, seen along the normal, it is among the corners.
Vector slidOver(Vector place, const Vector& edge, const std::vector<Vector>& corners, const Vector& normal) {
    for (const Vector& from : corners) {
        for (const Vector& to : corners) {
            for (const Vector& way : {to - from, cross(normal, to - from)}) {
                const auto height = [&](const Vector& point) { return dot(point, way); };
                const Number excess = height(place) - height(std::ranges::max(corners, {}, height));
                if (sgn(excess) > 0 && sgn(height(edge)) != 0) {
                    place = place - edge * (excess / height(edge));
                }
            }
        }
    }
    return place;
}

/// A point from which both extremes are straight along the normal, near one that the shapes share.
Vector deepestPlace(const Extreme& a, const Extreme& b, const Vector& shared, const Vector& normal) {
    const Extreme& sharper = a.dimension <= b.dimension ? a : b;
    if (sharper.dimension != 1) {
        return sharper.dimension == 0 ? sharper.point : shared;
    }
    const Vector across = cross(a.edge, b.edge);
    if (a.dimension == b.dimension && !isZero(across)) {
        return a.point + a.edge * (dot(cross(b.point - a.point, b.edge), across) / dot(across, across));
    }
    const Vector foot = sharper.point + partAlong(shared - sharper.point, sharper.edge);
    return slidOver(slidOver(foot, sharper.edge, a.corners, normal), sharper.edge, b.corners, normal);
}

/// For cores that share a point.
Separation overlapOfCores(const PairCase& pair, const Vector& shared) {
    const Penetration<double> push = *exactPenetration(pair.a, pair.b, pair.dimension);
    if (!push.depth) {
        return {ContactState::Crossing, shared, shared, {0, 1, 0}};
    }
    const Skeleton a(pair.a);
    const Skeleton b(pair.b);
    const Vector normal = exactNormal(a, b, push.normal, pair.dimension);
    const Extreme ofA = extremeOf(a, normal);
    const Extreme ofB = extremeOf(b, -normal);
    // A depth of under half the least double is given as 0.
    const Number depth = dot(ofA.point - ofB.point, normal) / length(normal);
    if (sgn(depth + a.radius + b.radius) <= 0 || (*push.depth == 0 && nearest(depth) != 0)) {
        return {ContactState::Touching, shared, shared, normal};
    }
    const Vector place = deepestPlace(ofA, ofB, shared, normal);
    return {ContactState::Penetrating, place + partAlong(ofA.point - place, normal),
            place + partAlong(ofB.point - place, normal), normal};
}

Separation generalSeparation(const PairCase& pair) {
    const detail::ExactSeparation found = detail::exactSeparation(pair.a, pair.b, pair.dimension == 2);
    ContactState contact = found.onA == found.onB ? ContactState::Touching : ContactState::Penetrating;
    if (!found.shared || !found.canPart) {
        contact = found.shared ? ContactState::Crossing : ContactState::Apart;
    }
    Separation separation{contact, exactly(found.onA), exactly(found.onB), exactly(found.normal)};
    if (pair.dimension == 2) {
        separation.onA[2] = separation.onB[2] = 0;
    }
    return separation;
}

} // namespace

std::optional<exact::ClosestCores> closestCoresOf(const PairCase& pair) {
    const auto a = detail::asSimple(pair.a);
    const auto b = detail::asSimple(pair.b);
    return a && b ? exact::closestCores(*a, *b) : std::nullopt;
}

Separation separationOf(const PairCase& pair) {
    if (hasMesh(pair)) {
        return separationOf(decidingPieces(pair));
    }
    if (!isSimple(pair.a) || !isSimple(pair.b)) {
        return generalSeparation(pair);
    }
    const exact::ClosestCores cores = closestCoresOf(pair).value();
    Separation found{ContactState::Apart, exactly(cores.pointA), exactly(cores.pointB)};
    if (pair.dimension == 2) {
        found.onA[2] = found.onB[2] = 0;
    }
    found.normal = found.onB - found.onA;
    const Number radii = cores.radiusA + cores.radiusB;
    if (isZero(found.normal)) {
        found = overlapOfCores(pair, found.onA);
    } else if (const int side = cmp(cores.distanceSquared, radii * radii); side <= 0) {
        found.contact = side == 0 ? ContactState::Touching : ContactState::Penetrating;
    }
    if (sgn(radii) > 0 && found.contact != ContactState::Crossing) {
        const Vector direction = found.normal / length(found.normal);
        found.onA = found.onA + direction * cores.radiusA;
        found.onB = found.onB - direction * cores.radiusB;
    }
    return found;
}

} // namespace graze::viewer::precise
