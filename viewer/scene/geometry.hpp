// What any shape can be asked. Each type answers for itself, in its file in scene/shapes/.
#pragma once

#include "scene/field.hpp"

#include <array>
#include <span>

namespace graze::viewer {

/// In the order of Geometry.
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

inline constexpr auto allShapeKinds = [] {
    std::array<ShapeKind, std::variant_size_v<Geometry>> kinds{};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds[i] = static_cast<ShapeKind>(i);
    }
    return kinds;
}();

inline ShapeKind kindOf(const Geometry& geometry) {
    return static_cast<ShapeKind>(geometry.index());
}

std::span<const Field> fieldsOf(ShapeKind kind);
std::span<const Field> fieldsOf(const Geometry& geometry);
const Field* findField(const Geometry& geometry, FieldRole role);

/// The type in a scene file: "aabb".
std::string_view typeKey(ShapeKind kind);
std::optional<ShapeKind> parseShapeKind(std::string_view text);
/// For a word that is no type: ` (did you mean "sphere"?)`, or else the list of types.
std::string typeHint(std::string_view word);
/// What a person calls it: "box", or in 2D "rectangle".
std::string_view kindName(ShapeKind kind, int dimension = 3);

bool isPoint(ShapeKind kind);
bool isLinear(ShapeKind kind);    ///< Line, ray or segment.
bool isFlat(ShapeKind kind);      ///< Plane or triangle.
bool isSolid(ShapeKind kind);     ///< It has an inside.
bool isUnbounded(ShapeKind kind); ///< It goes on for ever.
bool isBox(ShapeKind kind);
bool hasEquation(ShapeKind kind); ///< It is stored as normal·p + w, and has no position.

std::optional<Plane<double>> equationOf(const Geometry& geometry);
/// The shape must have an equation.
Geometry withEquation(Geometry geometry, const Plane<double>& plane);
/// The quaternion as it is stored, if the shape has one.
std::optional<glm::dquat> rotationOf(const Geometry& geometry);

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
