// Separating axes, for the verdict and for the depth.
#include "tools/explain/wording/kernel_writer.hpp"

namespace graze::viewer {
namespace {

/// The step that projected both shapes on this step's axis.
const RecordedStep& projectionsOf(const KernelWriter& w) {
    std::ptrdiff_t offset = 0;
    while (w.neighbour(offset)->isDecision()) {
        --offset;
    }
    return *w.neighbour(offset);
}

void sketchAxis(KernelWriter& w) {
    const RecordedStep& projections = projectionsOf(w);
    const Figure& axis = projections.figure;
    const std::vector<Wide>& ends = projections.values;
    sketchProjections(w, stretchOf(axis.origin, axis.direction, ends[0], ends[1]),
                      stretchOf(axis.origin, axis.direction, ends[2], ends[3]), w.step.isDecision());
}

void projectBoth(KernelWriter& w) {
    w.say(w.step.place.stage == Stage::Depth
              ? "Moving along this axis parts @mover and @target as soon as their shadows part."
              : "If the shadows of @first and @second on it are apart, so are the shapes.");
    w.say("Each shadow runs from a low end $l$ to a high end $h$.");
    w.formula(R"([@1{l_1}, @1{h_1}] = [#1, #2] \\ [@2{l_2}, @2{h_2}] = [#3, #4])",
              {w.wide(0), w.wide(1), w.wide(2), w.wide(3)});
    w.given(R"(\text{axis})", w.figure.direction);
    sketchAxis(w);
}

std::string numberOf(const KernelWriter& w) {
    return std::to_string(w.index() + 1);
}

void faceAxis(KernelWriter& w) {
    const bool ofFirst = w.mover.part == Part::Face;
    const std::string owner = proseName(ofFirst ? w.first : w.second);
    const bool ofPlane = (ofFirst ? w.mover : w.target).core == CoreKind::Plane;
    w.title(ofPlane ? "Axis #1: the normal of #2" : "Axis #1: a face of #2", {numberOf(w), owner});
    w.say(ofPlane ? "Only the normal of #1 can lead out of it." : "This axis is the normal of a face of #1.",
          {owner});
    projectBoth(w);
}

void edgeAxis(KernelWriter& w) {
    w.title("Axis #1: across two edges", {numberOf(w)});
    w.say("This axis is the cross product of an edge of each shape.");
    projectBoth(w);
}

void flatAxis(KernelWriter& w) {
    w.title("Axis #1: for flat pairs", {numberOf(w)});
    w.say("Flat or thin pairs need more axes: $x$, $y$ and $z$, and each edge crossed with those.");
    projectBoth(w);
}

void overlapOfProjections(KernelWriter& w) {
    const std::vector<Wide>& ends = projectionsOf(w).values;
    const bool forward = !(ends[3] - ends[0] < ends[1] - ends[2]);
    w.formula(R"(\text{overlap} = \min(@1{h_1} - @2{l_2}, @2{h_2} - @1{l_1}) = @left @is 0)");
    w.cancels(R"(\text{overlap})", {ends[forward ? 1 : 3], -ends[forward ? 2 : 0]}, w.wide());
    sketchAxis(w);
}

void separates(KernelWriter& w) {
    w.title("Is there a gap?");
    w.say("The shadows are apart if one ends before the other begins.");
    w.conclude("A plane fits between @first and @second, so they are apart.",
               "This axis does not separate them. If none does, they intersect.");
    overlapOfProjections(w);
}

void touches(KernelWriter& w) {
    w.title("Do the shadows just touch?");
    w.say("Shadows that only touch may belong to a flat pair, whose gap these axes cannot see.");
    w.conclude("So any axes for flat pairs must be tried as well.", "They overlap by more than a point.");
    overlapOfProjections(w);
}

void shallower(KernelWriter& w) {
    w.title("Is this way out shorter?");
    w.say("Compare the move that parts these shadows with the shortest so far.");
    w.formula(R"(\text{move} = @left @is @right = \text{shortest})");
    w.conclude("This axis takes the lead.", "The earlier axis stays.");
    sketchAxis(w);
    w.sketch.arrow(w.figure.origin, w.figure.direction, Tint::Plain, tagged("move", w.wide()));
}

} // namespace

const Wordings<KernelWriter> axisWording{
    {Step::FaceAxis, "face_axis", faceAxis}, {Step::EdgeAxis, "edge_axis", edgeAxis},
    {Step::FlatAxis, "flat_axis", flatAxis}, {Step::Separates, "separates", separates},
    {Step::Touches, "touches", touches},     {Step::Shallower, "shallower", shallower},
};

} // namespace graze::viewer
