// Points, lines, rays and segments.
#include "tools/explain/wording/kernel_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

void pointToPoint(KernelWriter& w) {
    w.title("Measure point to point");
    w.say("Pythagoras gives the squared distance from @point to @spot. The root can wait.");
    w.formula(R"(D^2 = \norm{@2q - @1p}^2 = #1 = @value)", {w.squares(w.figure.direction)});
    w.given("@1p", w.figure.marks[0]);
    w.given("@2q", w.figure.marks[1]);
    w.sketchGap();
    w.sketch.dot(w.figure.marks[0], w.firstTint, "p");
    w.sketch.dot(w.figure.marks[1], w.secondTint, "q");
}

void noDirection(KernelWriter& w) {
    w.title("Has it shrunk to a point?");
    w.say(w.seeksHit() ? "@Mover is $@mo + @mt @mu$." : "@Target is $@to + @tt @tu$.");
    w.say("A direction of length 0 would leave nothing to divide by.");
    w.formula(w.seeksHit() ? R"(\norm{@mu} = @zero)" : R"(\norm{@tu} = @zero)");
    w.conclude(w.seeksHit() ? "Every $t$ gives the same point." : "Its one point is the closest.",
               "It has a direction.");
    w.introduceLine(w.seeksHit() ? w.mover : w.target);
}

/// `k` is how far p lies along the target from the end that is the figure's origin.
void beyondEnd(KernelWriter& w, Wide k, double outward, std::string region) {
    const Vec& end = w.figure.origin;
    const Vec foot = w.figureSpan().at(static_cast<double>(k));
    w.introducePoint();
    w.conclude(w.step.outcome && w.neighbour(1)->mover.ofB != w.mover.ofB
                   ? "So this end is the closest point of @target. Now look back from it at @mover."
                   : "So this end is the closest point of @target.",
               outward < 0 ? "It is ahead of the start." : "It has not passed the end.");
    w.given(outward < 0 ? "@to" : "@te", end);
    w.given("@tu", w.target.span.direction);
    w.sketch.region(end, w.figure.direction * outward, w.mover.point, w.secondTint, std::move(region));
    w.sketchLine(w.target);
    w.sketch.guide(between(w.mover.point, foot));
    w.sketch.interval(between(end, foot), Tint::Plain, tagged("k", k));
    const LineLetters letters = w.lettersOf(w.target);
    w.sketch.dot(end, w.secondTint,
                 letters.origin == "a" ? "" : (outward < 0 ? letters.origin : letters.end));
    w.cancelsInDot("k", w.mover.point - end, w.figure.direction, k);
}

void beforeStart(KernelWriter& w) {
    w.title("Is it behind the start?");
    w.say("A dot product tells how far along @target the point $@1p$ lies, from the start $@to$.");
    w.formula(R"(k = \frac{(@1p - @to) \cdot @tu}{\norm{@tu}} = @left @is 0)");
    beyondEnd(w, w.wide(0), -1, "behind the start");
}

void pastEnd(KernelWriter& w) {
    w.title("Is it past the end?");
    w.say("Measure along @target again, this time from the end $@te$.");
    w.formula(R"(k = \frac{(@1p - @te) \cdot @tu}{\norm{@tu}} = @right @flipped 0)");
    beyondEnd(w, w.wide(1), 1, "past the end");
}

void projection(KernelWriter& w) {
    const Wide base = squared(w.figure.direction);
    const Vec foot = w.figureSpan().at(w.value());
    w.title("Project onto the line");
    w.say("The perpendicular from $@1p$ lands on @target at $@to + @tt @tu$.");
    w.formula(R"(@tt = \frac{(@1p - @to) \cdot @tu}{\norm{@tu}^2} = #1 = @value)", {w.over(base)});
    w.introducePoint();
    w.introduceLine(w.target);
    w.sketch.guide(between(w.mover.point, foot), Tint::Plain);
    w.sketch.angle(foot, -w.figure.direction, w.mover.point - foot, "");
    w.sketchParameter(w.wide(), w.target);
}

void pointToLine(KernelWriter& w) {
    const Span& line = w.target.span;
    const Wide base = squared(line.direction);
    w.title("Measure point to line");
    w.say("The cross product is the area of the parallelogram on $@tu$ and $@1p - @to$. Area over base is "
          "height, and that is the distance $D$.");
    w.formula(R"(D^2 = \frac{\norm{(@1p - @to) \times @tu}^2}{\norm{@tu}^2} = #1 = @value)", {w.over(base)});
    w.sketch.face({line.origin, line.at(1), w.mover.point + line.direction, w.mover.point}, Tint::Quiet);
    w.introducePoint();
    w.introduceLine(w.target);
    w.sketchGap();
    w.cancelsInCross("D", w.mover.point - line.origin, unit(line.direction), std::sqrt(w.wide()));
}

