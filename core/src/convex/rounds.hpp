// Writes down the rounds of GJK and EPA, in the scene's own units.
#pragma once

#include "motion/steps.hpp"
#include "recorder.hpp"

#include <graze/convex/any_form.hpp>
#include <graze/convex/pair.hpp>
#include <graze/precompiled.hpp>

namespace graze::detail {

template <class S>
class RoundRecorder {
public:
    RoundRecorder(ConvexPair<S>& pair, Trace& steps) : pair_(pair), steps_(steps) {}

    void recordProximity() {
        if (pair_.usesGjk()) {
            bool settled = false;
            pair_.search({}, [&](const Simplex<S>& simplex, const SupportPoint<S>& found, bool stops) {
                const S upper = addSimplex(simplex, found);
                const S lower = -dot(found.direction, found.difference) / length(found.direction);
                addSupport(Step::SupportPoint, found);
                addBounds(Step::DistanceSettled, lower, upper, settled = stops);
            });
            if (!settled) {
                addSimplex(pair_.gjk.simplex, pair_.gjk.simplex.corners[pair_.gjk.simplex.count - 1]);
            }
        }
        const Proximity<S>& found = pair_.proximity();
        round_ = -1;
        stage_ = Stage::Verdict;
        figure_ = segmentFigure(pair_.units.pointOut(found.cores.a.point),
                                pair_.units.pointOut(found.cores.b.point));
        TraceStep& meet = add(Step::CoresMeet, {root(found.cores.squared), pair_.reach()});
        meet.relation = Relation::AtMost;
        meet.outcome = found.shared;
        const auto [onA, onB] = closestSurfacePoints(found);
        figure_ = segmentFigure(pair_.units.pointOut(onA.point), pair_.units.pointOut(onB.point));
        add(Step::ConvexDistance, {found.distance()});
    }

    /// For shapes that share a point.
    void recordExpansion(bool planar) {
        stage_ = Stage::Depth;
        round_ = 0;
        pair_.translation(
            planar, [&](const Polytope<S>& polytope, const auto& face, const Vector<S>& found, bool stops) {
                constexpr int mostRoundsInFull = 64;
                const S size = length(face.normal);
                const S lower = polytope.heightOf(face) / size;
                SupportPoint<S> support = pair_.support(face.normal);
                support.difference = found;
                figure_ = differenceFigure(face.normal * (lower / size), support);
                addMarks(polytope, face);
                for (const auto& other : polytope.faces) {
                    if (&other != &face && round_ < mostRoundsInFull) {
                        addMarks(polytope, other);
                    }
                }
                add(Step::NearestFace, {lower});
                addSupport(Step::FaceSupportPoint, support);
                addBounds(Step::DepthSettled, lower, dot(face.normal, found) / size, stops);
            });
    }

    static Figure segmentFigure(const Vec3<double>& from, const Vec3<double>& to) {
        return {.origin = from, .direction = to - from, .marks = {from, to}};
    }

private:
    Figure differenceFigure(const Vector<S>& nearest, const SupportPoint<S>& found) const {
        const Units<S>& units = pair_.units;
        return {FigureKind::Difference, units.pointOut(found.onA), units.pointOut(nearest),
                units.pointOut(found.difference)};
    }

    void addMarks(const Polytope<S>& polytope, const auto& face) {
        for (const std::uint32_t corner : face.corners) {
            figure_.marks.emplace_back(pair_.units.pointOut(polytope.vertices[corner]));
        }
    }

    /// The same for the same two corners, in any number type.
    int choiceOf(const SupportPoint<S>& point) const {
        const std::vector<std::size_t> ofA = pair_.a.farthestPoints(-point.direction, S(0));
        const std::vector<std::size_t> ofB = pair_.b.farthestPoints(point.direction, S(0));
        return ofA.empty() || ofB.empty() ? 0 : static_cast<int>(ofA[0] * maxHullPoints + ofB[0]);
    }

    S addSimplex(const Simplex<S>& simplex, const SupportPoint<S>& found) {
        figure_ = differenceFigure(simplex.nearest.point, found);
        int choice = 0;
        for (std::size_t i = 0; i < simplex.count; ++i) {
            figure_.marks.emplace_back(pair_.units.pointOut(simplex.corners[i].difference));
            choice += choiceOf(simplex.corners[i]) + 1;
        }
        const S distance = length(simplex.nearest.point);
        add(Step::NearestOnSimplex, {distance}).choice = choice;
        return distance;
    }

