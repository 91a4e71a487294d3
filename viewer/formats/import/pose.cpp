#include "formats/import/pose.hpp"

#include "scene/measure.hpp"
#include "scene/transform.hpp"

#include <fmt/format.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// Shear and unevenness below this come from printing a rotation with few digits.
constexpr double noticeable = 1e-4;

Vec scalesOf(const glm::dmat3& linear) {
    return {lengthOf(linear[0]), lengthOf(linear[1]), lengthOf(linear[2])};
}

/// The largest cosine between two axes.
double shearOf(const glm::dmat3& linear) {
    const auto cosine = [&](int i, int j) { return std::abs(glm::dot(unit(linear[i]), unit(linear[j]))); };
    return std::max({cosine(0, 1), cosine(0, 2), cosine(1, 2)});
}

std::string shearPhrase(const glm::dmat3& linear) {
    const double shear = shearOf(linear);
    return shear > noticeable
               ? fmt::format("a shear of {}°", briefText(glm::degrees(std::asin(std::min(shear, 1.0))), 3))
               : "";
}

/// The rotation nearest the axes. A box is its own mirror image, so a mirror is dropped.
glm::dquat nearestRotation(const glm::dmat3& linear) {
    glm::dmat3 axes(unit(linear[0]), unit(linear[1]), unit(linear[2]));
    for (int i = 0; i < 3; ++i) { // A flat box has an axis of no length.
        const Vec next = axes[(i + 1) % 3];
        if (axes[i] == Vec(0)) {
            const Vec across = unit(glm::cross(next, axes[(i + 2) % 3]));
            const Vec other = next + axes[(i + 2) % 3];
            axes[i] = across != Vec(0) ? across : (other != Vec(0) ? perpendicular(other) : glm::dmat3(1)[i]);
        }
    }
    axes[2] *= glm::determinant(axes) < 0 ? -1.0 : 1.0;
    constexpr int rounds = 30; // Newton's iteration for the polar decomposition.
    for (int round = 0; round < rounds && glm::determinant(axes) > 1e-9; ++round) {
        axes = (axes + glm::transpose(glm::inverse(axes))) / 2.0;
    }
    return glm::quat_cast(axes);
}

Baked posedBox(const Vec& center, const Vec& half, const PastedPose& pose, Precision precision) {
    const Vec scales = scalesOf(pose.linear);
    Obb<double> box{center == Vec(0) ? pose.translation : pose.translation + pose.linear * center, half,
                    pose.quaternion.value_or(nearestRotation(pose.linear))};
    for (int i = 0; i < 3; ++i) {
        box.halfExtents[i] *= std::abs(scales[i] - 1) > 4 * epsilon(Precision::Float64) ? scales[i] : 1;
    }
    Baked posed{rounded(box, precision)};
    const Solid stored = *solidOf(posed.geometry);
    const glm::dmat3& axes = stored.axes;
    for (unsigned corner = 0; corner < 8; ++corner) {
        Vec error = stored.center - box.center;
        for (int i = 0; i < 3; ++i) {
            const double side = (corner >> i & 1U) != 0 ? 1 : -1;
            const double mirror = glm::dot(axes[i], pose.linear[i]) < 0 ? -1 : 1;
            error += side * (mirror * axes[i] * stored.halfExtents[i] - pose.linear[i] * half[i]);
        }
        posed.moved = std::max(posed.moved, lengthOf(error));
    }
    posed.lost = shearPhrase(pose.linear);
    return posed;
}

/// The least and the greatest stretch of any direction: the roots of the eigenvalues of MᵀM.
std::pair<double, double> stretchOf(const glm::dmat3& linear) {
    const glm::dmat3 gram = glm::transpose(linear) * linear;
    const double mean = (gram[0][0] + gram[1][1] + gram[2][2]) / 3;
    const glm::dmat3 rest = gram - glm::dmat3(mean);
    const double spread =
        std::sqrt((glm::dot(rest[0], rest[0]) + glm::dot(rest[1], rest[1]) + glm::dot(rest[2], rest[2])) / 6);
    const double angle =
        spread == 0 ? 0 : std::acos(std::clamp(glm::determinant(rest / spread) / 2, -1.0, 1.0)) / 3;
    const auto root = [&](double turn) {
        return std::sqrt(std::max(0.0, mean + 2 * spread * std::cos(angle + turn)));
    };
    return {root(glm::radians(120.0)), root(0)};
}

} // namespace

Baked bakePose(const Geometry& local, const PastedPose& pose, Precision precision) {
    if (isBox(kindOf(local))) {
        return posedBox(solidOf(local)->center, solidOf(local)->halfExtents, pose, precision);
    }
    Baked posed{local};
    double radiusError = 0;
    for (const Field& field : fieldsOf(local)) {
        if (field.role == FieldRole::Position) {
            field.setVector(posed.geometry, pose.translation + pose.linear * field.vector(local));
        } else if (field.role == FieldRole::Direction) {
            field.setVector(posed.geometry, pose.linear * field.vector(local));
        } else if (field.role == FieldRole::Radius) {
            const auto [least, most] = stretchOf(pose.linear);
            const bool rigid = std::abs(most - 1) <= 4 * epsilon(precision);
            field.component(posed.geometry, 0) *= rigid ? 1 : most;
            radiusError = std::abs(field.get(local)) * (most - least);
            if (most - least > noticeable * most) {
                posed.lost = shearOf(pose.linear) > noticeable
                                 ? shearPhrase(pose.linear)
                                 : "the uneven scale " + briefText(scalesOf(pose.linear));
            }
        }
    }
    if (const auto plane = equationOf(local)) {
        const Vec normal = glm::transpose(glm::inverse(pose.linear)) * plane->normal;
        posed.geometry = withEquation(local, {normal, plane->w - glm::dot(normal, pose.translation)});
    }
    const Geometry stored = rounded(posed.geometry, precision);
    posed.moved = displacement(posed.geometry, stored) + radiusError;
    posed.geometry = stored;
    return posed;
}

} // namespace graze::viewer
