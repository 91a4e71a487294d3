#include "analysis/phrases.hpp"
#include "tools/explain/explanation.hpp"
#include "tools/explain/wording/kernel_writer.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/exact.hpp>

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

std::string_view methodFor(CoreKind first, CoreKind second) {
    switch (second) {
    case CoreKind::Point:
        return "Measure the distance between the two points.";
    case CoreKind::Linear:
        return first == CoreKind::Point
                   ? "Drop a perpendicular from {0} onto {1}. If it lands beyond an end, that end is closest."
                   : "Find where the two whole lines pass nearest each other. Then keep each point between "
                     "the ends that its shape has.";
    case CoreKind::Box:
        if (first == CoreKind::Box) {
            return "Boxes with the same axes can be compared one axis at a time. Otherwise an edge of one of "
                   "them holds a closest point, so try all 24 edges.";
        }
        return first == CoreKind::Point
                   ? "{1} is the overlap of three slabs. Move {0} into each slab in turn."
                   : "{1} is the overlap of three slabs. Find when {0} is inside each, and "
                     "whether it is ever inside all three.";
    case CoreKind::Triangle:
        return "Find where {0} comes nearest the plane of {1}. If that is over the triangle, it is the "
               "answer. If not, try the three edges.";
    case CoreKind::Plane:
        break;
    }
    if (first == CoreKind::Plane) {
        return "Two planes cross in a line, unless they are parallel.";
    }
    return first == CoreKind::Point
               ? "Measure the height of {0} over {1}."
               : "Height over {1} changes steadily along a line. So {0} either crosses the "
                 "plane, or comes nearest at one of its extremes.";
}

std::string kernelPlan(const PairReport& report, const RecordedStep& opening) {
    const auto shapeOf = [&](const Participant& who) { return who.ofB ? report.b : report.a; };
    std::string plan;
    for (const Participant& who : {opening.mover, opening.target}) {
        if (isRound(*shapeOf(who))) {
            plan += proseName(*shapeOf(who)) +
                    (who.core == CoreKind::Point ? " is a point" : " is a segment") + " grown by a radius. ";
        }
    }
    if (!plan.empty()) {
        plan += "Leave radii out at first, and take them off the distance at the end.\n";
    }
    return plan + fmt::format(fmt::runtime(methodFor(opening.mover.core, opening.target.core)),
                              proseName(*shapeOf(opening.mover)), proseName(*shapeOf(opening.target)));
}

constexpr auto textbookPlans = std::to_array<std::string_view>(
    {"Möller and Trumbore set the point $o + t d$ of the ray equal to the point $a + u e_1 + v e_2$ of the "
     "triangle's plane, and solve by Cramer's rule.\nThe weak spot is a fixed $\\epsilon$, which takes no "
     "notice of the triangle's size.",
     "The slab test cuts the ray down to the part between each pair of opposite faces. It hits if anything "
     "is left.\nThe weak spot is a ray in the plane of a face, which gives $0 \\cdot \\infty$.",
     "Putting $o + t u$ into the sphere's equation gives $A t^2 + B t + C = 0$. Its roots are where the "
     "ray's line meets the sphere.\nThe weak spot is $B^2 - 4AC$, which cancels for a small or distant "
     "sphere.",
     "The point and the segment's ends make a triangle. Its squared sides tell which end is closest, or else "
     "give its height.\nThe weak spot is subtracting squares, which loses half of the digits.",
     "The shortest link between two lines is perpendicular to both. That gives two equations for $s$ and "
     "$t$, which "
     "are then held to the segments.\nThe weak spot is the determinant, which cancels for nearly parallel "
     "segments.",
     "Write the point as $a + u e_1 + v e_2$. It is inside if $u$ and $v$ are at least 0 and add up to at "
     "most 1.\nThe weak spot is the denominator, which cancels for a thin triangle.",
     "Two boxes are apart if their shadows on some axis are. Only 15 axes need trying: 6 face normals and 9 "
     "cross products of edges.\nThe weak spot is a pair of parallel edges, whose cross product is only "
     "rounding.",
     "GJK walks a simplex through the Minkowski difference $b - a$, towards the origin. How near it comes is "
     "the distance.\nThe weak spots are a fixed $\\epsilon$ for contact, and determinants that cancel for a "
     "thin simplex.",
     "GJK finds a simplex around the origin. EPA then grows it inside the Minkowski difference, until its "
     "nearest "
     "face is on the surface.\nThe weak spots are a fixed tolerance, a limit of 64 rounds, and faces with no "
     "area.",
     "Conservative advancement measures the distance, and moves time on by as much as the shapes need at the "
     "least to cover it.\nThe weak spots are a fixed tolerance, and a limit of 64 rounds, which a spinning "
     "or grazing shape uses up.",
     "The sphere can first meet the face, an edge or a corner. Try the plane, and failing that solve a "
     "quadratic for each of the others.\nThe weak spots are the normal of a sliver, and a sphere that starts "
     "on an edge.",
     "A point meets a triangle, or an edge an edge, only when all four corners lie in one plane. That is a "
     "cubic in $t$.\nThe weak spots are a root that only touches 0, and motion within one plane, where the "
     "cubic is 0 throughout."});

