#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Obb<double>& /*tag*/) {
    using Type = Obb<double>;
    using enum Meaning;
    const auto outline = [](const Type& obb) -> BoxSolid {
        return {{obb.center, axesOf(obb.rotation), obb.halfExtents}};
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        Obb<double> box{through, parts.size(), parts.rotation()};
        const Solid solid{box.center, axesOf(box.rotation), box.halfExtents};
        box.center = parts.inPlane(solid.at(parts.weights() * 2.0 - 1.0));
        parts.addEdges(solid.axes);
        return box;
    };
    const auto pasted = [](PastedParts& parts) -> Geometry {
        if (const auto corners = parts.corners(false)) {
            return Aabb<double>{corners->min, corners->max};
        }
        return Obb<double>{parts.place(), parts.halfSizes(), glm::dquat(1, 0, 0, 0)};
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"obb", "turned box", "turned rectangle"},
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
