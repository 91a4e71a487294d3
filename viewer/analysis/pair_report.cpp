#include "analysis/pair_report.hpp"

#include "scene/measure.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/validate.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

Answers<double> widened(const Answers<float>& from) {
    const ClosestPoints<float>& closest = from.closest;
    Answers<double> to{from.intersects,
                       {closest.pointA, closest.pointB, closest.featureA, closest.featureB, closest.distance,
                        closest.distanceSquared}};
    if (const auto& hit = from.hit) {
        to.hit = Hit<double>{hit->t, hit->point, hit->distance, hit->exit};
    }
    if (const auto& penetration = from.penetration) {
        to.penetration = Penetration<double>{penetration->depth, penetration->normal};
    }
    if (const auto& shared = from.overlap) {
        to.overlap = Overlap<double>{shared->kind,   {shared->points.begin(), shared->points.end()},
                                     shared->origin, shared->direction,
                                     shared->center, shared->normal,
                                     shared->radius, shared->w};
    }
    if (const auto& side = from.planeSide) {
        to.planeSide = PlaneSide<double>{side->signedDistance, side->scaledDistance};
    }
    return to;
}

Line<double> lineOf(const Plane<double>& plane, const Vec& near) {
    return {footOn(plane, near), {-plane.normal.y, plane.normal.x, 0}};
}

/// Planes and round shapes reach out of z = 0, so what they share in space is cut down to the plane.
Overlap<double> overlapInPlane(const PairCase& pair, const Overlap<double>& shared, const Vec& common) {
    const bool planeFirst = hasEquation(kindOf(pair.a));
    const auto plane = equationOf(planeFirst ? pair.a : pair.b);
    if (!plane) {
        return shared;
    }
    const Line<double> line = lineOf(*plane, common);
    if (shared.kind == OverlapKind::Plane) {
        return {.kind = OverlapKind::Line, .origin = line.origin, .direction = line.direction};
    }
    if (shared.kind == OverlapKind::Line && shared.direction.z != 0) {
        return {OverlapKind::Point, {common}};
    }
    if (shared.kind == OverlapKind::Disc) {
        const Vec half = unit(line.direction) * shared.radius;
        return {OverlapKind::Segment, {shared.center - half, shared.center + half}};
    }
    if (shared.kind == OverlapKind::Region && !validate(line)) {
        const auto chord = exact::overlap(Geometry(line), planeFirst ? pair.b : pair.a);
        return chord.value_or(Overlap<double>{OverlapKind::Point, {common}});
    }
    return shared;
}

Answers<double> inDimension(const PairCase& pair, Answers<double> answers) {
    if (pair.dimension == 2) {
        answers.closest.pointA.z = 0;
        answers.closest.pointB.z = 0;
        if (answers.overlap) {
            answers.overlap = overlapInPlane(pair, *answers.overlap, answers.closest.pointA);
        }
    }
    return answers;
}

} // namespace

Answers<double> exactAnswers(const PairCase& pair) {
    return inDimension(pair, exact::evaluate(pair.a, pair.b, {pair.tolerance, pair.dimension == 2}));
}

std::optional<Answers<double>> plainAnswers(const PairCase& pair, Precision arithmetic) {
    const bool planar = pair.dimension == 2;
    if (arithmetic == Precision::Float64) {
        return inDimension(pair, precompiled::evaluate(pair.a, pair.b, {pair.tolerance, planar}));
    }
    const AnyShape<float> a = convert<float>(pair.a);
    const AnyShape<float> b = convert<float>(pair.b);
    if (validate(a) || validate(b)) {
        return std::nullopt;
    }
    return inDimension(pair,
                       widened(precompiled::evaluate(a, b, {static_cast<float>(pair.tolerance), planar})));
}

std::optional<Penetration<double>> exactPenetration(const Geometry& a, const Geometry& b, int dimension) {
    return dimension == 2 ? exact::penetration2D(a, b) : exact::penetration(a, b);
}

double gapOrDepth(const Answers<double>& answers) {
    return answers.penetration ? answers.penetration->depth.value_or(0) : answers.closest.distance;
}

PairReport reportOn(const Scene& scene, const ShapePtr& a, const ShapePtr& b, double tolerance) {
    PairReport report{a, b, pairCase(scene, *a, *b, tolerance)};
    for (const ShapePtr& shape : {a, b}) {
        if (const auto flaw = flawOf(shape->geometry, scene.dimension)) {
            report.error = shape->name + ": " + flaw->cause;
            return report;
        }
    }
    report.float32 = plainAnswers(report.pair, Precision::Float32);
    report.float64 = *plainAnswers(report.pair, Precision::Float64);
    report.exact = exactAnswers(report.pair);
    return report;
}

ContactState contactStateOf(const Answers<double>& answers) {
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
