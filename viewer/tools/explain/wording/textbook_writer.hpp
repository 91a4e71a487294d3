// The wording of the textbook algorithms' steps. The actors are the algorithm's first and second shape.
#pragma once

#include "tools/explain/wording/writer.hpp"

namespace graze::viewer {

class TextbookWriter : public Writer {
public:
    TextbookWriter(const PairReport& report, const Run& whole, std::size_t position)
        : Writer(report, whole, position, whole.swapped) {}

    /// The latest value of a step that the run has taken, or 0.
    Wide number(TextbookStep kind) const {
        const RecordedStep* found = latest(kind);
        return found != nullptr ? found->values[0] : 0;
    }
    Vec vector(TextbookStep kind) const {
        const std::vector<Wide>& values = latest(kind)->values;
        return {values[0], values[1], values[2]};
    }

    /// For a ray or a segment.
    Span firstSpan() const { return spanOf(first.geometry).value(); }
    Span secondSpan() const { return spanOf(second.geometry).value(); }

    /// The point at t on the first shape's line.
    void sketchParameter(std::string_view name, Wide t) {
        sketch.guide(wholeLine(firstSpan().origin, firstSpan().direction));
        sketch.dot(firstSpan().at(static_cast<double>(t)), Tint::Plain, tagged(name, t));
    }
};

extern const Wordings<TextbookWriter> mollerWording, barycentricWording, slabWording, separatingAxesWording,
    quadraticWording, pythagorasWording, systemWording, textbookSweepWording;

} // namespace graze::viewer
