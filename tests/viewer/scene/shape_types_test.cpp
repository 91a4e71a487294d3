#include "scene/measure.hpp"
#include "scene/shapes/shape_type.hpp"
#include "scene/transform.hpp"
#include "support/catch.hpp"

namespace graze::viewer {
namespace {

TEST_CASE("each type's description fits its own shapes", "[shapes]") {
    for (const ShapeKind kind : allShapeKinds) {
        const ShapeType& type = typeOf(kind);
        INFO(type.names.key);
        CHECK(kindOf(type.sample) == kind);
        CHECK(!flawOf(unitGeometry(kind, 2), 2));
        CHECK(parseShapeKind(type.names.key) == kind);
        CHECK(type.words.find(" " + std::string(type.names.key) + " ") != std::string_view::npos);
        CHECK(!type.forms.empty());
        CHECK(solidOf(type.sample).has_value() == isSolid(kind));
        CHECK(isFinite(enclosingBounds(type.sample).max) == type.bounded);

        // Every number has a field of its own: none is shared or left out.
        Geometry numbered = type.sample;
        double next = 0;
        for (const Field& field : type.fields) {
            for (int i = 0; i < field.size(); ++i) {
                field.component(numbered, i) = ++next;
            }
        }
        std::visit([&](const auto& shape) { CHECK(sizeof(shape) == next * sizeof(double)); }, numbered);
        CHECK(type.fields.front().get(numbered) == 1);
        CHECK(displacement(type.sample, translated(type.sample, {0, 2, 0})) == 2);

        Random random(1);
        RandomParts parts(random, Precision::Float64, 3);
        CHECK(kindOf(parts.through(kind, Vec(1))) == kind);
    }
}

TEST_CASE("points and lengths along a segment do not overflow with its direction", "[shapes]") {
    const Geometry vast = Segment<double>{{-1.5e308, 0, 0}, {1.5e308, 0, 0}};
    CHECK(pointAt(vast, 0.5) == Vec(0));
    CHECK(lengthAlong(vast, 0) == 0);
    CHECK(lengthAlong(vast, 0.25) == 0.75e308);
}

} // namespace
} // namespace graze::viewer
