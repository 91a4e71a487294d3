// Uses the shapes and poses of format 2 as a release had them. Add to this program, but never change what it
// expects.
#include "check.hpp"

#include <graze/exact.hpp>
#include <graze/graze.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

#include <algorithm>

namespace {

using namespace graze;

static_assert(GeneralShape<Hull<float>> && GeneralShape<AnyShape<double>> && !GeneralShape<int>);
static_assert(GeneralPair<Hull<float>, Sphere<double>> && !GeneralPair<Ray<float>, Sphere<float>>);
static_assert(PlainPair<Cone<float>, Ray<float>> && !PlainPair<Cone<float>, Ray<double>>);
static_assert(maxHullPoints == 10'000 && std::variant_size_v<AnyShape<float>> == 10);

const Hull<float> wedge{.points = {{0, 0, 0}, {2, 0, 0}, {0, 0, 2}, {0, 2, 0}}, .radius = 0};
const Halfspace<float> ground{.normal = {0, 1, 0}, .w = 0};
const Cylinder<float> can{.a = {0, -1, 0}, .b = {0, 1, 0}, .radius = 0.5F};
const Cone<float> cone{.apex = {0, 3, 0}, .base = {0, 5, 0}, .radius = 1};

void plainQueries() {
    const Pose<float> pose{.position = {8, 1.5F, 0}, .rotation = {1, 0, 0, 0}, .scale = {1, 2, 1}};
    const Posed<Cylinder<float>, float> placed = posed(can, pose);
    CHECK(placed.shape.radius == 0.5F && placed.pose.position.x == 8 && !validate(placed));
    CHECK(intersects(placed, ground) && !intersects(wedge, cone) && intersects(wedge, cone, 1.5F));
    CHECK(distance(wedge, cone) == 1 && distanceSquared(cone, ground) == 9);
    CHECK(closestPoints(wedge, cone).featureB.kind == FeatureKind::Apex);
    CHECK(closestPoints(wedge, cone).featureA.points[0] == 4);
    CHECK(firstHit(Ray<float>{{0, 9, 0}, {0, -2, 0}}, cone)->t == 2);
    CHECK(penetration(placed, ground)->depth == 0.5F && penetration2D(wedge, ground)->depth == 0);
    CHECK(overlap(wedge, ground)->points.size() == 3 && patch(placed, ground)->kind == OverlapKind::Disc);
    const AnyPosed<float> any(AnyGeometry<float>(can), Pose<float>::fromMatrix(glm::mat4(1)));
    const Evaluation<float> all = evaluate(any, AnyPosed<float>(Point<float>{{3.5F, 5, 0}}));
    CHECK(any.pose->rows && all.closest.featureA.kind == FeatureKind::Rim && !all.patch && !all.certain);
    CHECK(precompiled::closestPoints(any, AnyPosed<float>(cone)).distance == 2);
}

void exactQueries() {
    const Evaluation<double> all = exact::evaluate(can, ground);
    CHECK(all.certain == true && all.penetration->depth == 1 && all.patch->radius == 0.5);
    CHECK(exact::patch(Aabb<double>{{0, -1, 0}, {1, 1, 1}}, Plane<double>{{0, 1, 0}, 1})->points.size() == 4);
    CHECK(exact::distance(convert<double>(wedge), cone) == 1);
    const Ellipsoid<float> egg{.center = {0, 5, 0}, .radii = {1, 2, 3}, .rotation = {1, 0, 0, 0}};
    CHECK(exact::distance(egg, ground) == 3);
    const Trace apart = exact::trace(wedge, cone);
    const Trace meeting = exact::trace(Segment<float>{{0.5F, -1, 0.5F}, {0.5F, 3, 0.25F}}, wedge);
    const auto has = [](const Trace& steps, std::initializer_list<Step> wanted) {
        return std::ranges::all_of(
            wanted, [&](Step step) { return std::ranges::count(steps, step, &TraceStep::step) > 0; });
    };
    CHECK(has(apart, {Step::NearestOnSimplex, Step::SupportPoint, Step::DistanceSettled, Step::CoresMeet,
                      Step::ConvexDistance}));
    CHECK(has(meeting, {Step::NearestFace, Step::FaceSupportPoint, Step::DepthSettled, Step::ConvexHit,
                        Step::ConvexDepth}));
    CHECK(apart.front().figure.kind == FigureKind::Difference && apart.front().choice != 0);
}

} // namespace

int main() {
    return compatibility::run([] {
        plainQueries();
        exactQueries();
    });
}
