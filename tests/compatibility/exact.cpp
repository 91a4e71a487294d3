// Uses all of graze::exact as a release had it. Add to this program, but never change what it expects.
#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

namespace library = graze::exact;

#include "queries.hpp"

#include <algorithm>
#include <set>

namespace {

using namespace compatibility;

template <class T, bool AtRunTime>
void exactQueries() {
    const Queries<T, double, AtRunTime> queries;
    queries.singly();
    queries.everything([](const auto&... arguments) { return exact::evaluate(arguments...); });
}

void beyondRounding() {
    // √(1 + 2⁻⁶⁰) − 1 is 2⁻⁶¹ less an amount far below its ulp. The precisions may be mixed.
    const Sphere<float> ball{{0, 0, 0}, 1};
    const Point<double> point{{1, 0x1p-30, 0}};
    CHECK(!exact::intersects(ball, point));
    CHECK(isNear(exact::distance(ball, point) * 0x1p61, 1));

    // The foot of (1, 0, 0) on the diagonal is at thirds, which no double holds.
    const exact::ClosestCores cores =
        exact::closestCores(Sphere<double>{{1, 0, 0}, 0.25}, Capsule<double>{{0, 0, 0}, {1, 1, 1}, 0.5})
            .value();
    const mpq_class third(1, 3);
    CHECK(cores.pointA == exact::RationalVector{1, 0, 0});
    CHECK(cores.pointB == exact::RationalVector{third, third, third});
    CHECK(cores.distanceSquared == mpq_class(2, 3) && cores.radiusA == 0.25 && cores.radiusB == 0.5);
    CHECK(!exact::closestCores(point, Sphere<double>{{0, 0, 0}, -1}));
}

template <class T>
void precompiledQueries() {
    const Queries<T, T, true> given;
    given.everything([](const auto&... arguments) { return precompiled::evaluate(arguments...); });
    CHECK(precompiled::intersects(given.ray, given.ball) &&
          !precompiled::intersects(given.point, given.ball));
    CHECK(precompiled::intersects(given.point, given.ball, 4.5));
    const ClosestPoints<T> closest = precompiled::closestPoints(given.point, given.ball);
    CHECK(isNear(closest.pointB, {0.6, 0.8, 0}));
    const Hit<T> hit = precompiled::firstHit(given.ray, given.ball).value();
    CHECK(isNear(hit.t, 2) && !precompiled::firstHit(given.ball, given.ray));
}

/// The first such step, or an empty one.
TraceStep stepOf(const Trace& steps, Step wanted) {
    const auto found = std::ranges::find(steps, wanted, &TraceStep::step);
    return found == steps.end() ? TraceStep{} : *found;
}

template <class T>
void traces(Trace (*record)(const AnyShape<T>&, const AnyShape<T>&, const QueryOptions<T>&)) {
    const Queries<T, T, true> given;
    const Trace apart = record(given.segment, given.point, {.tolerance = 5});
    const TraceStep foot = stepOf(apart, Step::Projection);
    CHECK(foot.stage == Stage::Closest && foot.swapped && foot.index == -1);
    CHECK(!foot.isDecision() && foot.relation == Relation::None && foot.values == std::vector{0.625});
    CHECK(foot.wideValues == std::vector{0.625L} && foot.group == 0 && foot.chain == 0);
    CHECK(foot.mover.ofB && !foot.target.ofB);
    const Figure& figure = foot.figure;
    CHECK(figure.kind == FigureKind::Line && isNear(figure.origin, {-2, 0, 0}));
    CHECK(isNear(figure.direction, {8, 0, 0}) && isNear(figure.marks.at(0), {3, 0, 0}));
    const TraceStep within = stepOf(apart, Step::WithinTolerance);
    CHECK(within.stage == Stage::Verdict && within.isDecision() && within.relation == Relation::AtMost);
    CHECK(within.outcome && within.values == std::vector{4.0, 5.0});
    CHECK(stepOf(apart, Step::PointToLine).figure.kind == FigureKind::Segment);

    const Trace through = record(given.ray, given.ground, {});
    const TraceStep parallel = stepOf(through, Step::ParallelToPlane);
    CHECK(parallel.relation == Relation::Equal && !parallel.outcome &&
          parallel.figure.kind == FigureKind::Angle);
    CHECK(isNear(parallel.figure.direction, {0, 0, -1}) && isNear(parallel.figure.second, {0, 0, 1}));
    CHECK(stepOf(through, Step::HitRange).stage == Stage::Hit);
    CHECK(stepOf(through, Step::Depth).stage == Stage::Depth);
    CHECK(stepOf(through, Step::FaceAxis).figure.kind == FigureKind::Axis);

    CHECK(stepOf(record(given.point, given.wall, {}), Step::Height).figure.kind == FigureKind::Plane);
    CHECK(stepOf(record(given.point, given.triangle, {}), Step::InsideEdge).relation == Relation::Less);
}

void stepNames() {
    using enum Step;
    const std::initializer_list<Step> steps{PointToPoint,
                                            NoDirection,
                                            BeforeStart,
                                            PastEnd,
                                            Projection,
                                            PointToLine,
                                            LinesParallel,
                                            LinesNearest,
                                            LineToLine,
                                            ClampToStart,
                                            ClampToEnd,
                                            Height,
                                            ParallelToPlane,
                                            PlaneCrossing,
                                            CornerHeight,
                                            LowestToHighest,
                                            PlanesParallel,
                                            PlanesCross,
                                            NoArea,
                                            TrianglePlane,
                                            InsideEdge,
                                            TriangleEdge,
                                            BoxEdge,
                                            Nearer,
                                            BelowSlab,
                                            AboveSlab,
                                            PointToBox,
                                            ParallelToSlab,
                                            Slab,
                                            SlabsOverlap,
                                            NearestToFaces,
                                            LineToBox,
                                            BoxToBox,
                                            WithinReach,
                                            WithinTolerance,
                                            Distance,
                                            FaceAxis,
                                            EdgeAxis,
                                            FlatAxis,
                                            Separates,
                                            Touches,
                                            HalfSpace,
                                            CollinearRange,
                                            MissesRound,
                                            RoundRange,
                                            NothingLeft,
                                            SinglePoint,
                                            HitRange,
                                            CoresApart,
                                            Shallower,
                                            Depth};
    const std::set<Step> distinct(steps);
    CHECK(distinct.size() == steps.size() && *distinct.rbegin() < Count && stepCount >= steps.size());
}

} // namespace

int main() {
    return run([] {
        exactQueries<float, false>();
        exactQueries<double, false>();
        exactQueries<double, true>();
        beyondRounding();
        precompiledQueries<float>();
        precompiledQueries<double>();
        traces<float>(graze::trace);
        traces<double>(graze::trace);
        traces<double>(exact::trace);
        stepNames();
    });
}
