// Conservative advancement, the swept sphere, and the cubic of moving corners.
#include "tools/explain/wording/textbook_writer.hpp"

#include "scene/motion.hpp"

namespace graze::viewer {
namespace {

using enum TextbookStep;

/// Both shapes at t, with a dot on the first.
void sketchAt(TextbookWriter& w, Wide t) {
    const bool isOnTheWay = t >= 0 && t <= 1;
    sketchMoment(w, t);
    w.sketch.dot(anchorOf(placeAt(w.first.geometry, isOnTheWay ? static_cast<double>(t) : 0)), w.firstTint,
                 isOnTheWay ? tagged("t", t) : "");
}

void advanceDistance(TextbookWriter& w) {
    w.title("Round #1: the distance now", {std::to_string(w.index() + 1)});
    w.say("Put both shapes where they are at the time $t$, and let GJK find their distance $d$.");
    w.formula(R"(t = #1 \quad d = #2)", {w.wide(0), w.wide(1)});
    sketchAt(w, w.wide(0));
}

void advanceIsNear(TextbookWriter& w) {
    w.title("Is that as good as touching?");
    w.say("The steps only approach the contact, so a fixed tolerance ends them.");
    w.formula("d = @left @is @right");
    w.conclude("They hit at this $t$.", "Go on.");
    sketchAt(w, w.number(AdvanceDistance));
}

void advanceSpeed(TextbookWriter& w) {
    w.title("How fast can they close in?");
    w.say("Take their speed along the line $n$ between the closest points, and add the fastest that a turn "
          "can move "
          "any point.");
    w.formula(R"(s = (@1v - @2v) \cdot n + \text{turns} = @value)");
    sketchAt(w, w.number(AdvanceDistance));
}

void advanceIsLate(TextbookWriter& w) {
    w.title("Is the time too short?");
    w.say("At that speed the distance lasts for $d / s$, so it is safe to go on by that much.");
    w.formula("s (1 - t) = @left @is @right = d");
    w.conclude("They miss.", "Move $t$ on by $d / s$.");
    sketchAt(w, w.number(AdvanceDistance));
}

void sketchOverPlane(TextbookWriter& w) {
    const Vec center = anchorOf(w.first.geometry);
    const Vec normal = normalOf(w.second.geometry);
    w.sketch.guide(between(center, center - normal * glm::dot(normal, center - anchorOf(w.second.geometry))),
                   Tint::Plain, tagged("h", w.number(SweepHeight)));
    w.sketch.dot(center, w.firstTint, "m");
}

void sweepHeight(TextbookWriter& w) {
    w.title("The height over the plane");
    w.say("First find when @first reaches the plane of @second. The unit normal $n$ is on its side.");
    w.formula(R"(h = n \cdot (@1m - @2a) = @value)");
    sketchOverPlane(w);
}

void sweepIsInPlane(TextbookWriter& w) {
    w.title("Does it start in the plane?");
    w.say("It does if its centre is nearer than its radius.");
    w.formula("h = @left @is @right = @1r");
    w.conclude("It meets the plane at $t_0 = 0$.", "It has yet to reach the plane.");
    sketchOverPlane(w);
}

void sweepFallsShort(TextbookWriter& w) {
    w.title("Does it fall short of the plane?");
    w.say("Compare the way that it sinks with the room under it.");
    w.formula(R"(-n \cdot v = @left @is @right = h - @1r)");
    w.conclude("It misses.", "Their quotient is the time $t_0$ at which it meets the plane.");
    sketchOverPlane(w);
    sketchMoment(w, w.step.outcome ? 1 : w.wide(1) / w.wide(0));
}

void sweepIsOutside(TextbookWriter& w) {
    w.title("Is it then outside edge #1?", {edgeNames[w.index()]});
    w.say("If its centre is over the triangle at $t_0$, it hits the face.");
    w.formula(R"(\text{side} = @left @is @right)");
    w.conclude("It can only hit an edge or a corner.", "It is inside this edge.");
    sketchOutsideEdge(w, w.second, w.index());
}

void sweepCorner(TextbookWriter& w) {
    w.title("When does it meet corner #1?", {cornerNames[w.index()]});
    w.say(R"(Solve $\norm{@1m + t v - @2#1}^2 = @1r^2$, and take the first root from 0 to 1.)",
          {cornerNames[w.index()]});
    w.formula("t = @value");
    w.sketch.dot(verticesOf(w.second.geometry)[w.index()], w.secondTint);
    sketchAt(w, w.wide());
}

void sweepEdge(TextbookWriter& w) {
    w.title("When does it meet edge #1?", {edgeNames[w.index()]});
    w.say("Solve the same for the line of the edge, and keep the root if it is met between its ends. The "
          "least of all "
          "six times is the impact.");
    w.formula("t = @value");
    w.sketch.stroke(edgesOf(w.second.geometry)[w.index()], w.secondTint);
    sketchAt(w, w.wide());
}

void cubicTerms(TextbookWriter& w) {
    w.title("The volume of the four corners");
    w.say("They can touch only when all four lie in one plane. Each goes in a straight line, so the volume "
          "that they "
          "span is a cubic in $t$.");
    w.formula("V = #1 + %2 t + %3 t^2 + %4 t^3", {w.wide(0), w.wide(1), w.wide(2), w.wide(3)});
    sketchAt(w, 0);
}

void cubicRoot(TextbookWriter& w) {
    w.title("Root #1", {std::to_string(w.index() + 1)});
    w.say("The volume changes its sign between two turning points, and bisection finds where.");
    w.formula("t = @value");
    sketchAt(w, w.wide());
}

void cubicIsOutside(TextbookWriter& w) {
    w.title("Do they pass each other then?");
    w.say("In that plane, write the shared point with weights of the corners. A negative one means that it "
          "lies beyond "
          "an edge or an end.");
    w.formula(R"(\text{least weight} = @left @is @right)");
    w.conclude("Try the next root, if there is one.", "They hit at this $t$.");
    sketchAt(w, w.number(CubicRoot));
}

} // namespace

const Wordings<TextbookWriter> textbookSweepWording{
    {AdvanceDistance, "distance", advanceDistance},
    {AdvanceIsNear, "is_near", advanceIsNear},
    {AdvanceSpeed, "speed", advanceSpeed},
    {AdvanceIsLate, "is_late", advanceIsLate},
    {SweepHeight, "height", sweepHeight},
    {SweepIsInPlane, "is_in_plane", sweepIsInPlane},
    {SweepFallsShort, "falls_short", sweepFallsShort},
    {SweepIsOutside, "is_outside", sweepIsOutside},
    {SweepCorner, "corner", sweepCorner},
    {SweepEdge, "edge", sweepEdge},
    {CubicTerms, "terms", cubicTerms},
    {CubicRoot, "root", cubicRoot},
    {CubicIsOutside, "is_outside", cubicIsOutside},
};

} // namespace graze::viewer
