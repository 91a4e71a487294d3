#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

Span segmentOutline(const Segment<double>& segment) {
    return {segment.a, segment.b - segment.a};
}

Segment<double> randomSegment(RandomParts& parts, const Vec& through) {
    return parts.segmentThrough(through);
}

Segment<double> pastedSegment(PastedParts& parts) {
    return parts.axis(0);
}

} // namespace

ShapeType describe(const Segment<double>& /*tag*/) {
    using Type = Segment<double>;
    using enum Meaning;
    return shapeType<Type, segmentOutline, randomSegment, pastedSegment>(
        {.key = "segment",
         .name = "segment",
         .name2D = "segment",
         .dimension = 1,
         .bounded = true,
         .fields = {{"a", "End a", FieldRole::Position, fieldAt<&Type::a>},
                    {"b", "End b", FieldRole::Position, fieldAt<&Type::b>}},
         .sample = Type{{-1, 0, 0}, {1, 0, 0}},
         .words = " segment seg edge segments ",
         .forms = {{{Vertex, Vertex}}}});
}

} // namespace graze::viewer
