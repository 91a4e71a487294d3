// A point and a segment by Pythagoras, and two segments by the 2x2 system.
#include "tools/explain/wording/textbook_writer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace graze::viewer {
namespace {

using enum TextbookStep;

void squaredSide(TextbookWriter& w, std::string name, std::string_view letters, const Span& side) {
    w.say("@First and the ends of @second make a triangle. Square each of its sides.");
    w.formula(R"(#1 = \norm{#2}^2 = #3 = @value)", {name, w.fill(letters), w.squares(side.direction)});
    w.sketch.stroke(side, Tint::Plain, tagged(name, w.wide()));
}

void toEnd(TextbookWriter& w, bool toA) {
    w.title(toA ? "From the point to $@2a$" : "From the point to $@2b$");
    squaredSide(w, toA ? "A" : "B", toA ? "@1p - @2a" : "@1p - @2b",
                between(anchorOf(w.first.geometry), w.secondSpan().at(toA ? 0 : 1)));
}

void length(TextbookWriter& w) {
    w.title("From $@2a$ to $@2b$");
    squaredSide(w, "L", "@2b - @2a", w.secondSpan());
}

void isObtuse(TextbookWriter& w, bool atA) {
    const Vec point = anchorOf(w.first.geometry);
    const Vec end = w.secondSpan().at(atA ? 0 : 1);
    const Vec inward = w.secondSpan().direction * (atA ? 1.0 : -1.0);
    const std::string name = atA ? "a" : "b";
    w.title("Is the angle at $@2#1$ obtuse?", {name});
    w.say("At a right angle, the two squares beside it add up to the one opposite. At a wider angle they "
          "fall short.");
    w.formula(atA ? "L + A = @left @is @right = B" : "L + B = @left @is @right = A");
    w.conclude("@First lies beyond $#1$, so $#1$ is closest.", "@First does not lie beyond $#1$.", {name});
    w.sketch.region(end, -inward, point, w.secondTint, "beyond " + name);
    w.sketch.guide(between(end, point), Tint::Plain);
    w.sketch.angle(end, inward, point - end, "");
}

Vec footOf(const TextbookWriter& w) {
    return w.secondSpan().at(static_cast<double>(w.number(PythagorasAlong) / w.number(PythagorasLength)));
}

void along(TextbookWriter& w) {
    w.title("Measure along the segment");
    w.say("The perpendicular from @first lands between the ends. This is how far from $a$, times the length "
          "of @second.");
    w.formula(R"(k = (@1p - @2a) \cdot (@2b - @2a) = @value)");
    w.sketch.interval(between(w.secondSpan().origin, footOf(w)), Tint::Plain, "k/√L");
    w.sketch.guide(between(anchorOf(w.first.geometry), footOf(w)));
}

void leg(TextbookWriter& w) {
    const Wide known = std::pow(w.number(PythagorasAlong), 2) / w.number(PythagorasLength);
    const Vec point = anchorOf(w.first.geometry);
    w.title("Find the other leg");
    w.say("Take the square of the known leg from that of the hypotenuse. Close to @second the two are nearly "
          "equal.");
    w.formula(R"(d^2 = A - \frac{k^2}{L} = #1 - #2 = @value)", {w.number(PythagorasToA), known});
    w.sketch.face({w.secondSpan().origin, footOf(w), point}, Tint::Quiet);
    w.sketch.stroke(between(point, footOf(w)), Tint::Plain, tagged("d²", w.wide()));
}

void rootOfSquare(TextbookWriter& w) {
    const bool inner = w.latest(PythagorasLeg) != nullptr;
    const bool atA = w.latest(PythagorasIsBeforeA)->outcome;
    const Wide square = w.number(inner ? PythagorasLeg : (atA ? PythagorasToA : PythagorasToB));
    w.title("The distance");
    w.say(square < 0 ? "Rounding has left a negative square, which has no root." : "Take the root.");
    w.formula(R"(d = \sqrt{#1} = \sqrt{#2} = @value)", {inner ? "d^2" : (atA ? "A" : "B"), square});
    w.sketch.guide(between(anchorOf(w.first.geometry), inner ? footOf(w) : w.secondSpan().at(atA ? 0 : 1)),
                   Tint::Plain, tagged("d", w.wide()));
}

/// The vectors that the pattern `factors` names are lit.
void sketchVectors(TextbookWriter& w, std::string_view factors) {
    const Span one = w.firstSpan();
    const Span other = w.secondSpan();
    for (const auto& [span, tint, name] : {std::tuple{one, w.firstTint, "u"},
                                           {other, w.secondTint, "v"},
                                           {between(other.origin, one.origin), Tint::Quiet, "w"}}) {
        if (factors.find(name) != std::string_view::npos) {
            w.sketch.stroke(span, tint);
        }
        w.sketch.arrow(span.origin, span.direction, tint, name);
    }
}

void product(TextbookWriter& w, const std::string& name, std::string_view factors) {
    w.title("The product $#1$", {w.fill(factors)});
    w.say("@First is $@1p + s @1u$, @second is $@2q + t @2v$, and $w = @1p - @2q$. Five dot products make up "
          "the equations $As - Bt = -D$ and $Bs - Ct = -E$.");
    w.formula("#1 = #2 = @value", {name, w.fill(factors)});
    w.given("@1u", w.firstSpan().direction);
    w.given("@2v", w.secondSpan().direction);
    w.given("w", w.firstSpan().origin - w.secondSpan().origin);
    sketchVectors(w, factors);
}

void sketchArea(TextbookWriter& w) {
    const Span one = w.firstSpan();
    const Vec v = w.secondSpan().direction;
    w.sketch.face({one.origin, one.at(1), one.at(1) + v, one.origin + v}, Tint::Quiet);
    w.sketch.arrow(one.origin, one.direction, w.firstTint, "u");
    w.sketch.arrow(one.origin, v, w.secondTint, "v");
}

void determinant(TextbookWriter& w) {
    const Wide diagonal = w.number(SystemUU) * w.number(SystemVV);
    const Wide mixed = std::pow(w.number(SystemUV), 2);
    w.title("The determinant");
    w.say("It is the squared area of the parallelogram on $@1u$ and $@2v$. For nearly parallel segments its "
          "two terms are nearly equal.");
    w.formula(R"(\det = AC - B^2 = #1 - #2 = @value)", {diagonal, mixed});
    w.cancels("AC - B^2", {diagonal, -mixed}, w.wide());
    sketchArea(w);
}

void isParallel(TextbookWriter& w) {
    w.title("Do they count as parallel?");
    w.say("Parallel segments leave no area. But short ones leave little too.");
    w.formula(R"(\det = @left @is @right = \epsilon)");
    w.conclude("Take $s = 0$, the start of @first.", "The equations have one solution.");
    sketchArea(w);
}

/// The link between the two points as the run has them so far.
void sketchLink(TextbookWriter& w) {
    const bool again = w.latest(SystemSAgain) != nullptr;
    const auto s = static_cast<double>(w.number(again ? SystemSAgain : SystemS));
    w.sketch.dot(w.firstSpan().at(s), w.firstTint, tagged("s", s));
    if (w.latest(SystemT) != nullptr) {
        const auto solved = static_cast<double>(w.number(SystemT));
        const double t = again ? std::clamp(solved, 0.0, 1.0) : solved;
        w.sketch.guide(wholeLine(w.secondSpan().origin, w.secondSpan().direction));
        w.sketch.guide(between(w.firstSpan().at(s), w.secondSpan().at(t)), Tint::Plain);
        w.sketch.dot(w.secondSpan().at(t), w.secondTint, tagged("t", t));
    }
}

void solveS(TextbookWriter& w) {
    w.title("Solve for $s$");
    w.say("Cramer's rule gives where the line of @first passes nearest the other. Hold that to the segment.");
    w.formula(R"(s = \clamp(\frac{BE - CD}{\det}, 0, 1) = @value)");
    sketchLink(w);
}

void solveT(TextbookWriter& w) {
    const Wide length = w.number(SystemVV);
    w.title("Solve for $t$");
    w.say("Project that point onto the line of @second. A segment of no length divides by 0 here.");
    w.formula(R"(t = \frac{Bs + E}{C} = @value)");
    w.cancels("Bs + E", {w.number(SystemUV) * w.number(SystemS), w.number(SystemVW)}, w.wide() * length);
    sketchLink(w);
}

void isOutside(TextbookWriter& w, bool before) {
    w.title(before ? "Is $t$ before the start?" : "Is $t$ past the end?");
    w.say("@Second runs from $t = 0$ to $t = 1$.");
    w.formula(before ? "t = @left @is 0" : "t = @right @flipped 1");
    w.conclude("Move $t$ to that end, and find $s$ again.", "It stays as it is.");
    sketchLink(w);
}

void solveSAgain(TextbookWriter& w) {
    w.title("Solve for $s$ again");
    w.say("Project that end of @second back onto @first.");
    w.formula(R"(s = \clamp(\frac{Bt - D}{A}, 0, 1) = @value)");
    sketchLink(w);
}

void closestPoint(TextbookWriter& w, bool onFirst) {
    w.title(onFirst ? "The point on @first" : "The point on @second");
    w.say("Put the parameter back into the segment's equation.");
    w.formula(onFirst ? "@1P = @1p + s @1u = @value" : "@2Q = @2q + t @2v = @value");
    sketchLink(w);
}

void distance(TextbookWriter& w) {
    const Span link = between(w.vector(SystemOnFirst), w.vector(SystemOnSecond));
    w.title("The distance");
    w.say("Measure between the two points.");
    w.formula(R"(d = \norm{@2Q - @1P} = \sqrt{#1} = @value)", {w.squares(link.direction)});
    w.sketch.guide(link, Tint::Plain, tagged("d", w.wide()));
    w.sketch.dot(link.at(0), w.firstTint, "P");
    w.sketch.dot(link.at(1), w.secondTint, "Q");
}

} // namespace

