// The verdict, the distance and the depth, where the radii come back in.
#include "tools/explain/wording/kernel_writer.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

/// The radii that are not 0, each after the sign: as letters, and as numbers.
std::pair<std::string, std::string> radii(const KernelWriter& w, const std::string& sign) {
    const double first = radiusOf(w.first);
    const double second = radiusOf(w.second);
    if (first > 0 && second > 0) {
        return {w.fill("@1{r_1} #1 @2{r_2}", {sign}), w.fill("#1 #2 #3", {first, sign, second})};
    }
    return {w.fill(first > 0 ? "@1r" : "@2r"), w.fill("#1", {first + second})};
}

double reachOf(const KernelWriter& w) {
    return radiusOf(w.first) + radiusOf(w.second);
}

void sketchEnds(KernelWriter& w, std::string label, Tint tint = Tint::Plain) {
    w.sketch.guide(w.figureSpan(), tint, std::move(label));
    w.sketch.dot(w.figure.marks[0], tint);
    w.sketch.dot(w.figure.marks[1], tint);
}

void withinReach(KernelWriter& w) {
    w.title("Do they share a point?");
    if (reachOf(w) > 0) {
        const bool two = radiusOf(w.first) > 0 && radiusOf(w.second) > 0;
        w.say(two ? "@Mover and @target are $D$ apart. The shapes meet if their radii together span that."
                  : "@Mover and @target are $D$ apart. The shapes meet if the radius spans that.");
        w.say("Comparing squares needs no root.");
        w.formula(two ? "D^2 = @left @is @right = (#1)^2" : "D^2 = @left @is @right = #1^2",
                  {radii(w, "+").first});
    } else {
        w.say("They do only if the least distance $D$ is 0. There is no hidden tolerance.");
        w.formula("D^2 = @left @is 0");
    }
    w.conclude(w.run.shared ? "@First and @second intersect."
                            : "But the squares have underflowed. The lengths themselves show a gap.",
               w.run.shared ? "But the squares have underflowed. The lengths themselves show no gap."
                            : "@First and @second are apart.");
    // This figure runs from the pair's a to its b.
    for (const auto& [shape, tint] : {std::pair{&w.first, w.firstTint}, {&w.second, w.secondTint}}) {
        const Vec toward = unit(w.figure.direction) * (tint == Tint::A ? 1.0 : -1.0);
        if (radiusOf(*shape) > 0) {
            w.sketch.interval({w.figure.marks[tint == Tint::A ? 0 : 1], toward * radiusOf(*shape)}, tint,
                              tagged("r", radiusOf(*shape)), tint == Tint::A ? 1 : -1);
        }
    }
    sketchEnds(w, tagged("D", std::sqrt(w.wide())));
}

void distance(KernelWriter& w) {
    const RecordedStep* reach = w.latest(Step::WithinReach);
    w.title("The distance");
    if (w.run.shared) {
        w.say("Shapes that share a point have no distance between them.");
        w.formula(R"(\text{distance} = @value)");
    } else if (reach != nullptr && reachOf(w) > 0) {
        const auto [letters, numbers] = radii(w, "-");
        w.say("Take the root at last. Then step in from each round shape's core to its surface.");
        w.formula(R"(\text{distance} = \sqrt{D^2} - #1 = #2 - #3 = @value)",
                  {letters, std::sqrt(reach->values[0]), numbers});
        w.cancels(R"(\text{distance})", {std::sqrt(reach->values[0]), -reachOf(w)}, w.wide());
    } else {
        w.say("Take the root of the least squared distance that was found.");
        w.formula(R"(\text{distance} = \sqrt{D^2} = \sqrt{#1} = @value)", {w.wide() * w.wide()});
    }
    sketchEnds(w, tagged("distance", w.wide()), w.run.shared ? Tint::Shared : Tint::Plain);
}

void withinTolerance(KernelWriter& w) {
    w.title("Are they within the tolerance?");
    w.say("This query also counts shapes as intersecting if they are close enough.");
    w.formula(R"(\text{distance} = @left @is @right = \text{tolerance})");
    w.conclude("They count as intersecting, though they share no point.", "They are too far apart.");
    sketchEnds(w, tagged("tolerance", w.wide(1)));
}

void coresApart(KernelWriter& w) {
    w.title("Are the cores apart?");
    w.say("If there is a gap between @mover and @target, the quickest way to part the shapes is straight "
          "along it.");
    w.formula("D^2 = @right @flipped 0");
    w.conclude("The normal runs along the gap.", "There is no gap to follow, so try axes.");
    sketchEnds(w, tagged("D", std::sqrt(w.wide(1))));
}

void depth(KernelWriter& w) {
    const RecordedStep* apart = w.latest(Step::CoresApart);
    w.title("The depth");
    if (w.step.values.empty()) {
        w.say("However far @first and @second are moved, they still cross.");
        w.formula(R"(\text{depth} = \infty)");
        w.sketch.dot(w.figure.origin, Tint::Shared, "no move parts them");
        return;
    }
    const auto [letters, numbers] = radii(w, "+");
    w.say(w.firstTint == Tint::A ? "Any longer move of @second along the normal parts the shapes."
                                 : "Any longer move of @first along the normal parts the shapes.");
    if (apart != nullptr && apart->outcome) {
        w.formula(R"(\text{depth} = #1 - D = #2 - #3 = @value)",
                  {letters, numbers, std::sqrt(apart->values[1])});
    } else if (reachOf(w) > 0) {
        w.formula(R"(\text{depth} = \text{shortest move} + #1 = @value)", {letters});
    } else {
        w.formula(R"(\text{depth} = \text{shortest move} = @value)");
    }
    if (w.figure.direction != Vec(0)) {
        w.given(R"(\text{normal})", unit(w.figure.direction));
    }
    w.sketch.dot(w.figure.origin, Tint::Shared, tagged("depth", w.wide()));
    w.sketch.arrow(w.figure.origin, w.figure.direction, Tint::Plain);
}

} // namespace

const Wordings<KernelWriter> verdictWording{
    {Step::WithinReach, "within_reach", withinReach},
    {Step::WithinTolerance, "within_tolerance", withinTolerance},
    {Step::Distance, "distance", distance},
    {Step::CoresApart, "cores_apart", coresApart},
    {Step::Depth, "depth", depth},
};

} // namespace graze::viewer
