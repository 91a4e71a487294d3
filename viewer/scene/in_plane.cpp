#include "scene/in_plane.hpp"

#include "scene/vectors.hpp"

#include <graze/exact.hpp>

namespace graze::viewer {
namespace {

Line<double> lineOf(const Plane<double>& plane, const Vec& near) {
    return {footOn(plane, near), {-plane.normal.y, plane.normal.x, 0}};
}

} // namespace

Overlap<double> overlapInPlane(const Geometry& a, const Geometry& b, const Overlap<double>& shared,
                               const Vec& common) {
    const auto isPlane = [](const Geometry& shape) {
        return hasEquation(kindOf(shape)) && isFlat(kindOf(shape));
    };
    const bool planeFirst = hasEquation(kindOf(a)) && (isPlane(a) || !isPlane(b));
    const auto plane = equationOf(planeFirst ? a : b);
    if (!plane) {
        return shared;
    }
    const Line<double> line = lineOf(*plane, common);
    if (shared.kind == OverlapKind::Plane) {
        return {.kind = OverlapKind::Line, .origin = line.origin, .direction = line.direction};
    }
    if (shared.kind == OverlapKind::Line && shared.direction.z != 0) {
        return {OverlapKind::Point, {common}};
    }
    if (shared.kind == OverlapKind::Disc) {
        const Vec half = unit(line.direction) * shared.radius;
        return {OverlapKind::Segment, {shared.center - half, shared.center + half}};
    }
    if (shared.kind == OverlapKind::Region && isPlane(planeFirst ? a : b) && !validate(line)) {
        const auto chord = exact::overlap(Geometry(line), planeFirst ? b : a);
        return chord.value_or(Overlap<double>{OverlapKind::Point, {common}});
    }
    return shared;
}

} // namespace graze::viewer