const Wordings<TextbookWriter> pythagorasWording{
    {PythagorasToA, "to_a", [](TextbookWriter& w) { toEnd(w, true); }},
    {PythagorasToB, "to_b", [](TextbookWriter& w) { toEnd(w, false); }},
    {PythagorasLength, "length", length},
    {PythagorasIsBeforeA, "is_before_a", [](TextbookWriter& w) { isObtuse(w, true); }},
    {PythagorasIsPastB, "is_past_b", [](TextbookWriter& w) { isObtuse(w, false); }},
    {PythagorasAlong, "along", along},
    {PythagorasLeg, "leg", leg},
    {PythagorasDistance, "distance", rootOfSquare},
};

const Wordings<TextbookWriter> systemWording{
    {SystemUU, "uu", [](TextbookWriter& w) { product(w, "A", R"(@1u \cdot @1u)"); }},
    {SystemUV, "uv", [](TextbookWriter& w) { product(w, "B", R"(@1u \cdot @2v)"); }},
    {SystemVV, "vv", [](TextbookWriter& w) { product(w, "C", R"(@2v \cdot @2v)"); }},
    {SystemUW, "uw", [](TextbookWriter& w) { product(w, "D", R"(@1u \cdot w)"); }},
    {SystemVW, "vw", [](TextbookWriter& w) { product(w, "E", R"(@2v \cdot w)"); }},
    {SystemDeterminant, "determinant", determinant},
    {SystemIsParallel, "is_parallel", isParallel},
    {SystemS, "s", solveS},
    {SystemT, "t", solveT},
    {SystemIsBefore, "is_before", [](TextbookWriter& w) { isOutside(w, true); }},
    {SystemIsPast, "is_past", [](TextbookWriter& w) { isOutside(w, false); }},
    {SystemSAgain, "s_again", solveSAgain},
    {SystemOnFirst, "on_first", [](TextbookWriter& w) { closestPoint(w, true); }},
    {SystemOnSecond, "on_second", [](TextbookWriter& w) { closestPoint(w, false); }},
    {SystemDistance, "distance", distance},
};

} // namespace graze::viewer