std::string_view convexPlan(const PairCase& pair) {
    if (hasEquation(kindOf(pair.a)) || hasEquation(kindOf(pair.b))) {
        return "Against a plane or half-space, only the other shape's lowest and highest points along the "
               "normal matter.";
    }
    if (isUnbounded(kindOf(pair.a)) && isUnbounded(kindOf(pair.b))) {
        return "Find where the two lines pass nearest each other.";
    }
    return "Subtract each point of one shape from each point of the other. The shapes meet if this Minkowski "
           "difference "
           "holds the origin. GJK walks a simplex towards the origin, one support point at a time.\nIf it "
           "gets there, "
           "EPA grows a polytope until its nearest face gives the depth.";
}

std::string_view sweepPlan(const PairCase& pair) {
    if (!moves(pair)) {
        return "";
    }
    return detail::motionOf(pair.a).onlyTranslates() && detail::motionOf(pair.b).onlyTranslates()
               ? "\nThat is for $t = 0$. For the impact, find a plane between them, move time on until they "
                 "reach it, and repeat."
               : "\nThat is for $t = 0$. For the impact, halve the time until each stretch is proved clear, "
                 "or is too short to matter.";
}

} // namespace

std::string flawWithoutRounding(const Explanation& explanation) {
    const Evaluation<double>& truth = explanation.report().exact;
    const Claim& answer = explanation.run(Arithmetic::Exact)->answer;
    const double distance = truth.closest.distance;
    if (const PairCase& pair = explanation.report().pair; explanation.algorithm() && answer.impact) {
        return answer.impact->happens == exact::everTouch(pair.a, pair.b)
                   ? ""
                   : "The method itself is wrong here, even without rounding: " +
                         (moves(pair) ? impactPhrase(truth.impact) : truthPhrase(truth)) + ".";
    }
    const bool wrongVerdict = answer.intersects && *answer.intersects != truth.overlap.has_value();
    // The exact run rounds only its last root, and the true distance is rounded once too.
    const double allowed = explanation.algorithm() && isIterative(*explanation.algorithm())
                               ? 2 * textbook::gjkTolerance * distance
                               : 4 * ulp(distance, Precision::Float64);
    const bool wrongDistance = answer.distance && !(std::abs(*answer.distance - distance) <= allowed);
    if (!explanation.algorithm() || !(wrongVerdict || wrongDistance)) {
        return "";
    }
    return "The method itself is wrong here, even without rounding: " + truthPhrase(truth) + ".";
}

std::string planOf(const Explanation& explanation) {
    const auto algorithm = explanation.algorithm();
    const std::string descent = explanation.descent() ? explanation.descent()->prose : "";
    if (algorithm) {
        return descent + std::string(textbookPlans[static_cast<std::size_t>(*algorithm)]);
    }
    const PairCase& pair = explanation.report().pair;
    return descent +
           (isSimple(pair.a) && isSimple(pair.b)
                ? kernelPlan(explanation.report(), explanation.step({Arithmetic::Exact, 0}))
                : std::string(convexPlan(pair))) +
           std::string(sweepPlan(pair));
}

} // namespace graze::viewer
