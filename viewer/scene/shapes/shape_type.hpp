// All that is particular to one type of shape. Each type has a file in this folder.
#pragma once

#include "scene/geometry.hpp"
#include "scene/outline.hpp"
#include "scene/shapes/pasted_parts.hpp"
#include "scene/shapes/random_parts.hpp"

namespace graze::viewer {

struct ShapeFacts {
    struct {
        std::string_view key; ///< In a scene file.
        std::string_view inSpace;
        std::string_view inPlane; ///< What people call it in a 2D scene.
    } names;
    int dimension; ///< 0 for a point, 1 for a line, 2 for a flat shape, 3 for a solid, and -1 for a mesh.
    bool bounded;
    std::vector<Field> fields; ///< In the order of the library's struct.
    Geometry sample;           ///< Of about unit size, around the origin.
    std::string_view words;    ///< What programs call it, with a space before and after each word.
    std::vector<Form> forms;
    bool inToolRow = true;
    /// What a new one is called in a 2D and in a 3D scene, if not by its name.
    std::array<std::string_view, 2> stems = {};
    /// A list of points, which comes before the fields.
    std::vector<Vec>& (*points)(Geometry&) = nullptr;
};

struct ShapeType : ShapeFacts {
    bool isBox;
    bool isCurved;
    /// In the shape's own coordinates.
    Outline (*outline)(const Geometry&);
    /// One with a vertex, an edge, its surface or its inside on the point, as nearly as rounding allows.
    Geometry (*randomThrough)(RandomParts&, const Vec& point);
    Geometry (*fromPasted)(PastedParts&);
};

const ShapeType& typeOf(ShapeKind kind);

/// The three functions of a ShapeType come as arguments, so that a type cannot leave one out.
template <class S, class OutlineOf, class RandomThrough, class FromPasted>
ShapeType shapeType(OutlineOf /*outline*/, RandomThrough /*random*/, FromPasted /*pasted*/,
                    ShapeFacts facts) {
    return {std::move(facts),
            std::is_same_v<std::invoke_result_t<OutlineOf, const S&>, BoxSolid>,
            std::is_same_v<std::invoke_result_t<OutlineOf, const S&>, CurvedSolid>,
            [](const Geometry& geometry) -> Outline { return OutlineOf()(std::get<S>(geometry.shape)); },
            [](RandomParts& parts, const Vec& point) -> Geometry { return RandomThrough()(parts, point); },
            [](PastedParts& parts) -> Geometry { return FromPasted()(parts); }};
}

template <class S, class Value>
S ownerOf(Value S::* member);

/// A Field's access to a member of the library's struct.
template <auto Member>
double& fieldAt(Geometry& geometry, int /*item*/, int index) {
    return componentOf(std::get<decltype(ownerOf(Member))>(geometry.shape).*Member, index);
}

ShapeType describe(const Point<double>& /*tag*/);
ShapeType describe(const Line<double>& /*tag*/);
ShapeType describe(const Ray<double>& /*tag*/);
ShapeType describe(const Segment<double>& /*tag*/);
ShapeType describe(const Plane<double>& /*tag*/);
ShapeType describe(const Triangle<double>& /*tag*/);
ShapeType describe(const Sphere<double>& /*tag*/);
ShapeType describe(const Aabb<double>& /*tag*/);
ShapeType describe(const Obb<double>& /*tag*/);
ShapeType describe(const Capsule<double>& /*tag*/);
ShapeType describe(const Hull<double>& /*tag*/);
ShapeType describe(const Halfspace<double>& /*tag*/);
ShapeType describe(const Cylinder<double>& /*tag*/);
ShapeType describe(const Cone<double>& /*tag*/);
ShapeType describe(const Ellipsoid<double>& /*tag*/);
ShapeType describe(const Mesh<double>& /*tag*/);

} // namespace graze::viewer
