#include "tools/precise/bearings.hpp"

#include "scene/measure.hpp"
#include "tools/precise/lengths.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer::precise {
namespace {

Number sineSquared(const Vector& a, const Vector& b, bool fromCollinear) {
    const Number cosineSquared = dot(a, b) * dot(a, b) / (dot(a, a) * dot(b, b));
    return fromCollinear ? 1 - cosineSquared : cosineSquared;
}

Number heightSquared(const Vector& offset, const Vector& normal) {
    return dot(partAlong(offset, normal), offset);
}

bool isStraight(const Skeleton& shape) {
    return shape.edges.size() == 1;
}

} // namespace

std::vector<Bearing> bearingsOf(const Geometry& geometry, int dimension) {
    if (pointListOf(geometry) != nullptr || meshOf(geometry) != nullptr) {
        return {};
    }
    const Skeleton shape(geometry);
    if (shape.normal && (dimension == 3 || hasEquation(shape.kind))) {
        return {{Bearing::Kind::Normal, *shape.normal}};
    }
    const bool box = isBox(shape.kind);
    const std::size_t count = box ? static_cast<std::size_t>(dimension)
                                  : (shape.normal || isStraight(shape) ? shape.edges.size() : 0);
    std::vector<Bearing> bearings(count);
    for (std::size_t i = 0; i < count; ++i) {
        bearings[i] = {box ? Bearing::Kind::BoxAxis : Bearing::Kind::Direction, shape.edges[i],
                       static_cast<int>(i)};
    }
    return bearings;
}

std::string Alignment::angleText() const {
    const double log2Sine = log2Of(sineSquared) / 2;
    return (log2Sine < -30 ? lengthText(log2Sine, 2) : briefText(std::asin(std::exp2(log2Sine)), 2)) + " rad";
}

std::optional<Alignment> alignmentOf(const Geometry& a, const Geometry& b, bool parallel, int dimension) {
    std::optional<Alignment> best;
    const std::vector<Bearing> others = bearingsOf(b, dimension);
    for (const Bearing& own : bearingsOf(a, dimension)) {
        for (const Bearing& other : others) {
            const bool collinear = own.kind == Bearing::Kind::BoxAxis ||
                                   other.kind == Bearing::Kind::BoxAxis ||
                                   (own.kind == other.kind) == parallel;
            const Number off = sineSquared(own.vector, other.vector, collinear);
            if (!best || off < best->sineSquared) {
                best = Alignment{own, other, collinear, off};
            }
        }
    }
    return best;
}

bool canBeCoplanar(const Geometry& a, const Geometry& b) {
    const Skeleton first(a);
    const Skeleton second(b);
    return meshOf(a) == nullptr && meshOf(b) == nullptr && !isSolid(first.kind) && !isSolid(second.kind) &&
           (first.normal || second.normal || (isStraight(first) && isStraight(second)));
}

Number offPlaneSquared(const Geometry& a, const Geometry& b) {
    Skeleton shape(a);
    Skeleton flat(b);
    if (!flat.normal || hasEquation(shape.kind)) {
        std::swap(shape, flat);
    }
    const Vector normal = flat.normal ? *flat.normal : cross(shape.edges[0], flat.edges[0]);
    if (isZero(normal)) {
        return 0;
    }
    Number worst = hasEquation(shape.kind) ? sineSquared(*shape.normal, normal, true) : 0;
    if (isStraight(shape)) {
        shape.points.push_back(shape.points[0] + shape.edges[0]);
    }
    for (const Vector& point : shape.points) {
        worst = std::max(worst, heightSquared(point - flat.points[0], normal));
    }
    return worst;
}

} // namespace graze::viewer::precise
