// A ray and a sphere by the quadratic formula.
#include "tools/explain/wording/textbook_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

using enum TextbookStep;

const Sphere<double>& sphereOf(const TextbookWriter& w) {
    return std::get<Sphere<double>>(w.second.geometry.shape);
}

void sketchOffset(TextbookWriter& w) {
    w.sketch.dot(sphereOf(w).center, w.secondTint, "c");
    w.sketch.arrow(sphereOf(w).center, w.vector(QuadraticOffset), Tint::Plain, "m");
}

void sketchDirection(TextbookWriter& w) {
    w.sketch.arrow(w.firstSpan().origin, w.firstSpan().direction, w.firstTint, "u");
}

/// Where the line passes the centre.
void sketchPassing(TextbookWriter& w) {
    const Vec& center = sphereOf(w).center;
    const Vec passing =
        w.firstSpan().at(static_cast<double>(-w.number(QuadraticB) / 2 / w.number(QuadraticA)));
    w.sketch.guide(wholeLine(w.firstSpan().origin, w.firstSpan().direction));
    w.sketch.guide(between(center, passing), Tint::Plain);
    w.sketch.interval({center, unit(passing - center) * sphereOf(w).radius}, w.secondTint, "r", 1);
    w.sketch.dot(passing, w.firstTint);
    w.sketch.dot(center, w.secondTint);
}

void offset(TextbookWriter& w) {
    w.title("From the centre to the origin");
    w.say(
        R"(A point of @first is on @second when $\norm{m + t @1u}^2 = @2r^2$. The next steps multiply that out.)");
    w.formula("m = @1o - @2c = @value");
    w.given("@1o", w.firstSpan().origin);
    w.given("@2c", sphereOf(w).center);
    sketchOffset(w);
}

void squareTerm(TextbookWriter& w) {
    w.title("The factor of $t^2$");
    w.say("It is the squared length of the direction of @first.");
    w.formula(R"(A = @1u \cdot @1u = #1 = @value)", {w.squares(w.firstSpan().direction)});
    sketchDirection(w);
}

void linearTerm(TextbookWriter& w) {
    w.title("The factor of $t$");
    w.say("It is negative if @first heads towards the centre.");
    w.formula(R"(B = 2 m \cdot @1u = @value)");
    sketchOffset(w);
    sketchDirection(w);
}

void constantTerm(TextbookWriter& w) {
    const WideVec s = WideVec(w.firstSpan().origin) - WideVec(sphereOf(w).center);
    const Wide squaredRadius = std::pow(Wide{sphereOf(w).radius}, 2);
    w.title("The constant term");
    w.say("It is negative if @first starts inside @second. Far away, the radius is lost in its rounding.");
    w.formula(R"(C = m \cdot m - @2r^2 = #1 - #2 = @value)", {squared(s), squaredRadius});
    w.cancels("C", {squared(s), -squaredRadius}, w.wide());
    sketchOffset(w);
}

void discriminant(TextbookWriter& w) {
    const Wide square = std::pow(w.number(QuadraticB), 2);
    const Wide product = 4 * w.number(QuadraticA) * w.number(QuadraticC);
    w.title("The discriminant");
    w.say("It is positive if the line passes nearer the centre than the radius.");
    w.formula("D = B^2 - 4AC = #1 - %2 = @value", {square, product});
    w.cancels("B^2 - 4AC", {square, -product}, w.wide());
    sketchPassing(w);
}

void hasNoRoot(TextbookWriter& w) {
    w.title("Is there no root?");
    w.say("A negative number has no square root.");
    w.formula("D = @left @is 0");
    w.conclude("The answer is a miss.", "The line meets @second.");
    sketchPassing(w);
}

void root(TextbookWriter& w, bool far) {
    const Wide spread = std::sqrt(w.number(QuadraticDiscriminant));
    const Wide twiceA = 2 * w.number(QuadraticA);
    w.title(far ? "The far root" : "The near root");
    w.say(far ? "Here the line leaves @second." : "Here the line enters @second.");
    w.formula(R"(t_#1 = \frac{-B #2 \sqrt{D}}{2A} = \frac{#3 #2 #4}{#5} = @value)",
              {far ? "2" : "1", far ? "+" : "-", -w.number(QuadraticB), spread, twiceA});
    w.cancels(far ? R"(-B + \sqrt{D})" : R"(-B - \sqrt{D})", {-w.number(QuadraticB), far ? spread : -spread},
              w.wide() * twiceA);
    w.sketchParameter(far ? "t₂" : "t₁", w.wide());
}

void isBehind(TextbookWriter& w) {
    w.title("Is the sphere behind?");
    w.say("If the line has left @second before $t = 0$, @first never reaches it.");
    w.formula("t_2 = @left @is 0");
    w.conclude("The answer is a miss.", "Some of it lies ahead.");
    w.sketchParameter("t₂", w.wide());
}

void startsInside(TextbookWriter& w) {
    w.title("Does it start inside?");
    w.say("If the line enters before $t = 0$, the origin of @first is already in @second.");
    w.formula("t_1 = @left @is 0");
    w.conclude("The answer is a hit at $t = 0$.", "The answer is a hit at $t_1$.");
    w.sketch.interval(stretchOf(w.firstSpan().origin, w.firstSpan().direction, std::max(w.value(), 0.0),
                                w.number(QuadraticFar)),
                      Tint::Shared);
    w.sketchParameter("t₁", w.wide());
}

} // namespace

const Wordings<TextbookWriter> quadraticWording{
    {QuadraticOffset, "offset", offset},
    {QuadraticA, "a", squareTerm},
    {QuadraticB, "b", linearTerm},
    {QuadraticC, "c", constantTerm},
    {QuadraticDiscriminant, "discriminant", discriminant},
    {QuadraticHasNoRoot, "has_no_root", hasNoRoot},
    {QuadraticFar, "far_root", [](TextbookWriter& w) { root(w, true); }},
    {QuadraticIsBehind, "is_behind", isBehind},
    {QuadraticNear, "near_root", [](TextbookWriter& w) { root(w, false); }},
    {QuadraticStartsInside, "starts_inside", startsInside},
};

} // namespace graze::viewer
