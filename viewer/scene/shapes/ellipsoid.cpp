#include "scene/shapes/shape_type.hpp"

#include <cmath>
#include <numbers>

namespace graze::viewer {

ShapeType describe(const Ellipsoid<double>& /*tag*/) {
    using Type = Ellipsoid<double>;
    using enum Meaning;
    const auto outline = [](const Type& ellipsoid) -> CurvedSolid {
        static const auto profile = [] {
            std::array<Ring, 65> rings{};
            for (std::size_t i = 0; i < rings.size(); ++i) {
                const double angle = std::numbers::pi * static_cast<double>(i) / (rings.size() - 1);
                rings[i] = {-std::cos(angle), std::sin(angle), -std::cos(angle), std::sin(angle)};
            }
            return rings;
        }();
        const glm::dmat3 axes = axesOf(ellipsoid.rotation);
        const Vec& radii = ellipsoid.radii;
        return {ellipsoid.center, {axes[0] * radii.x, axes[1] * radii.y, axes[2] * radii.z}, profile};
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Type ellipsoid{through, parts.size(), parts.rotation()};
        const Vec inward = parts.random().chance(0.5) ? Vec(0, 1, 0) : unit(parts.point());
        parts.addEdges(axesOf(ellipsoid.rotation));
        return {through + axesOf(ellipsoid.rotation) * (ellipsoid.radii * inward), ellipsoid.radii,
                ellipsoid.rotation};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        return {parts.place(), parts.halfSizes(), glm::dquat(1, 0, 0, 0)};
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"ellipsoid", "ellipsoid", "ellipsoid"},
         .dimension = 3,
         .bounded = true,
         .fields = {{"center", "Center", FieldRole::Position, fieldAt<&Type::center>},
                    {"radii", "Radii", FieldRole::HalfExtents, fieldAt<&Type::radii>},
                    {"rotation", "Rotation", FieldRole::Rotation, fieldAt<&Type::rotation>}},
         .sample = Type{Vec(0), {0.75, 0.375, 0.5}, glm::dquat(1, 0, 0, 0)},
         .words = " ellipsoid ",
         .forms = {{{Place, Size, Rotation}, Form::Use::IfHinted},
                   {{Transform, Size}, Form::Use::IfHinted},
                   {{Place, Size}, Form::Use::IfHinted},
                   {{Size}, Form::Use::AtOrigin}}});
}

} // namespace graze::viewer
