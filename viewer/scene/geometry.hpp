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
    Capsule,
    Hull,
    Halfspace,
    Cylinder,
    Cone,
    Ellipsoid,
    Mesh,
};

inline constexpr auto allShapeKinds = [] {
    std::array<ShapeKind, std::variant_size_v<AnyGeometry<double>>> kinds{};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds[i] = static_cast<ShapeKind>(i);
    }
    return kinds;
}();

inline ShapeKind kindOf(const Geometry& geometry) {
    return static_cast<ShapeKind>(geometry.shape.index());
}

/// The ten types that format 1 has.
inline constexpr auto simpleShapeKinds =
    std::span(allShapeKinds).first<std::variant_size_v<AnyShape<double>>>();

inline bool isSimple(ShapeKind kind) {
    return kind <= simpleShapeKinds.back();
}

/// One of those without a pose. The library has kernels of their own for two of them.
inline bool isSimple(const Geometry& geometry) {
    return isSimple(kindOf(geometry)) && !geometry.pose;
}

/// Those that every shape of the type has.
std::span<const Field> fieldsOf(ShapeKind kind);
/// All that the shape stores: its list of points, the fields of its type, its pose and its motion.
Fields fieldsOf(const Geometry& geometry);
/// Without the pose and the motion.
Fields localFieldsOf(const Geometry& geometry);
/// Those that are in the world's frame: the pose's if there is one, and otherwise the local ones.
Fields worldFieldsOf(const Geometry& geometry);
/// Among the fields of its type.
const Field* findField(const Geometry& geometry, FieldRole role);

/// Null for a type without a list of points.
std::vector<Vec>* pointListOf(Geometry& geometry);
const std::vector<Vec>* pointListOf(const Geometry& geometry);

/// Null for any other type.
inline const Mesh<double>* meshOf(const Geometry& geometry) {
    return std::get_if<Mesh<double>>(&geometry.shape);
}
/// A mesh's triangle under the mesh's pose.
inline Geometry triangleOf(const Geometry& mesh, std::size_t index) {
    return {meshOf(mesh)->triangle(index), mesh.pose};
}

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
bool needsSpace(ShapeKind kind);  ///< It has no meaning in 2D.
bool isCurved(ShapeKind kind);    ///< Its radii stretch with a pose.

/// Those that a scene of that dimension can hold.
std::vector<ShapeKind> shapeKindsFor(int dimension);

/// In the world's frame.
std::optional<Plane<double>> equationOf(const Geometry& geometry);
/// The shape must have an equation. It loses any pose.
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
