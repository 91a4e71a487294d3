// The one description of each shape's fields. Files, the inspector, handles and edits all read it.
#pragma once

#include "text/number.hpp"

#include <graze/shapes.hpp>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace graze::viewer {

using Geometry = AnyShape<double>;

/// In the order of AnyShape.
enum class ShapeKind : std::uint8_t {
    Point,
    Line,
    Ray,
    Segment,
    Plane,
    Triangle,
    Sphere,
    Aabb,
    Obb,
    Capsule
};

inline constexpr std::array allShapeKinds{
    ShapeKind::Point,    ShapeKind::Line,   ShapeKind::Ray,  ShapeKind::Segment, ShapeKind::Plane,
    ShapeKind::Triangle, ShapeKind::Sphere, ShapeKind::Aabb, ShapeKind::Obb,     ShapeKind::Capsule};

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
};

inline ShapeKind kindOf(const Geometry& geometry) {
    return static_cast<ShapeKind>(geometry.index());
}

std::span<const Field> fieldsOf(ShapeKind kind);
std::span<const Field> fieldsOf(const Geometry& geometry);
const Field* findField(const Geometry& geometry, FieldRole role);

/// The type in a scene file: "aabb".
std::string_view typeKey(ShapeKind kind);
std::optional<ShapeKind> parseShapeKind(std::string_view text);
/// What a person calls it: "box", or in 2D "rectangle".
std::string_view kindName(ShapeKind kind, int dimension = 3);

bool isLinear(ShapeKind kind);    ///< Line, ray or segment.
bool isUnbounded(ShapeKind kind); ///< Line, ray or plane.
bool isSolid(ShapeKind kind);     ///< Sphere, box or capsule.
bool isBox(ShapeKind kind);

/// A shape of about unit size around the origin.
Geometry unitGeometry(ShapeKind kind, int dimension = 3);

Geometry rounded(Geometry geometry, Precision precision);
bool sameBits(const Geometry& a, const Geometry& b);

struct Flaw {
    std::string_view field;
    std::string cause; ///< "radius is negative"
};

/// Why the shape is invalid in a scene of that dimension, if it is.
std::optional<Flaw> flawOf(const Geometry& geometry, int dimension = 3);

} // namespace graze::viewer
