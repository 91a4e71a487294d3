#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Segment<double>& /*tag*/) {
    using Type = Segment<double>;
    using enum Meaning;
    const auto outline = [](const Type& segment) -> Span { return {segment.a, segment.b - segment.a}; };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        return parts.segmentThrough(through);
    };
    const auto pasted = [](PastedParts& parts) -> Type { return parts.axis(0); };
    return shapeType<Type>(outline, random, pasted,
                           {.names = {"segment", "segment", "segment"},
                            .dimension = 1,
                            .bounded = true,
                            .fields = {{"a", "End a", FieldRole::Position, fieldAt<&Type::a>},
                                       {"b", "End b", FieldRole::Position, fieldAt<&Type::b>}},
                            .sample = Type{{-1, 0, 0}, {1, 0, 0}},
                            .words = " segment seg edge segments ",
                            .forms = {{{Vertex, Vertex}}}});
}

} // namespace graze::viewer
