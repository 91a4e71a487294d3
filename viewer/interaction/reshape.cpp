#include "interaction/reshape.hpp"

#include "scene/measure.hpp"
#include "scene/pose.hpp"
#include "scene/transform.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {

Geometry carried(const Geometry& geometry, const Vec& from, const Vec& to) {
    Geometry moved = translated(geometry, to - from);
    for (const Field& field : worldFieldsOf(geometry)) {
        for (int i = 0; i < 3 && field.role == FieldRole::Position; ++i) {
            if (field.get(geometry, i) == from[i] && to[i] != from[i]) {
                field.component(moved, i) = to[i];
            }
        }
    }
    return moved;
}

Geometry withVector(Geometry geometry, std::size_t field, const Vec& value) {
    for (int i = 0; i < 3; ++i) {
        double& number = fieldsOf(geometry)[field].component(geometry, i);
        number = number == value[i] ? number : value[i]; // A -0 that did not move stays -0.
    }
    return geometry;
}

Geometry withVertexAt(const Geometry& geometry, std::size_t vertex, const Vec& place) {
    if (!geometry.pose) {
        return withVector(geometry, vertex, place);
    }
    const Vec move = affineOf(geometry).toLocal(place - verticesOf(geometry)[vertex]);
    return withVector(geometry, vertex, fieldsOf(geometry)[vertex].vector(geometry) + move);
}

Geometry withArrowTip(const Geometry& geometry, std::size_t field, const Vec& base, const Vec& from,
                      const Vec& to) {
    if (geometry.pose) {
        const Affine pose = affineOf(geometry);
        const Vec start = pose.toLocal(base - pose.offset);
        const auto tip = [&](const Vec& point) { // A normal comes back by the transpose.
            return start + (hasEquation(kindOf(geometry)) ? (point - base) * pose.linear
                                                          : pose.toLocal(point - base));
        };
        return withLocal(geometry, withArrowTip(unposed(geometry), field, start, tip(from), tip(to)));
    }
    if (const auto plane = equationOf(geometry)) {
        const Vec normal = unit(to - base) * lengthOf(plane->normal);
        return withEquation(geometry, {normal, 0.0 - glm::dot(normal, base)});
    }
    const Vec direction = fieldsOf(geometry)[field].vector(geometry);
    if (direction == Vec(0)) {
        return withVector(geometry, field, to - base);
    }
    const double scale = lengthOf(direction) / lengthOf(from - base);
    return withVector(geometry, field, direction + (to - from) * (std::abs(scale - 1) < 1e-9 ? 1 : scale));
}

Geometry withRadiusGrown(Geometry geometry, const Vec& outward, double growth) {
    growth *= geometry.pose ? lengthOf(affineOf(geometry).toLocal(outward)) : 1;
    double& radius = findField(geometry, FieldRole::Radius)->component(geometry, 0);
    radius = std::max(0.0, radius + growth);
    return geometry;
}

Geometry withBoxSidesMoved(Geometry geometry, const Vec& sides, const Vec& from, const Vec& to) {
    if (geometry.pose) {
        const Vec start = boxOf(unposed(geometry))->at(sides);
        return withLocal(geometry, withBoxSidesMoved(unposed(geometry), sides, start,
                                                     start + affineOf(geometry).toLocal(to - from)));
    }
    const Solid solid = *boxOf(geometry);
    for (int i = 0; i < 3; ++i) {
        const double outward = sides[i] * glm::dot(to - from, solid.axes[i]);
        if (outward == 0) {
            continue;
        }
        const auto fields = fieldsOf(geometry);
        if (const Field* halfExtents = findField(geometry, FieldRole::HalfExtents)) {
            const double growth = std::max(outward / 2, -halfExtents->get(geometry, i));
            halfExtents->component(geometry, i) += growth;
            geometry = translated(geometry, solid.axes[i] * (sides[i] * growth));
        } else if (sides[i] > 0) {
            fields[1].component(geometry, i) = std::max(to[i], fields[0].get(geometry, i));
        } else {
            fields[0].component(geometry, i) = std::min(to[i], fields[1].get(geometry, i));
        }
    }
    return geometry;
}

Geometry withMotionTip(Geometry geometry, std::size_t corner, const Vec& from, const Vec& to) {
    Motion<double>& motion = geometry.motion.value();
    if (motion.to) {
        (*motion.to)[corner] = to;
    } else {
        motion.translation += to - from;
    }
    return geometry;
}

Geometry withTurnGrown(Geometry geometry, double angle) {
    Vec& turn = geometry.motion.value().turn;
    turn = unit(turn) * (lengthOf(turn) + angle);
    return geometry;
}

Geometry tidied(Geometry geometry, const Geometry& before, double step, Precision precision) {
    const Geometry comparable = movable(before);
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; i < field.size(); ++i) {
            double& value = field.component(geometry, i);
            const double old = field.get(comparable, i);
            const double noise =
                4 * ulp(std::max({std::abs(value), std::abs(old), largestCoordinate(before)}), precision);
            const double tidy = snapped(value, step);
            if (value != old && step > 4 * noise && std::abs(tidy - value) <= noise) {
                value = tidy;
            }
        }
    }
    return geometry;
}

} // namespace graze::viewer
