// For a matrix or scale that is no valid pose, as it flattens a shape or stretches its radius. The shape is
// put where it says as nearly as it can be, with a word on what was lost.
#pragma once

#include "scene/geometry.hpp"

#include <glm/mat3x3.hpp>

namespace graze::viewer {

/// p becomes translation + linear·p.
struct PastedPose {
    Vec translation{0};
    glm::dmat3 linear{1};
    /// The rotation in `linear` as it was given, which a box can keep bit for bit.
    std::optional<glm::dquat> quaternion;
};

struct Baked {
    Geometry geometry; ///< Rounded to the precision.
    double moved = 0;  ///< The furthest that a corner, an end or a surface lies from where the pose puts it.
    std::string lost;  ///< What the shape cannot hold, in words; empty if there is only rounding.
};

/// An axis-aligned box becomes an oriented one.
Baked bakePose(const Geometry& local, const PastedPose& pose, Precision precision);

} // namespace graze::viewer
