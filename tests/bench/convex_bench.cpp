// Races Graze's GJK and EPA against FCL's and Bullet's, all in double, and times what exactness costs.
#include "analysis/pair_report.hpp"
#include "bench/convex/contender.hpp"
#include "bench/queries/stopwatch.hpp"
#include "tools/hunt/cases.hpp"
#include "tools/precise/remarks.hpp"

#include <graze/convex.hpp>
#include <graze/exact.hpp>

#include <algorithm>
#include <cstdio>
#include <random>

using namespace graze;
using namespace graze::bench;

namespace {

constexpr std::size_t pairCount = 200;
constexpr int passes = 7;

enum class Stance : std::uint8_t { Apart, Overlapping, Random, NearContact };

/// With no points it is a cylinder. A hull's points lie on an ellipsoid, so that all are corners.
AnyPosed<double> randomShape(std::size_t points, std::mt19937& random) {
    std::normal_distribution<double> normal;
    std::uniform_real_distribution<double> size(0.5, 1);
    const auto vector = [&] { return Vec3<double>{normal(random), normal(random), normal(random)}; };
    const Vec3<double> radii{size(random), size(random), size(random)};
    Hull<double> hull;
    std::generate_n(std::back_inserter(hull.points), points,
                    [&] { return radii * glm::normalize(vector()); });
    const Pose<double> pose{vector() * 0.8, glm::normalize(glm::dquat{normal(random), vector()})};
    return {points == 0 ? AnyGeometry<double>(Cylinder<double>{{0, 0, -radii.z}, {0, 0, radii.z}, radii.x})
                        : hull,
            pose};
}

ConvexPairs randomPairs(std::size_t points, Stance stance) {
    std::mt19937 random(1);
    ConvexPairs pairs;
    while (pairs.size() < pairCount) {
        std::array pair{randomShape(points, random), randomShape(points, random)};
        const ClosestPoints<double> closest = closestPoints(pair[0], pair[1]);
        if (stance == Stance::NearContact) { // Slid together until only rounding is left.
            pair[1].pose->position += closest.pointA - closest.pointB;
        }
        if (stance == Stance::Random || (closest.distance == 0) == (stance == Stance::Overlapping)) {
            pairs.push_back(pair);
        }
    }
    return pairs;
}

/// The nanoseconds that each takes for a pair, in its best pass. They take turns within a pass.
std::vector<double> race(const std::vector<ConvexContender>& contenders) {
    std::vector<double> times(contenders.size(), std::numeric_limits<double>::infinity());
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t k = 0; k < contenders.size(); ++k) {
            const auto all = [&] {
                for (std::size_t i = 0; i < pairCount; ++i) {
                    contenders[k].answer(i);
                }
            };
            const bool slow = pass >= 2 && times[k] > 2e5;
            times[k] = slow ? times[k] : std::min(times[k], nanosecondsOf(all) / pairCount);
        }
    }
    return times;
}

std::string nameOf(std::size_t points) {
    return points == 0 ? "cylinders" : "hulls of " + std::to_string(points);
}

void racePeers(std::size_t points, bool depth) {
    const ConvexPairs pairs = randomPairs(points, depth ? Stance::Overlapping : Stance::Apart);
    std::vector<ConvexContender> contenders{{"Graze", [&](std::size_t i) {
                                                 return depth ? *penetration(pairs[i][0], pairs[i][1])->depth
                                                              : distance(pairs[i][0], pairs[i][1]);
                                             }}};
    std::ranges::move(fclContenders(pairs, depth), std::back_inserter(contenders));
    std::ranges::move(bulletContenders(pairs, depth), std::back_inserter(contenders));
    const std::vector<double> times = race(contenders);
    std::vector<double> errors(contenders.size());
    for (std::size_t i = 0; i < pairCount; ++i) {
        const double truth = viewer::gapOrDepth(exact::evaluate(pairs[i][0], pairs[i][1]));
        for (std::size_t k = 0; k < contenders.size(); ++k) {
            errors[k] = std::max(errors[k], std::abs(contenders[k].answer(i) - truth));
        }
    }
    std::printf("%s of %s: %.2fx the fastest peer\n", depth ? "Depth" : "Distance", nameOf(points).c_str(),
                times[0] / *std::min_element(times.begin() + 1, times.end()));
    for (std::size_t k = 0; k < contenders.size(); ++k) {
        std::printf("  %-18s %9.0f ns, worst error %.1e\n", contenders[k].name.c_str(), times[k], errors[k]);
    }
}

void raceVerdicts(std::size_t points, Stance stance) {
    const ConvexPairs pairs = randomPairs(points, stance);
    const std::vector<double> times =
        race({{"", [&](std::size_t i) { return exact::intersects(pairs[i][0], pairs[i][1]) ? 1.0 : 0.0; }},
              {"", [&](std::size_t i) { return intersects(pairs[i][0], pairs[i][1]) ? 1.0 : 0.0; }}});
    std::printf("Exact verdict on %s, %s: %.0f ns, %.2fx the plain one\n", nameOf(points).c_str(),
                stance == Stance::Random ? "random" : "near contact", times[0], times[0] / times[1]);
}

/// All that the Results tab works out for a pair, against a frame at 30 a second.
void timeResults(const std::string& name, const ConvexPairs& pairs) {
    std::vector<double> times;
    for (const auto& [a, b] : pairs) {
        viewer::Scene scene;
        scene.add({.name = "a", .geometry = a});
        scene.add({.name = "b", .geometry = b});
        times.push_back(nanosecondsOf([&] {
                            const viewer::PairReport report =
                                viewer::reportOn(scene, scene.shapes[0], scene.shapes[1]);
                            viewer::remarksOn(report);
                            viewer::closedFormsOf(report.pair);
                        }) *
                        30e-9);
    }
    std::ranges::sort(times);
    std::printf("Results for %s, in frames: median %.3f, 99th percentile %.2f, worst %.2f\n", name.c_str(),
                times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

ConvexPairs awkwardCurvedPairs() {
    using namespace viewer;
    Random random(1);
    ConvexPairs pairs;
    for (const ShapeKind a : allShapeKinds) {
        for (const ShapeKind b : allShapeKinds) {
            for (int i = 0; i < 20 && isCurved(b); ++i) {
                PairCase model{unitGeometry(a), unitGeometry(b)};
                model.b.pose = i % 2 == 0 ? std::optional(Pose<double>{}) : std::nullopt;
                const PairCase pair = anyCase(model, random);
                pairs.push_back({pair.a, pair.b});
            }
        }
    }
    return pairs;
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): nothing here could recover
    for (const bool depth : {false, true}) {
        for (const std::size_t points : {8, 32, 256, 0}) {
            racePeers(points, depth);
        }
    }
    for (const Stance stance : {Stance::Random, Stance::NearContact}) {
        for (const std::size_t points : {8, 32, 256}) {
            raceVerdicts(points, stance);
        }
    }
    for (const std::size_t points : {64, 0}) {
        timeResults(nameOf(points), randomPairs(points, Stance::Random));
    }
    timeResults("a hunt's cases of every curved pair", awkwardCurvedPairs());
}
