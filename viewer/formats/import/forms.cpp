#include "formats/import/forms.hpp"

namespace graze::viewer {

const std::vector<Form>& forms() {
    using enum Meaning;
    using K = ShapeKind;
    using Use = Form::Use;
    static const std::vector<Form> table{
        {K::Point, {Place}},
        {K::Ray, {Place, Direction}},
        {K::Ray, {End, End}, Use::IfAsked},
        {K::Line, {Place, Direction}},
        {K::Line, {End, End}, Use::IfAsked},
        {K::Segment, {Vertex, Vertex}},
        {K::Triangle, {Vertex, Vertex, Vertex}},
        {K::Triangle, {Vertex, Vertex, Vertex, Place, Rotation}, Use::IfNamed},
        {K::Plane, {Normal, Offset}},
        {K::Plane, {Vertex, Vertex, Vertex}, Use::IfAsked},
        {K::Plane, {Place, Normal}},
        {K::Sphere, {Place, Radius}},
        {K::Sphere, {Transform, Radius}},
        {K::Aabb, {Min, Max}},
        {K::Aabb, {Place, Size}, Use::IfNamed},
        {K::Obb, {Place, Size, Rotation}},
        {K::Obb, {Place, Rotation, Size}},
        {K::Obb, {Transform, Size}},
        {K::Obb, {Min, Max, Transform}},
        {K::Obb, {Min, Max, Place, Rotation}, Use::IfNamed},
        {K::Obb, {Place, Rotation, Scale}, Use::IfNamed},
        {K::Obb, {Place, Size}, Use::IfNamed},
        {K::Obb, {Transform}},
        {K::Capsule, {Place, Direction, Height, Radius}},
        {K::Capsule, {Place, Rotation, Height, Radius}},
        {K::Capsule, {Vertex, Vertex, Radius}},
        {K::Capsule, {Vertex, Vertex, Radius, Place, Rotation}, Use::IfNamed},
        {K::Capsule, {Transform, Height, Radius}},
        {K::Capsule, {Place, Height, Radius}},
    };
    return table;
}

} // namespace graze::viewer
