#include "tools/precise/constructions.hpp"

#include "scene/exact/skeleton.hpp"
#include "scene/measure.hpp"
#include "scene/pose.hpp"
#include "tools/precise/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

using namespace precise;

/// The corner opposite the longest edge drops onto that edge.
Geometry withoutArea(const Geometry& triangle, Precision precision) {
    const Skeleton shape(triangle);
    const auto longest = static_cast<std::size_t>(
        std::ranges::max_element(shape.edges, {}, [](const Vector& edge) { return dot(edge, edge); }) -
        shape.edges.begin());
    const Vector& start = shape.points[longest];
    const Vector& edge = shape.edges[longest];
    const Number share = dot(shape.points[(longest + 2) % 3] - start, edge) / dot(edge, edge);
    const auto flat = [&](const Vector& from, const Vector& to, const Number& along) {
        Geometry result = triangle;
        for (std::size_t i = 0; const Vector& corner : {from, to, from + (to - from) * along}) {
            fieldsOf(result)[(longest + i++) % 3].setVector(result, nearest(corner, precision));
        }
        return result;
    };
    Geometry ideal = flat(start, start + edge, share);
    if (!Skeleton(ideal).normal) {
        return ideal;
    }
    // A share of n bits is exact between ends whose last n bits are 0.
    const Lattice lattice(triangle, precision);
    const double spare = std::floor(log2Of(length(edge) / lattice.step()) / 2);
    const Number parts = powerOfTwo(std::max(spare, 0.0));
    const Lattice coarse(lattice.step() * parts);
    const Geometry tidy =
        flat(coarse.closest(start), coarse.closest(start + edge), nearestWhole(share * parts) / parts);
    return flawOf(tidy) || Skeleton(tidy).normal ? flat(start, start + edge, nearestWhole(share)) : tidy;
}

/// Among the sides that have any size; -1 if none has.
int thinnestOf(const Vec& sides) {
    int thinnest = -1;
    for (int i = 0; i < 3; ++i) {
        thinnest = sides[i] > 0 && (thinnest < 0 || sides[i] < sides[thinnest]) ? i : thinnest;
    }
    return thinnest;
}

std::optional<Collapse> withoutThickness(Geometry geometry, Precision precision) {
    const BoxSolid box =
        isBox(kindOf(geometry)) ? std::get<BoxSolid>(outlineOf(geometry)) : BoxSolid{boxOf(geometry).value()};
    const Vec sides = box.corners ? box.corners->max - box.corners->min : box.halfExtents;
    const int thinnest = thinnestOf(sides);
    if (thinnest < 0) {
        return std::nullopt;
    }
    const double middle = rounded(anchorOf(geometry)[thinnest], precision);
    for (const Field& field : fieldsOf(geometry)) {
        if (box.corners || field.role == FieldRole::HalfExtents) {
            field.component(geometry, thinnest) = box.corners ? middle : 0;
        }
    }
    return Collapse{geometry, "thickness"};
}

/// All points come level with the first, along the axis on which they spread least.
std::optional<Collapse> withPointsLevel(Geometry geometry) {
    const Bounds bounds = visibleBounds(geometry);
    const int thinnest = thinnestOf(bounds.max - bounds.min);
    if (thinnest < 0) {
        return std::nullopt;
    }
    for (Vec& point : *pointListOf(geometry)) {
        point[thinnest] = pointListOf(geometry)->front()[thinnest];
    }
    return Collapse{geometry, "thickness"};
}

} // namespace

std::optional<Collapse> collapse(const Geometry& geometry, Precision precision) {
    if (meshOf(geometry) != nullptr) {
        return std::nullopt;
    }
    if (geometry.pose) {
        const std::optional<Collapse> local = collapse(unposed(geometry), precision);
        return local ? std::optional(Collapse{withLocal(geometry, local->geometry), local->lost}) : local;
    }
    const Skeleton shape(geometry);
    Geometry result = geometry;
    if (isBox(shape.kind) || findField(geometry, FieldRole::HalfExtents) != nullptr) {
        return withoutThickness(geometry, precision);
    }
    if (sgn(shape.radius) > 0) {
        findField(geometry, FieldRole::Radius)->component(result, 0) = 0;
        return Collapse{result, "radius"};
    }
    if (pointListOf(geometry) != nullptr) {
        return withPointsLevel(geometry);
    }
    if (shape.edges.empty() || isCurved(shape.kind)) {
        return std::nullopt;
    }
    if (shape.normal) {
        return Collapse{withoutArea(geometry, precision), "area"};
    }
    if (const Field* direction = findField(geometry, FieldRole::Direction)) {
        direction->setVector(result, Vec(0));
        return Collapse{result, "direction"};
    }
    Vector sum;
    for (const Vector& point : shape.points) {
        sum = sum + point;
    }
    const Vector middle = sum / static_cast<double>(shape.points.size());
    return Collapse{
        withPositions(geometry, precision, [&](const Vector& /*corner*/) { return Vector(middle); }),
        "length"};
}

} // namespace graze::viewer
