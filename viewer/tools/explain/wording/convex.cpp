#include "tools/explain/wording/convex.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/convex/pair.hpp>

#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

/// Support points in directions that are spread evenly, along a Fibonacci spiral or in 2D around the circle.
std::vector<Vec> differenceSurface(const ConvexWriter& w, bool withRadii) {
    constexpr int count = 400;
    const detail::Parts<double> first = detail::partsOf(w.first.geometry);
    const detail::Parts<double> second = detail::partsOf(w.second.geometry);
    const detail::ConvexPair<double> pair(first, second);
    std::vector<Vec> points;
    for (int i = 0; i < count && pair.usesGjk(); ++i) {
        const double z = w.dimension() == 2 ? 0 : 1 - (2.0 * i + 1) / count;
        const double angle = i * std::numbers::pi * (3 - std::sqrt(5.0));
        const detail::Vector<double> d{std::sqrt(1 - z * z) * std::cos(angle),
                                       std::sqrt(1 - z * z) * std::sin(angle), z};
        points.push_back(
            pair.units.pointOut(pair.support(d).difference + d * (withRadii ? pair.reach() : 0)));
    }
    return points;
}

bool isRoundOfDepth(const RecordedStep& step) {
    return step.place.stage == Stage::Depth;
}

/// The direction in which the round looks for a support point.
Vec searchDirection(const RecordedStep& step) {
    const std::vector<Vec>& face = step.figure.marks;
    return unit(isRoundOfDepth(step) ? glm::cross(unit(face[1] - face[0]), unit(face[2] - face[0]))
                                     : -step.figure.direction);
}

/// The bounds that a round's decision compares.
std::array<Wide, 2> boundsAt(const RecordedStep& decision) {
    const Wide nearest =
        glm::dot(decision.figure.direction, searchDirection(decision)) * (isRoundOfDepth(decision) ? 1 : -1);
    // Between two huge shapes the figure overflows. A formula leaves out the terms that are NaN.
    if (!std::isfinite(nearest)) {
        return {std::nanl(""), std::nanl("")};
    }
    const Wide width = decision.values[0];
    return isRoundOfDepth(decision) ? std::array{nearest, nearest + width}
                                    : std::array{nearest - width, nearest};
}

void sketchRound(ConvexWriter& w, bool withSupport) {
    const Figure& figure = w.step.figure;
    const Vec level(1, 1, w.dimension() == 2 ? 0 : 1);
    // Only the textbook's runs ask in a round whether the shapes meet, and only they include the radii.
    const bool withRadii = std::ranges::any_of(w.run.steps, [](const RecordedStep& step) {
        return step.is(Step::CoresMeet) && step.place.index >= 0;
    });
    DifferenceSketch difference{differenceSurface(w, withRadii), figure.marks, isRoundOfDepth(w.step),
                                figure.direction * level};
    for (Vec& corner : difference.corners) {
        corner *= level;
    }
    // A round's bound can be worse than an earlier one, which still holds.
    std::array best{-infinity, infinity};
    for (const RecordedStep& step : w.run.steps) {
        if (step.is(difference.isPolytope ? Step::DepthSettled : Step::DistanceSettled)) {
            const auto [lower, upper] = boundsAt(step);
            best = {std::max(best[0], static_cast<double>(lower)),
                    std::min(best[1], static_cast<double>(upper))};
            difference.bounds.push_back(best);
        }
    }
    difference.round = w.index();
    if (withSupport) {
        const Vec found = figure.second * level;
        const Vec toward = searchDirection(w.step);
        difference.found = found;
        w.sketch.guide({figure.origin, found}, Tint::Plain, "w");
        w.sketch.pointer(figure.origin, -toward, Tint::A);
        w.sketch.pointer(figure.origin + found, toward, Tint::B);
        w.sketch.dot(figure.origin, Tint::A, "p");
        w.sketch.dot(figure.origin + found, Tint::B, "q");
    }
    w.sketch.difference = std::move(difference);
}

void nearestOnSimplex(ConvexWriter& w) {
    constexpr std::array names{"a point", "a point", "a segment", "a triangle", "a tetrahedron"};
    w.title("Round #1: the simplex is #2",
            {std::to_string(w.index() + 1), names[w.step.figure.marks.size()]});
    w.say(w.wide() == 0
              ? "It holds the origin. So a point of @first is also a point of @second."
              : "Its corners lie in the Minkowski difference. Its point $v$ is nearest the origin, so the "
                "distance is at most $\\norm{v}$. Corners that $v$ does not need have been dropped.");
    w.formula(R"(\norm{v} = @value)");
    w.given("v", w.step.figure.direction);
    sketchRound(w, false);
}

