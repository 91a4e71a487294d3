#include "scene/transform.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>

namespace graze::viewer {
namespace {

Vec shifted(Vec point, const Vec& offset) {
    for (int i = 0; i < 3; ++i) {
        point[i] = offset[i] == 0 ? point[i] : point[i] + offset[i]; // -0 + 0 would be +0.
    }
    return point;
}

/// A turn that keeps the part along its axis as it is.
struct Turn {
    Turn(const Vec& unitAxis, double angle) : axis(unitAxis), cosine(std::cos(angle)), sine(std::sin(angle)) {
        if (const double quarters = angle / (std::numbers::pi / 2);
            std::abs(quarters - std::round(quarters)) < 1e-14) {
            cosine = std::round(cosine);
            sine = std::round(sine);
        }
    }

    Vec about(const Vec& pivot, Vec point) const {
        const Vec arm = point - pivot;
        const Vec along = axis * glm::dot(axis, arm);
        const Vec turned = pivot + (along + (arm - along) * cosine + glm::cross(axis, arm) * sine);
        for (int i = 0; i < 3; ++i) {
            point[i] = std::abs(axis[i]) == 1 ? point[i] : turned[i] + 0.0;
        }
        return point;
    }

    Vec axis;
    double cosine;
    double sine;
};

/// Takes a motion's pivot, or the ends of its corners, along with the shape.
template <class Map>
Geometry withWaypoints(Geometry geometry, const Map& map) {
    for (const Field& field : motionFieldsOf(geometry)) {
        if (field.role == FieldRole::Waypoint) {
            field.setVector(geometry, map(field.vector(geometry)));
        }
    }
    return geometry;
}

} // namespace

Geometry movable(Geometry geometry) {
    if (meshOf(geometry) != nullptr && !geometry.pose) {
        geometry.pose.emplace();
    }
    return geometry;
}

Geometry translated(Geometry geometry, const Vec& offset) {
    geometry = withWaypoints(offset == Vec(0) ? geometry : movable(geometry),
                             [&](const Vec& point) { return shifted(point, offset); });
    if (const auto plane = storedEquation(geometry)) {
        const double change = glm::dot(plane->normal, offset);
        return withEquation(geometry, {plane->normal, change == 0 ? plane->w : plane->w - change});
    }
    for (const Field& field : worldFieldsOf(geometry)) {
        if (field.role == FieldRole::Position) {
            field.setVector(geometry, shifted(field.vector(geometry), offset));
        }
    }
    return geometry;
}

Geometry rotated(const Geometry& geometry, const Vec& pivot, const Vec& axis, double angle) {
    if (angle == 0) {
        return geometry;
    }
    const Turn turn(axis, angle);
    if (const auto plane = storedEquation(geometry)) {
        const Vec normal = turn.about(Vec(0), plane->normal);
        return withEquation(geometry, {normal, plane->w + glm::dot(plane->normal - normal, pivot)});
    }
    Geometry result = movable(geometry);
    if (isBox(kindOf(geometry)) && !rotationOf(geometry) && !geometry.pose) {
        const Solid solid = *solidOf(geometry);
        result.shape = Obb<double>{solid.center, solid.halfExtents, glm::dquat(1, 0, 0, 0)};
    }
    if (result.pose && result.pose->rows) {
        auto& [x, y, z] = *result.pose->rows;
        for (int i = 0; i < 3; ++i) {
            const Vec column = turn.about(Vec(0), {x[i], y[i], z[i]});
            std::tie(x[i], y[i], z[i]) = std::tuple(column.x, column.y, column.z);
        }
    }
    for (const Field& field : worldFieldsOf(result)) {
        if (field.role == FieldRole::Position || field.role == FieldRole::Direction) {
            field.setVector(
                result, turn.about(field.role == FieldRole::Position ? pivot : Vec(0), field.vector(result)));
        } else if (field.role == FieldRole::Rotation) { // The sum leaves no -0.
            field.setQuaternion(result, glm::angleAxis(angle, axis) * field.quaternion(result) +
                                            glm::dquat(0, 0, 0, 0));
        }
    }
    return result;
}

Geometry scaled(Geometry geometry, const Vec& pivot, const Vec& factors) {
    geometry = factors == Vec(1) ? geometry : movable(geometry);
    if (const auto plane = storedEquation(geometry)) {
        const Vec normal = plane->normal / factors;
        return withEquation(geometry, {normal, plane->w + glm::dot(plane->normal - normal, pivot)});
    }
    const double least = std::min({factors.x, factors.y, factors.z});
    const double most = std::max({factors.x, factors.y, factors.z});
    const double radiusFactor = least * most < 1 ? least : most;
    if (geometry.pose) {
        const Affine before = affineOf(geometry);
        const Vec local = before.toLocal(pivot - before.offset);
        const Vec stretch = roundingRadiusOf(geometry) > 0 ? Vec(radiusFactor) : factors;
        for (const Field& field : poseFieldsOf(geometry)) {
            if (field.role == FieldRole::Scale || field.role == FieldRole::MatrixRow) {
                field.setVector(geometry, field.vector(geometry) * stretch);
            }
        }
        return translated(geometry, before.linear * (local - local * stretch));
    }
    for (const Field& field : worldFieldsOf(geometry)) {
        if (field.role == FieldRole::Position) {
            Vec point = field.vector(geometry);
            for (int i = 0; i < 3; ++i) {
                point[i] = factors[i] == 1 ? point[i] : pivot[i] + (point[i] - pivot[i]) * factors[i];
            }
            field.setVector(geometry, point);
        } else if (field.role == FieldRole::Direction || field.role == FieldRole::HalfExtents) {
            field.setVector(geometry, field.vector(geometry) * factors);
        } else if (field.role == FieldRole::Radius) {
            field.component(geometry, 0) *= radiusFactor;
        }
    }
    return geometry;
}

Geometry resized(const Geometry& geometry, const Vec& pivot, double factor) {
    if (geometry.motion) {
        Geometry result = resized(atRest(geometry), pivot, factor);
        result.motion = withWaypoints(geometry, [&](const Vec& point) {
                            return pivot + (point - pivot) * factor;
                        }).motion;
        result.motion->translation *= factor;
        return result;
    }
    if (meshOf(geometry) != nullptr) {
        return scaled(geometry, pivot, Vec(factor));
    }
    if (geometry.pose) {
        Geometry result = withLocal(geometry, resized(unposed(geometry), Vec(0), factor));
        result.pose->position = pivot + (result.pose->position - pivot) * factor;
        return result;
    }
    if (const auto plane = storedEquation(geometry)) {
        const double atPivot = glm::dot(plane->normal, pivot);
        return withEquation(geometry, {plane->normal, (plane->w + atPivot) * factor - atPivot});
    }
    Geometry result = scaled(geometry, pivot, Vec(factor));
    if (const Field* direction = findField(geometry, FieldRole::Direction)) {
        direction->setVector(result, direction->vector(geometry));
    }
    return result;
}

Geometry flattened(Geometry geometry) {
    if (needsSpace(kindOf(geometry))) {
        return geometry;
    }
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; i < field.size(); ++i) {
            if (field.leavesPlane(i) && field.valueInPlane(i) == 0 && field.get(geometry, i) != 0) {
                field.component(geometry, i) = 0;
            }
        }
        // A plane that faces z, or a half turn about x or y, leaves nothing in the plane to keep.
        if (field.role == FieldRole::Normal && field.vector(geometry) == Vec(0)) {
            field.component(geometry, 1) = 1;
        } else if (field.role == FieldRole::Rotation &&
                   field.quaternion(geometry) == glm::dquat(0, 0, 0, 0)) {
            field.component(geometry, 0) = 1;
        }
    }
    return geometry;
}

double displacement(const Geometry& from, const Geometry& to) {
    double largest = lengthOf(anchorOf(to) - anchorOf(from));
    const std::vector<Vec> before = verticesOf(from);
    const std::vector<Vec> after = verticesOf(to);
    for (std::size_t i = 0; i < before.size(); ++i) {
        largest = std::max(largest, lengthOf(after[i] - before[i]));
    }
    for (const Field& field : localFieldsOf(from)) {
        if (field.role == FieldRole::Radius) {
            largest = std::max(largest, std::abs(field.get(to) - field.get(from)));
        } else if (field.role == FieldRole::Direction || field.role == FieldRole::Normal) {
            largest = std::max(largest, lengthOf(field.vector(to) - field.vector(from)));
        }
    }
    return largest;
}

} // namespace graze::viewer
