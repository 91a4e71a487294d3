// Sweeps of spheres, capsules, boxes and hulls, beside Bullet's three convex casts in double.
#include "bench/queries/stopwatch.hpp"

#include <graze/exact.hpp>
#include <graze/motion.hpp>

#include <BulletCollision/NarrowPhaseCollision/btContinuousConvexCollision.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkConvexCast.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btSubSimplexConvexCast.h>
#include <btBulletCollisionCommon.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <random>

using namespace graze;

namespace {

using Vec = Vec3<double>;

btVector3 forBullet(const Vec& v) {
    return {v.x, v.y, v.z};
}

struct Body {
    AnyPosed<double> own;
    std::shared_ptr<btConvexShape> peer;
    btTransform from;
    btTransform to;
};

Body bodyOf(std::string_view kind, std::mt19937& random, const Vec& place, const Vec& way) {
    std::normal_distribution<double> normal;
    const auto scattered = [&] { return Vec{normal(random), normal(random), normal(random)}; };
    const glm::dquat q = glm::normalize(glm::dquat(normal(random), scattered()));
    Body body;
    if (kind == "spheres") {
        body = {Sphere<double>{place, 0.75}, std::make_shared<btSphereShape>(0.75)};
    } else if (kind == "capsules") {
        const Vec half = q * Vec(0, 0.75, 0);
        body = {Capsule<double>{place - half, place + half, 0.5}, std::make_shared<btCapsuleShape>(0.5, 1.5)};
    } else if (kind == "boxes") {
        body = {Obb<double>{place, {0.5, 0.75, 1}, q}, std::make_shared<btBoxShape>(btVector3(0.5, 0.75, 1))};
        body.peer->setMargin(0);
    } else {
        std::vector<Vec> points(32);
        std::ranges::generate(points, [&] { return glm::normalize(scattered()); });
        body = {posed(Hull<double>{points}, Pose<double>{place, q}),
                std::make_shared<btConvexHullShape>(&points[0].x, static_cast<int>(points.size()),
                                                    static_cast<int>(sizeof(Vec)))};
        body.peer->setMargin(0);
    }
    body.own.motion = {way};
    body.from = btTransform(btQuaternion(q.x, q.y, q.z, q.w), forBullet(place));
    body.to = btTransform(body.from.getBasis(), forBullet(place + way));
    return body;
}

/// The time of impact, or 2.
using Caster = std::function<double(const Body&, const Body&)>;

template <class Cast, class... More>
double bulletCast(const Body& a, const Body& b, More*... more) {
    btVoronoiSimplexSolver simplex;
    btConvexCast::CastResult result;
    result.m_fraction = 1;
    return Cast(a.peer.get(), b.peer.get(), &simplex, more...)
                       .calcTimeOfImpact(a.from, a.to, b.from, b.to, result) &&
                   result.m_fraction <= 1
               ? result.m_fraction
               : 2;
}

void compare(std::string_view kind) {
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    std::vector<std::array<Body, 2>> pairs;
    std::vector<double> truth;
    while (pairs.size() < 2000) {
        const Vec start = glm::normalize(Vec{normal(random), normal(random), normal(random)}) * 5.0;
        const Vec aim{normal(random), normal(random), normal(random)};
        pairs.push_back(
            {bodyOf(kind, random, Vec(0), Vec(0)), bodyOf(kind, random, start, (aim * 1.3 - start) * 2.0)});
        truth.push_back(exact::firstImpact(pairs.back()[0].own, pairs.back()[1].own, {false})
                            .value_or(Impact<double>{2})
                            .t);
    }
    btGjkEpaPenetrationDepthSolver epa;
    const std::vector<std::pair<std::string_view, Caster>> casters{
        {"Graze, plain",
         [](const Body& a, const Body& b) {
             return firstImpact(a.own, b.own, {false}).value_or(Impact<double>{2}).t;
         }},
        {"Graze, exact verdict",
         [](const Body& a, const Body& b) { return exact::everTouch(a.own, b.own) ? -1 : 2; }},
        {"Bullet, subsimplex", bulletCast<btSubsimplexConvexCast>},
        {"Bullet, GJK", bulletCast<btGjkConvexCast>},
        {"Bullet, continuous",
         [&](const Body& a, const Body& b) { return bulletCast<btContinuousConvexCollision>(a, b, &epa); }}};
    std::vector<double> times(casters.size(), 1e300);
    std::vector<std::vector<double>> answers(casters.size(), truth);
    for (std::size_t turn = 0; turn < 9 * casters.size(); ++turn) {
        const std::size_t c = turn % casters.size();
        times[c] = std::min(times[c], bench::nanosecondsOf([&] {
                                for (std::size_t i = 0; i < pairs.size(); ++i) {
                                    answers[c][i] = casters[c].second(pairs[i][0], pairs[i][1]);
                                }
                            }));
    }
    fmt::print("{}, {} of {} hit\n", kind, std::ranges::count_if(truth, [](double t) { return t <= 1; }),
               pairs.size());
    for (std::size_t c = 0; c < casters.size(); ++c) {
        int wrong = 0;
        double worst = 0;
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            wrong += (answers[c][i] <= 1) != (truth[i] <= 1) ? 1 : 0;
            worst = answers[c][i] >= 0 && std::max(answers[c][i], truth[i]) <= 1
                        ? std::max(worst, std::abs(answers[c][i] - truth[i]))
                        : worst;
        }
        fmt::print("  {:<22}{:>7.0f} ns {:>6.2f}x of plain, {:>3} wrong verdicts, t off by up to {:.1e}\n",
                   casters[c].first, times[c] / static_cast<double>(pairs.size()), times[c] / times[0], wrong,
                   worst);
    }
}

} // namespace

int main() {
    for (const std::string_view kind : {"spheres", "capsules", "boxes", "hulls of 32 points"}) {
        compare(kind);
    }
}