void supportPoint(ConvexWriter& w) {
    w.title("The support point along $#1$", {isRoundOfDepth(w.step) ? "n" : "-v"});
    w.say("Take the point $@2q$ of @second that is farthest that way, and the point $@1p$ of @first that is "
          "farthest "
          "the other way. No point of the difference lies farther than $w$.");
    w.formula("w = @2q - @1p = @value");
    w.given("@1p", w.step.figure.origin);
    w.given("@2q", w.step.figure.origin + w.step.figure.second);
    sketchRound(w, true);
}

void boundsMeet(ConvexWriter& w) {
    const auto [lower, upper] = boundsAt(w.step);
    w.title("Have the bounds met?");
    if (isRoundOfDepth(w.step)) {
        w.say("The depth is at least the face's distance $h$, and at most the reach of $w$ along $n$.");
        w.formula(R"(n \cdot w - h = #1 - %2 = @left @is @right)", {upper, lower});
        w.conclude("The face lies on the surface of the difference.", "Join $w$ to the edges that it sees.");
    } else {
        w.say(
            "The whole difference lies beyond the plane through $w$, which bounds the distance from below.");
        w.formula(R"(\norm{v} - \frac{v \cdot w}{\norm{v}} = #1 - %2 = @left @is @right)", {upper, lower});
        w.conclude("$v$ is the nearest point of the difference.", "Add $w$ to the simplex.");
    }
    w.cancels(R"(\text{upper} - \text{lower})", {upper, -lower}, w.wide());
    sketchRound(w, true);
}

void nearestFace(ConvexWriter& w) {
    w.title("Round #1: the nearest face", {std::to_string(w.index() + 1)});
    w.say("The polytope lies in the Minkowski difference, around the origin. So the depth is at least the "
          "distance $h$ "
          "of its nearest face, whose normal is $n$.");
    w.formula("h = @value");
    w.given("n", searchDirection(w.step));
    sketchRound(w, false);
}

void sketchLink(ConvexWriter& w, Tint tint, std::string_view name) {
    const Figure& figure = w.step.figure;
    w.sketch.guide({figure.origin, figure.direction}, tint, tagged(name, w.wide()));
    w.sketch.dot(figure.origin, Tint::A);
    w.sketch.dot(figure.origin + figure.direction, Tint::B);
}

void coresMeet(ConvexWriter& w) {
    if (w.step.place.index >= 0) {
        w.title("Is that as good as 0?");
        w.say("The textbook takes any distance below a fixed $\\epsilon$ for a contact.");
        w.formula(R"(\norm{v} = @left @is @right)");
        w.conclude("They count as meeting.", "Look for a nearer point.");
        sketchRound(w, false);
        return;
    }
    w.title("Do they meet?");
    w.say("So far any radius of a sphere, capsule or hull was left out. They meet if the distance $D$ that "
          "remains is "
          "within the sum of those.");
    w.formula("D = @left @is @right");
    w.conclude("They share a point.", "They are apart.");
    sketchLink(w, Tint::Plain, "D");
}

void convexDistance(ConvexWriter& w) {
    w.title("The distance");
    w.say(w.run.answer.intersects == true && w.wide() == 0 ? "They meet, so it is 0."
                                                           : "It is the length between the closest points.");
    w.formula("d = @value");
    sketchLink(w, Tint::Plain, "d");
}

void convexHit(ConvexWriter& w) {
    w.title("The stretch inside");
    w.say("These are the first and the last $t$ at which @first is in @second.");
    w.formula(R"(#1 \le t \le #2)", {w.wide(0), w.wide(1)});
    w.sketch.dot(w.step.figure.origin, Tint::Shared, tagged("t", w.wide()));
}

void convexDepth(ConvexWriter& w) {
    w.title("The depth");
    if (w.step.values.empty()) {
        w.say("No move parts them.");
        w.formula(R"(\text{depth} = \infty)");
        w.sketch.dot(w.step.figure.origin, Tint::Shared);
        return;
    }
    w.say("It is the shortest move of @second that takes the origin out of the difference.");
    w.formula(R"(\text{depth} = @value)");
    w.sketch.arrow(w.step.figure.origin, w.step.figure.direction, Tint::Plain, tagged("depth", w.wide()));
}

} // namespace

const Wordings<ConvexWriter> convexWording{
    {Step::NearestOnSimplex, "nearest_on_simplex", nearestOnSimplex},
    {Step::SupportPoint, "support_point", supportPoint},
    {Step::DistanceSettled, "distance_settled", boundsMeet},
    {Step::NearestFace, "nearest_face", nearestFace},
    {Step::FaceSupportPoint, "face_support_point", supportPoint},
    {Step::DepthSettled, "depth_settled", boundsMeet},
    {Step::CoresMeet, "cores_meet", coresMeet},
    {Step::ConvexDistance, "convex_distance", convexDistance},
    {Step::ConvexHit, "convex_hit", convexHit},
    {Step::ConvexDepth, "convex_depth", convexDepth},
};

} // namespace graze::viewer
