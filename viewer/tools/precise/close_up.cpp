#include "tools/precise/close_up.hpp"

#include "scene/convex_hull.hpp"
#include "scene/exact/skeleton.hpp"
#include "scene/measure.hpp"
#include "scene/transform.hpp"
#include "tools/precise/lattice.hpp"
#include "tools/precise/separation.hpp"

#include <graze/exact/separation.hpp>

#include <algorithm>

namespace graze::viewer {

using namespace precise;

struct CloseUp::Exact {
    PairCase pair;
    Separation separation;
    Vector origin;
};

namespace {

/// A larger radius bends by under a millionth of a unit within the view, and a double still holds this
/// one to 1e-10.
constexpr double largestRadius = 0x1p20;
constexpr double reach = 4 * largestRadius;
constexpr std::size_t mostNumbers = 400;

/// What is left of a point, a segment or a convex polygon within `reach` along each axis.
std::vector<Vec> cutToReach(std::vector<Vector> corners) {
    for (int wall = 0; wall < 6; ++wall) {
        corners = clipped(
            corners, [&](const Vector& p) { return Number(reach - p[wall / 2] * (wall % 2 == 0 ? 1 : -1)); });
    }
    std::vector<Vec> result(corners.size());
    std::ranges::transform(corners, result.begin(), [](const Vector& corner) { return nearest(corner); });
    return result;
}

double bounded(const Number& number) {
    return std::clamp(nearest(number), -reach, reach);
}

Geometry localBox(const Skeleton& box, const Geometry& original) {
    Vec low(0);
    Vec high(0);
    glm::dmat3 axes(1);
    for (int i = 0; const Vector& axis : box.edges) {
        low[i] = bounded(dot(box.points.front(), axis));
        high[i] = bounded(dot(box.points.back(), axis));
        axes[i++] = nearest(axis);
    }
    if (const auto rotation = rotationOf(original)) {
        return Obb<double>{axes * (low + high) / 2.0, (high - low) / 2.0, *rotation};
    }
    return Aabb<double>{low, high};
}

/// A line or ray becomes a segment that ends out of reach.
void giveEnds(Skeleton& shape) {
    const Vector& direction = shape.edges[0];
    const Vector foot = shape.points[0] - partAlong(shape.points[0], direction);
    const Vector far = direction * (8 * reach / (abs(direction[0]) + abs(direction[1]) + abs(direction[2])));
    if (!shape.hasStart) {
        shape.points = {foot - far, foot + far};
    } else if (sgn(dot(foot + far - shape.points[0], direction)) > 0) {
        shape.points.push_back(foot + far);
    }
}

/// A vast radius gives way to a smaller one whose surface touches it at the point nearest the origin.
void shrinkRadius(Skeleton& shape) {
    Vector core = shape.points[0];
    if (!shape.edges.empty()) {
        const Vector axis = shape.points[1] - core;
        core = core + axis * std::clamp(Number(-dot(core, axis) / dot(axis, axis)), Number(0), Number(1));
    }
    const Number far = length(core);
    const Number surplus = shape.radius - largestRadius;
    const Vector shift = far > surplus ? core * (surplus / far) : core;
    for (Vector& point : shape.points) {
        point = point - shift;
    }
    shape.radius = largestRadius;
}

/// For a point or a segment, with or without a radius.
LocalShape localCapsule(Skeleton shape) {
    if (isUnbounded(shape.kind) && !shape.edges.empty()) {
        giveEnds(shape);
    }
    if (shape.radius > largestRadius) {
        shrinkRadius(shape);
    }
    const std::vector<Vec> ends = cutToReach(shape.points);
    if (ends.empty()) {
        return {};
    }
    if (sgn(shape.radius) > 0) {
        return {ends.size() == 1 ? Geometry(Sphere<double>{ends[0], nearest(shape.radius)})
                                 : Capsule<double>{ends[0], ends[1], nearest(shape.radius)}};
    }
    return {ends.size() == 1 ? Geometry(Point<double>{ends[0]}) : Segment<double>{ends[0], ends[1]}};
}

/// `shape` is its skeleton in the local scene.
LocalShape localConvex(const Geometry& geometry, const Skeleton& shape, const Vector& origin,
                       const Number& unit) {
    constexpr double largestWhole = 16;
    if (const Geometry whole =
            resized(movedBy(geometry, -origin, Precision::Float64), Vec(0), nearest(1 / unit));
        !flawOf(whole) && diagonalOf(whole) <= largestWhole) {
        return {whole};
    }
    LocalShape local{.isProbed = true};
    const bool hasEdges = !isCurved(shape.kind) && sgn(shape.radius) == 0;
    for (const auto& [from, to] :
         hasEdges ? ConvexHull(verticesOf(geometry)).edges() : std::vector<ConvexHull::Edge>()) {
        if (const std::vector<Vec> ends = cutToReach({shape.points[from], shape.points[to]});
            ends.size() == 2) {
            local.edges.push_back({ends[0], ends[1] - ends[0]});
        }
    }
    return local;
}

LocalShape localShape(const Geometry& geometry, const Vector& origin, const Number& unit) {
    Skeleton shape(geometry);
    for (Vector& point : shape.points) {
        point = (point - origin) / unit;
    }
    shape.radius /= unit;
    const auto localEquation = [&] {
        const double w = bounded(-dot(*shape.normal, shape.points[0]) / length(*shape.normal));
        return LocalShape{withEquation(geometry, {unitOf(*shape.normal), w})};
    };
    const auto convex = [&] { return localConvex(geometry, shape, origin, unit); };
    return match(
        outlineOf(geometry), [&](const Point<double>&) { return localCapsule(shape); },
        [&](const Span&) { return localCapsule(shape); },
        [&](const Plane<double>&) { return localEquation(); },
        [&](const HalfspaceSolid&) { return localEquation(); }, [&](const HullSolid&) { return convex(); },
        [&](const CurvedSolid&) { return convex(); },
        [&](const Triangle<double>&) { return LocalShape{.polygon = cutToReach(shape.points)}; },
        [&](const BoxSolid&) { return geometry.pose ? convex() : LocalShape{localBox(shape, geometry)}; },
        [&](const RoundSolid&) { return localCapsule(shape); },
        [](const MeshSurface&) { return LocalShape{}; }); // Its deciding triangle has taken its place.
}

StoredNumbers numbersNear(const Number& origin, const Number& unit, double center, Precision precision) {
    StoredNumbers numbers{ulp(nearest(origin, precision), precision)};
    const double last = nearest(origin + unit * (center + 1), precision);
    double number = nearest(origin + unit * (center - 1), precision);
    if (!std::isfinite(number) || !std::isfinite(last) ||
        2 * unit > Number(numbers.spacing) * static_cast<double>(mostNumbers)) {
        return numbers;
    }
    numbers.marks.push_back({number, bounded((number - origin) / unit)});
    while (number < last && numbers.marks.size() < 2 * mostNumbers) {
        number = stepped(number, 1, precision);
        numbers.marks.push_back({number, bounded((number - origin) / unit)});
    }
    return numbers;
}

} // namespace

CloseUp::CloseUp(const PairCase& whole) {
    const PairCase pair = decidingPieces(whole);
    const Separation separation = separationOf(pair);
    exact_ = std::make_shared<Exact>(Exact{pair, separation, (separation.onA + separation.onB) / 2});
}

ContactState CloseUp::contact() const {
    return exact_->separation.contact;
}

std::optional<double> CloseUp::log2Gap() const {
    const Vector gap = exact_->separation.onB - exact_->separation.onA;
    return isZero(gap) ? std::nullopt : std::optional(log2Of(dot(gap, gap)) / 2);
}

Vec CloseUp::normal() const {
    return unitOf(exact_->separation.normal);
}

Vec CloseUp::place() const {
    return nearest(exact_->origin);
}

Vec CloseUp::offsetTo(const CloseUp& other, double log2Unit) const {
    return glm::clamp(nearest((other.exact_->origin - exact_->origin) / powerOfTwo(log2Unit)), -reach, reach);
}

// Kelley's cutting planes (1960): a corner that is outside gives the plane that touches the shape nearest it.
std::vector<Vec> CloseUp::partInside(bool ofB, std::vector<Vec> corners, double log2Unit) const {
    constexpr int mostCuts = 48;
    constexpr double slack = 1e-3;
    const Number scale = powerOfTwo(log2Unit);
    std::vector<Vec> inside;
    for (int cuts = 0; cuts < mostCuts;) {
        const auto open = std::ranges::find_if(
            corners, [&](const Vec& corner) { return std::ranges::count(inside, corner) == 0; });
        if (open == corners.end()) {
            break;
        }
        const Vec corner = *open;
        const Vector point = exact_->origin + exactly(corner) * scale;
        const Vec gap = nearest(exactly(detail::exactGapFrom({point.x, point.y, point.z},
                                                             ofB ? exact_->pair.b : exact_->pair.a)) /
                                scale);
        if (lengthOf(gap) <= slack) {
            inside.push_back(corner);
            continue;
        }
        corners = clipped(corners, [&](const Vec& other) {
            return glm::dot(unit(gap), other - corner) - lengthOf(gap) + slack / 16;
        });
        ++cuts;
    }
    return corners;
}

LocalScene CloseUp::scene(double log2Unit, const Vec& center) const {
    const auto& [pair, separation, origin] = *exact_;
    const Number unit = powerOfTwo(log2Unit);
    const Vec half = unitOf(separation.onB - origin) * bounded(length(separation.onB - origin) / unit);
    LocalScene local{
        {localShape(pair.a, origin, unit), localShape(pair.b, origin, unit)}, {-half, half}, {}, log2Unit};
    for (int axis = 0; axis < pair.dimension; ++axis) {
        local.numbers[static_cast<std::size_t>(axis)] =
            numbersNear(origin[axis], unit, center[axis], pair.precision);
    }
    return local;
}

} // namespace graze::viewer
