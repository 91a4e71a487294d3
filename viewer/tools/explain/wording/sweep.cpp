// The steps to the first impact.
#include "tools/explain/wording/convex.hpp"

namespace graze::viewer {
namespace {

void sketchPlaneAhead(ConvexWriter& w, Wide t, Wide gap) {
    const Figure& figure = w.step.figure;
    sketchMoment(w, t);
    w.sketch.plane(figure.origin, figure.direction, Tint::Quiet);
    w.sketch.arrow(figure.origin, figure.direction * static_cast<double>(gap), Tint::Plain, tagged("g", gap));
    w.sketch.dot(figure.origin, Tint::A);
}

void sweepGap(ConvexWriter& w) {
    w.title("Round #1: a plane between them", {std::to_string(w.index() + 1)});
    w.say("At the time $t$, support points show a gap $g$ along the normal $n$, which they close at the "
          "speed $v$. "
          "They cannot touch before it is closed.");
    w.formula(R"(t = #1 \quad g = #2 \quad v = #3)", {w.wide(0), w.wide(1), w.wide(2)});
    w.given("n", w.step.figure.direction);
    sketchPlaneAhead(w, w.wide(0), w.wide(1));
}

void fallsShort(ConvexWriter& w) {
    const Wide t = w.neighbour(-1)->values[0];
    w.title("Do they fall short of it?");
    w.say("Compare the gap with the way that they close in the time that is left.");
    w.formula(R"(v (1 - t) = @left @is @right = g)");
    w.conclude("They never touch.", "Move $t$ on by $g / v$, and look again.");
    sketchPlaneAhead(w, t, w.wide(1));
}

void sweepClear(ConvexWriter& w) {
    w.title("A stretch of time is clear");
    w.say(
        "The gaps $g_0$ and $g_1$ at its ends are known, and $C$ bounds how far the gap can sag in between. "
        R"(If $\sqrt{g_0} + \sqrt{g_1} > \sqrt{C}$ they stay apart. Any other stretch is halved.)");
    w.formula(R"(#1 \le t \le #2)", {w.wide(0), w.wide(1)});
    w.given("g_0", w.wide(2));
    w.given("g_1", w.wide(3));
    sketchPlaneAhead(w, w.wide(1), w.wide(3));
}

void impactTime(ConvexWriter& w) {
    w.title("The impact");
    if (w.step.values.empty()) {
        w.say("They never touch.");
        w.formula(R"(t = \text{none})");
        sketchMoment(w, 1);
        w.sketch.dot(anchorOf(w.first.geometry), Tint::A);
        return;
    }
    w.say(w.wide(0) == 0
              ? "They touch from the start. The same search, back from the end, finds when they part."
              : "No gap is left, so they touch. The same search, back from the end, finds when they part.");
    w.formula(R"(#1 \le t \le #2)", {w.wide(0), w.wide(1)});
    sketchMoment(w, w.wide(0));
    w.sketch.pointer(w.step.figure.origin, w.step.figure.direction, Tint::Plain, "n");
    w.sketch.dot(w.step.figure.origin, Tint::Shared, tagged("t", w.wide(0)));
}

} // namespace

const Wordings<ConvexWriter> sweepWording{
    {Step::SweepGap, "sweep_gap", sweepGap},
    {Step::FallsShort, "falls_short", fallsShort},
    {Step::SweepClear, "sweep_clear", sweepClear},
    {Step::ImpactTime, "impact_time", impactTime},
};

} // namespace graze::viewer
