#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

BoxSolid obbOutline(const Obb<double>& obb) {
    return {{obb.center, axesOf(obb.rotation), obb.halfExtents}};
}

Obb<double> randomObb(RandomParts& parts, const Vec& through) {
    Obb<double> box{through, parts.size(), parts.rotation()};
    const Solid solid = obbOutline(box);
    box.center = parts.inPlane(solid.at(parts.weights() * 2.0 - 1.0));
    parts.addEdges(solid.axes);
    return box;
}

Geometry pastedObb(PastedParts& parts) {
    if (const auto corners = parts.corners(false)) {
        return Aabb<double>{corners->min, corners->max};
    }
    return Obb<double>{parts.place(), parts.halfSizes(), glm::dquat(1, 0, 0, 0)};
}

} // namespace

ShapeType describe(const Obb<double>& /*tag*/) {
    using Type = Obb<double>;
    using enum Meaning;
    return shapeType<Type, obbOutline, randomObb, pastedObb>(
        {.key = "obb",
         .name = "turned box",
         .name2D = "turned rectangle",
         .dimension = 3,
         .bounded = true,
         .fields = {{"center", "Center", FieldRole::Position, fieldAt<&Type::center>},
                    {"half_extents", "Half extents", FieldRole::HalfExtents, fieldAt<&Type::halfExtents>},
                    {"rotation", "Rotation", FieldRole::Rotation, fieldAt<&Type::rotation>}},
         .sample = Type{Vec(0), {0.75, 0.5, 0.5}, glm::dquat(4, 0, 0, 1)},
         .words = " obb ",
         .forms = {{{Place, Size, Rotation}},
                   {{Place, Rotation, Size}},
                   {{Transform, Size}},
                   {{Min, Max, Transform}},
                   {{Min, Max, Place, Rotation}, Form::Use::IfNamed},
                   {{Place, Rotation, Scale}, Form::Use::IfNamed},
                   {{Place, Size}, Form::Use::IfNamed},
                   {{Transform}}},
         .inToolRow = false,
         .stems = {"rectangle", "box"}});
}

} // namespace graze::viewer
