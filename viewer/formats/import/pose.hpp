// Puts a shape where an engine's matrix or quaternion says, and tells what was lost on the way.
#pragma once

#include "scene/geometry.hpp"

#include <glm/mat3x3.hpp>

namespace graze::viewer {

/// p becomes translation + linear·p.
struct Pose {
    Vec translation{0};
    glm::dmat3 linear{1};
    /// The rotation in `linear` as it was given, which a box can keep bit for bit.
    std::optional<glm::dquat> quaternion;
};

struct Posed {
    Geometry geometry; ///< Rounded to the precision.
    double moved = 0;  ///< The furthest that a corner, an end or a surface lies from where the pose puts it.
    std::string lost;  ///< What the shape cannot hold, in words; empty if there is only rounding.
};

/// An axis-aligned box becomes an oriented one.
Posed applyPose(const Geometry& local, const Pose& pose, Precision precision);

} // namespace graze::viewer