    void addSupport(Step step, const SupportPoint<S>& found) {
        add(step, {found.difference.x, found.difference.y, found.difference.z}).choice = choiceOf(found);
    }

    void addBounds(Step step, const S& lower, const S& upper, bool settled) {
        // The two roots of exact bounds that are equal need not cancel.
        const S width = settled ? lesser(upper - lower, pair_.tolerance) : upper - lower;
        TraceStep& decision = add(step, {width, pair_.tolerance});
        decision.relation = Relation::AtMost;
        decision.outcome = settled;
        ++round_;
    }

    TraceStep& add(Step step, std::initializer_list<S> lengths) {
        TraceStep traced{
            .step = step, .stage = stage_, .index = round_, .figure = figure_, .group = round_ + 1};
        for (const S& value : lengths) {
            traced.wideValues.push_back(std::ldexp(toWide(value), pair_.units.exponent()));
            traced.values.push_back(static_cast<double>(traced.wideValues.back()));
        }
        return steps_.emplace_back(std::move(traced));
    }

    ConvexPair<S>& pair_;
    Trace& steps_;
    Figure figure_;
    Stage stage_ = Stage::Closest;
    int round_ = 0;
};

/// `answers` is what the queries give for the pair in the same numbers.
template <class S, class T = RealOf<S>>
Trace recordRounds(const AnyPosed<T>& a, const AnyPosed<T>& b, const Answers<T>& answers, bool planar) {
    Trace steps;
    if (validate(a) || validate(b)) {
        return steps;
    }
    const auto add = [&](Step step, Stage stage, const Vec3<T>& from, const Vec3<T>& to,
                         std::vector<double> values) {
        steps.push_back({.step = step,
                         .stage = stage,
                         .values = values,
                         .figure = RoundRecorder<S>::segmentFigure(from, to),
                         .wideValues = {values.begin(), values.end()}});
    };
    const Parts<T> first = partsOf(a);
    const Parts<T> second = partsOf(b);
    ConvexPair<S> pair(first, second);
    ConvexPair<T> rough(first, second);
    const ClosestPoints<T>& closest = answers.closest;
    if (Rounded<S> && !std::isfinite(rough.size)) {
        add(Step::ConvexDistance, Stage::Verdict, closest.pointA, closest.pointB, {closest.distance});
        return steps;
    }
    RoundRecorder<S>(pair, steps).recordProximity();
    if (const auto& hit = answers.hit) {
        add(Step::ConvexHit, Stage::Hit, hit->point, hit->point,
            {hit->t, hit->exit.value_or(std::numeric_limits<T>::infinity())});
    }
    if (const auto& push = answers.penetration) {
        if (std::isfinite(rough.size)) {
            pair.isCurved() ? RoundRecorder<T>(rough, steps).recordExpansion(planar)
                            : RoundRecorder<S>(pair, steps).recordExpansion(planar);
        }
        add(Step::ConvexDepth, Stage::Depth, closest.pointA,
            closest.pointA + push->normal * push->depth.value_or(0),
            push->depth ? std::vector<double>{*push->depth} : std::vector<double>());
    }
    return steps;
}

/// The steps for a mesh are those of the triangle that the answers name. Inside a solid there are none.
template <class T, class Record>
Trace traceOfPieces(const AnyPosed<T>& a, const AnyPosed<T>& b, const ClosestPoints<T>& closest,
                    const Record& record) {
    const AnyPosed<T> first = pieceAt(a, closest.featureA);
    const AnyPosed<T> second = pieceAt(b, closest.featureB);
    return meshIn(first) != nullptr || meshIn(second) != nullptr ? Trace() : record(first, second);
}

template <class T>
Trace traceAtRest(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options) {
    if (const auto first = asSimple(a), second = asSimple(b); first && second) {
        return trace(*first, *second, options);
    }
    const Evaluation<T> answers =
        precompiled::evaluate(AnyPosed<T>(a.shape, a.pose), AnyPosed<T>(b.shape, b.pose), options);
    if (meshIn(a) != nullptr || meshIn(b) != nullptr) {
        return traceOfPieces(a, b, answers.closest,
                             [&](const auto& x, const auto& y) { return traceAtRest(x, y, options); });
    }
    return recordRounds<T>(a, b, answers, options.planar);
}

} // namespace graze::detail

template <class T>
graze::Trace graze::trace(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options) {
    Trace steps = detail::traceAtRest(a, b, options);
    if ((a.motion || b.motion) && !validate(a) && !validate(b)) {
        detail::SweepRecorder<T>(steps).record(a, b, precompiled::evaluate(a, b, options).impact);
    }
    return steps;
}
