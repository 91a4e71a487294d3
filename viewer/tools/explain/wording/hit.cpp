// The stretch of a line, ray or segment that lies in the other shape.
#include "tools/explain/wording/kernel_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

void halfSpace(KernelWriter& w) {
    const std::string edge = edgeNames[w.index()];
    w.title("Cut at edge $@2{#1}$", {edge});
    w.say("Stand a wall on edge $#1$ of @second, with the inward normal $@2m$. Only the part of @first "
          "inside it can hit.",
          {edge});
    w.formula(R"(t = \frac{@2m \cdot (@2#1 - @1o)}{@2m \cdot @1u} = @value)", {cornerNames[w.index()]});
    sketchOutsideEdge(w, w.second, w.index());
    w.introduceLine(w.mover);
    w.sketchParameter(w.wide());
}

void collinearRange(KernelWriter& w) {
    const std::string end = w.index() == 0 ? "start" : "end";
    w.title("Cut at the #1 of @second", {end});
    w.say("Project the #1 $@2e$ of @second onto @first. The shared stretch stops there.", {end});
    w.formula(R"(t = \frac{(@2e - @1o) \cdot @1u}{\norm{@1u}^2} = @value)");
    w.introduceLine(w.mover);
    w.sketchParameter(w.wide());
}

bool isSide(const KernelWriter& w) {
    return w.index() == 2;
}

std::string roundPart(const KernelWriter& w) {
    if (w.target.core == CoreKind::Point) {
        return "the sphere";
    }
    return isSide(w) ? "the cylinder" : std::string("the ball at $") + cornerNames[w.index()] + "$";
}

/// The centre, or the point of the axis, that is nearest p.
Vec coreNear(const KernelWriter& w, const Vec& p) {
    const Span& axis = w.target.span;
    const Vec along = unit(axis.direction);
    return isSide(w) ? axis.origin + along * glm::dot(p - axis.origin, along)
                     : axis.at(static_cast<double>(w.index()));
}

void missesRound(KernelWriter& w) {
    const Vec& passing = w.figure.origin;
    const Vec core = coreNear(w, passing);
    w.title("Does it miss #1?", {roundPart(w)});
    if (w.target.core == CoreKind::Linear) {
        w.say("@Second is two balls and a cylinder.");
    }
    w.say(isSide(w) ? "The line of @first passes the axis at the distance $D$."
                    : "The line of @first passes the centre at the distance $D$.");
    w.formula("D^2 = @right @flipped @left = @2r^2");
    w.conclude("It stays further away than the radius.", "It comes within the radius.");
    w.sketchLine(w.mover);
    w.sketch.guide(between(core, passing), Tint::Plain, tagged("D", std::sqrt(w.wide(1))));
    w.sketch.dot(core, w.secondTint);
    w.sketch.dot(passing, w.firstTint);
}

void roundRange(KernelWriter& w) {
    const Wide middle = (w.wide(0) + w.wide(1)) / 2;
    w.title("Cut through #1", {roundPart(w)});
    w.say("The line passes nearest at $t_0$. Pythagoras gives half of the chord around that point.");
    if (isSide(w)) {
        w.say(R"(Only $@1{u_\perp}$, the part of $@1u$ across the axis, counts.)");
    }
    w.formula(R"(t = t_0 \pm \frac{\sqrt{@2r^2 - D^2}}{\norm{@1{#1}}} = #2 \pm #3)",
              {isSide(w) ? R"(u_\perp)" : "u", middle, w.wide(1) - middle});
    w.sketchLine(w.mover);
    const Vec passing = w.figureSpan().at(static_cast<double>(middle));
    const Vec entry = w.figureSpan().at(w.value(0));
    w.sketch.guide(between(coreNear(w, passing), passing), Tint::Plain, "D");
    w.sketch.guide(between(coreNear(w, entry), entry), w.secondTint, "r");
    w.sketch.interval(w.figureSpan(w.value(0), w.value(1)), Tint::Shared);
    w.sketchParameter(w.wide(0));
    w.sketchParameter(w.wide(1));
}

void nothingLeft(KernelWriter& w) {
    w.title("Have the cuts left nothing?");
    w.say("The shapes are known to meet. But if they barely do, rounding can push the two ends of the "
          "stretch past each other.");
    w.formula(R"(t_{\text{last}} = @left @is @right = t_{\text{first}})");
    w.conclude("Fall back on the closest point.", "The stretch stands.");
    w.sketch.interval(w.figureSpan(w.value(1), w.value(0)), Tint::Shared);
    w.sketchParameter(w.wide(1));
}

void singlePoint(KernelWriter& w) {
    w.title("Take the closest point");
    w.say("@First and @second share just one point $p$, which the search for closest points finds. Project "
          "it to get its $t$.");
    w.formula(R"(t = \frac{(p - @1o) \cdot @1u}{\norm{@1u}^2} = @value)");
    w.introduceLine(w.mover);
    w.sketchParameter(w.wide());
}

void hitRange(KernelWriter& w) {
    const bool hasFirst = std::isfinite(w.wide(0));
    const Wide t = hasFirst ? w.wide(0) : std::min(w.wide(1), 0.0L);
    const WideVec point = WideVec(w.figure.origin) + WideVec(w.figure.direction) * t;
    w.title("The first hit");
    if (w.wide(0) == w.wide(1)) {
        w.say("@First meets @second at this one $t$, which is the hit.");
    } else {
        w.say("This stretch of @first lies in @second.");
        w.say(hasFirst ? "Its first $t$ is the hit."
                       : "It has no first $t$, so the hit is the one nearest 0.");
    }
    w.formula(R"(t \in #1#2, #3#4 \\ \text{hit} = @1o + %5 @1u = #6)",
              {hasFirst ? "[" : "(", w.wide(0), w.wide(1), std::isfinite(w.wide(1)) ? "]" : ")", t, point});
    w.sketch.interval(w.figureSpan(w.value(0), w.value(1)), Tint::Shared);
    w.sketch.dot(point, Tint::Shared, tagged("hit t", t));
}

} // namespace

const Wordings<KernelWriter> hitWording{
    {Step::HalfSpace, "half_space", halfSpace},
    {Step::CollinearRange, "collinear_range", collinearRange},
    {Step::MissesRound, "misses_round", missesRound},
    {Step::RoundRange, "round_range", roundRange},
    {Step::NothingLeft, "nothing_left", nothingLeft},
    {Step::SinglePoint, "single_point", singlePoint},
    {Step::HitRange, "hit_range", hitRange},
};

} // namespace graze::viewer
