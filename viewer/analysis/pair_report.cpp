#include "analysis/pair_report.hpp"

#include "scene/in_plane.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/validate.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

std::optional<Overlap<double>> widened(const std::optional<Overlap<float>>& shared) {
    if (!shared) {
        return std::nullopt;
    }
    return Overlap<double>{shared->kind,   {shared->points.begin(), shared->points.end()},
                           shared->origin, shared->direction,
                           shared->center, shared->normal,
                           shared->radius, shared->w};
}

Evaluation<double> widened(const Evaluation<float>& from) {
    const ClosestPoints<float>& closest = from.closest;
    Evaluation<double> to{{from.intersects,
                           {closest.pointA, closest.pointB, closest.featureA, closest.featureB,
                            closest.distance, closest.distanceSquared}}};
    if (const auto& hit = from.hit) {
        to.hit = Hit<double>{hit->t, hit->point, hit->distance, hit->exit};
    }
    if (const auto& penetration = from.penetration) {
        to.penetration = Penetration<double>{penetration->depth, penetration->normal};
    }
    to.overlap = widened(from.overlap);
    to.patch = widened(from.patch);
    to.signedDistance = from.signedDistance;
    for (const auto& [triangleA, triangleB, push] : from.contacts) {
        to.contacts.push_back({triangleA, triangleB, {push.depth, push.normal}});
    }
    if (const auto& impact = from.impact) {
        to.impact = Impact<double>{impact->t,         impact->point,     impact->normal, impact->exit,
                                   impact->triangleA, impact->triangleB, impact->certain};
    }
    if (const auto& side = from.planeSide) {
        to.planeSide = PlaneSide<double>{side->signedDistance, side->scaledDistance};
    }
    return to;
}

Evaluation<double> inDimension(const PairCase& pair, Evaluation<double> answers) {
    if (pair.dimension == 2) {
        answers.closest.pointA.z = 0;
        answers.closest.pointB.z = 0;
        if (answers.impact) {
            answers.impact->point.z = 0;
        }
        for (std::optional<Overlap<double>>* shared : {&answers.overlap, &answers.patch}) {
            if (*shared) {
                *shared = overlapInPlane(pair.a, pair.b, **shared, answers.closest.pointA);
            }
        }
    }
    return answers;
}

/// Calls evaluate with the shapes as they are, or as AnyShapes, which have no patch.
template <class T, class Evaluate>
Evaluation<T> evaluated(const AnyPosed<T>& a, const AnyPosed<T>& b, Patch patch, const Evaluate& evaluate) {
    const auto first = patch == Patch::Always || a.motion || b.motion ? std::nullopt : detail::asSimple(a);
    const auto second = first ? detail::asSimple(b) : std::nullopt;
    return second ? Evaluation<T>{evaluate(*first, *second)} : evaluate(a, b);
}

template <class T>
Evaluation<T> evaluatedPlainly(const AnyPosed<T>& a, const AnyPosed<T>& b, const PairCase& pair,
                               Patch patch) {
    const QueryOptions<T> options{static_cast<T>(pair.tolerance), pair.dimension == 2};
    return evaluated(a, b, patch,
                     [&](const auto& x, const auto& y) { return precompiled::evaluate(x, y, options); });
}

} // namespace

Evaluation<double> exactAnswers(const PairCase& pair, Patch patch) {
    return inDimension(pair, evaluated(pair.a, pair.b, patch, [&](const auto& a, const auto& b) {
                           return exact::evaluate(a, b, {pair.tolerance, pair.dimension == 2});
                       }));
}

std::optional<Evaluation<double>> plainAnswers(const PairCase& pair, Precision arithmetic, Patch patch) {
    if (arithmetic == Precision::Float64) {
        return inDimension(pair, evaluatedPlainly(pair.a, pair.b, pair, patch));
    }
    const auto a = convert<float>(pair.a);
    const auto b = convert<float>(pair.b);
    if (validate(a) || validate(b)) {
        return std::nullopt;
    }
    return inDimension(pair, widened(evaluatedPlainly(a, b, pair, patch)));
}

std::optional<Penetration<double>> exactPenetration(const Geometry& a, const Geometry& b, int dimension) {
    return dimension == 2 ? exact::penetration2D(a, b) : exact::penetration(a, b);
}

ClosestPoints<double> decidingFeatures(PairCase pair) {
    for (Geometry* shape : {&pair.a, &pair.b}) {
        if (auto* mesh = std::get_if<Mesh<double>>(&shape->shape)) {
            mesh->solid = false;
        }
    }
    Evaluation<double> all = exact::evaluate(atRest(pair.a), atRest(pair.b));
    // The closest points of a line, ray or segment are at its first hit, which need not be the deepest.
    const auto deepest = std::ranges::max_element(
        all.contacts, {}, [](const Contact<double>& contact) { return contact.penetration.depth; });
    if (all.hit && deepest != all.contacts.end() && deepest->penetration.depth > 0) {
        all.closest.featureB.triangle = *deepest->triangleB + 1;
    }
    return all.closest;
}

PairCase decidingPieces(PairCase pair) {
    if (hasMesh(pair)) {
        const ClosestPoints<double> deciding = decidingFeatures(pair);
        pair.a = detail::pieceAt(pair.a, deciding.featureA);
        pair.b = detail::pieceAt(pair.b, deciding.featureB);
    }
    return pair;
}

double signedDistanceOf(const PairCase& pair) {
    const Geometry a = atRest(pair.a);
    const Geometry b = atRest(pair.b);
    if (const double gap = precompiled::closestPoints(a, b).distance; gap != 0) {
        return gap;
    }
    const auto push = precompiled::evaluate(a, b, {0, pair.dimension == 2}).penetration;
    return push ? 0.0 - push->depth.value_or(0) : 0;
}

double gapOrDepth(const Evaluation<double>& answers) {
    return answers.penetration ? answers.penetration->depth.value_or(0) : answers.closest.distance;
}

PairReport reportOn(const Scene& scene, const ShapePtr& a, const ShapePtr& b, double tolerance) {
    return reportOn(a, b, pairCase(scene, *a, *b, tolerance));
}

PairReport reportOn(const ShapePtr& a, const ShapePtr& b, const PairCase& pair) {
    PairReport report{a, b, pair};
    for (const ShapePtr& shape : {a, b}) {
        if (const auto flaw = flawOf(*shape, pair.dimension)) {
            report.error = shape->name + ": " + flaw->cause;
            return report;
        }
    }
    report.float32 = plainAnswers(report.pair, Precision::Float32, Patch::Always);
    report.float64 = *plainAnswers(report.pair, Precision::Float64, Patch::Always);
    report.exact = exactAnswers(report.pair, Patch::Always);
    return report;
}

ContactState contactStateOf(const Evaluation<double>& answers) {
    if (answers.overlap && !answers.penetration) {
        return ContactState::Enclosed;
    }
    if (!answers.penetration) {
        return answers.intersects ? ContactState::WithinTolerance : ContactState::Apart;
    }
    if (!answers.penetration->depth) {
        return ContactState::Crossing;
    }
    return *answers.penetration->depth == 0 ? ContactState::Touching : ContactState::Penetrating;
}

double errorInUlps(double value, double truth, Precision precision) {
    const double nearest = rounded(truth, precision);
    return value == nearest ? 0 : std::abs(value - nearest) / ulp(nearest, precision);
}

} // namespace graze::viewer