void linesParallel(KernelWriter& w) {
    w.title("Are the lines parallel?");
    w.say("The cross product of the directions of @mover and @target is 0 only if they are parallel, or one "
          "has no length.");
    w.formula(R"(\sin\theta = \frac{\norm{@mu \times @tu}}{\norm{@mu} \norm{@tu}} = @zero)");
    if (!w.seeksHit()) {
        w.conclude("No point of @mover is nearer the other line than the rest, so begin with its start.",
                   "The whole lines have just one closest pair.");
    } else if (radiusOf(w.second) > 0) {
        w.conclude("@Mover keeps the same distance from the axis.",
                   "@Mover passes the axis, and may cut the side.");
    } else {
        w.conclude("They also meet, so they lie on one line.", "They cross in a single point.");
    }
    w.sketchLine(w.mover);
    w.sketchLine(w.target);
    w.sketch.pointer(w.figure.origin, w.figure.direction, w.firstTint, w.lettersOf(w.mover).direction);
    w.sketch.pointer(w.figure.origin, w.figure.second, w.secondTint, w.lettersOf(w.target).direction);
    w.sketch.angle(w.figure.origin, w.figure.direction, w.figure.second, "θ");
    w.cancelsInCross(R"(\sin\theta)", w.figure.direction, w.figure.second, w.wide());
}

void linesNearest(KernelWriter& w) {
    const Span& other = w.target.span;
    const Wide base = squared(glm::cross(WideVec(w.figure.direction), WideVec(other.direction)));
    const Vec point = w.figureSpan().at(w.value());
    const Vec along = unit(other.direction);
    w.title("Find where the lines pass");
    w.say(
        R"(The shortest link between the whole lines is perpendicular to both, so it runs along $n = @mu \times @tu$. It leaves @mover at this $@mt$.)");
    w.formula(R"(@mt = \frac{((@to - @mo) \times @tu) \cdot n}{\norm{n}^2} = #1 = @value)", {w.over(base)});
    w.introduceLine(w.mover);
    w.introduceLine(w.target);
    w.sketch.guide(between(point, other.origin + along * glm::dot(point - other.origin, along)), Tint::Plain);
    w.sketchParameter(w.wide());
}

void clamp(KernelWriter& w, Wide t, Wide end) {
    w.conclude("So its end at $@mt = #1$ comes nearest. Go on from there.", "That end does not cut it off.",
               {end});
    w.sketchLine(w.mover);
    w.sketch.interval(w.figureSpan(std::min(t, end), std::max(t, end)),
                      w.step.outcome ? Tint::Quiet : Tint::Plain);
    w.sketch.dot(w.figureSpan().at(static_cast<double>(end)), w.firstTint,
                 tagged(w.lettersOf(w.mover).parameter, end));
    w.sketchParameter(t);
}

void clampToStart(KernelWriter& w) {
    w.title("Is $@mt$ before the start?");
    w.say("That $@mt$ is for the whole line, but @mover starts at $@mt = 0$.");
    w.formula("@mt = @left @is 0");
    clamp(w, w.wide(0), 0);
}

void clampToEnd(KernelWriter& w) {
    w.title("Is $@mt$ past the end?");
    w.say("@Mover ends at $@mt = 1$.");
    w.formula("@mt = @right @flipped 1");
    clamp(w, w.wide(1), 1);
}

void lineToLine(KernelWriter& w) {
    const Span& one = w.mover.span;
    const Span& other = w.target.span;
    const WideVec n = glm::cross(WideVec(one.direction), WideVec(other.direction));
    w.title("Measure line to line");
    w.say(
        R"(Both points lie between the ends. The distance $D$ is the part of any link between the lines that runs along $n = @mu \times @tu$.)");
    w.formula(R"(D^2 = \frac{((@to - @mo) \cdot n)^2}{\norm{n}^2} = #1 = @value)", {w.over(squared(n))});
    w.introduceLine(w.mover);
    w.introduceLine(w.target);
    w.sketchGap();
    const WideVec link = other.origin - one.origin;
    w.cancelsInDot("D", link, n / std::copysign(std::sqrt(squared(n)), glm::dot(link, n)),
                   std::sqrt(w.wide()));
}

} // namespace

const Wordings<KernelWriter> linearWording{
    {Step::PointToPoint, "point_to_point", pointToPoint},
    {Step::NoDirection, "no_direction", noDirection},
    {Step::BeforeStart, "before_start", beforeStart},
    {Step::PastEnd, "past_end", pastEnd},
    {Step::Projection, "projection", projection},
    {Step::PointToLine, "point_to_line", pointToLine},
    {Step::LinesParallel, "lines_parallel", linesParallel},
    {Step::LinesNearest, "lines_nearest", linesNearest},
    {Step::ClampToStart, "clamp_to_start", clampToStart},
    {Step::ClampToEnd, "clamp_to_end", clampToEnd},
    {Step::LineToLine, "line_to_line", lineToLine},
};

} // namespace graze::viewer
