// One named part of a shape. Files, the inspector, handles and edits all work from these descriptions.
#pragma once

#include "text/number.hpp"

#include <graze/shapes.hpp>

namespace graze::viewer {

using Geometry = AnyShape<double>;

/// What a field means, and so how it follows a move, a turn or a change of size.
enum class FieldRole : std::uint8_t { Position, Direction, Normal, Offset, Radius, HalfExtents, Rotation };

struct Field {
    std::string_view key; ///< Its name in a scene file.
    std::string_view label;
    FieldRole role;
    double& (*component)(Geometry&, int); ///< A rotation's components are in the order w, x, y, z.

    /// 1, 3 or 4.
    int size() const;
    /// "x", "y", "z" or "w"; empty for a single number.
    std::string_view componentName(int index) const;
    /// Whether the component must be 0 in a 2D scene.
    bool leavesPlane(int index) const;

    double get(const Geometry& geometry, int index = 0) const;
    Vec vector(const Geometry& geometry) const;
    void setVector(Geometry& geometry, const Vec& value) const;
    glm::dquat quaternion(const Geometry& geometry) const;
    void setQuaternion(Geometry& geometry, const glm::dquat& value) const;
};

} // namespace graze::viewer
