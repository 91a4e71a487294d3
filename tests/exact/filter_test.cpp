// A filter may give up, but what it says must be what the exact stage says.
#include "core/support/expect.hpp"
#include "core/support/fields.hpp"
#include "verdict.hpp"

#include <graze/exact.hpp>
#include <graze/quick/verdict.hpp>
#include <graze/validate.hpp>

#include <cmath>
#include <limits>
#include <thread>

using namespace graze;
using namespace graze::test;

namespace {

void checkStages(const AnyShape<double>& a, const AnyShape<double>& b) {
    const bool truth = detail::unfilteredVerdict(a, b, 0);
    if (detail::filteredVerdict(a, b, 0).value_or(truth) != truth || exact::intersects(a, b) != truth) {
        FAIL(describe(a, b));
    }
}

template <class T>
std::optional<bool> quickVerdictOf(const AnyShape<T>& a, const AnyShape<T>& b) {
    const auto quick = [](const auto& first, const auto& second) {
        return detail::quickVerdict<T>(first, second);
    };
    return std::visit(quick, a, b).known();
}

void checkQuickInFloat(const AnyShape<float>& a, const AnyShape<float>& b) {
    const auto known = quickVerdictOf(a, b);
    if (known && known != detail::unfilteredVerdict(convert<double>(a), convert<double>(b), 0)) {
        FAIL(describe(convert<double>(a), convert<double>(b)));
    }
}

/// Slides b into contact with a, then by 2^exponent either way for each exponent from `lowest` to `highest`.
template <class Check>
void stepThroughContact(const Case<double>& pair, int lowest, int highest, const Check& check) {
    const AnyShape<double> away = moved(pair.b, V(2, -3, 1));
    const auto closest = exact::closestPoints(pair.a, away);
    if (closest.distance < 0.01 || closest.distance > 100) {
        return;
    }
    const V gap = closest.pointA - closest.pointB;
    for (int exponent = lowest; exponent <= highest; exponent += 3) {
        for (const double side : {-1.0, 1.0}) {
            check(pair.a, moved(away, gap * (1 + std::ldexp(side, exponent) / closest.distance)));
        }
    }
}

} // namespace

TEST_CASE("The filters agree with the exact stage on every family") {
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<double>(family, 30)) {
            checkStages(a, b);
        }
    }
    SUCCEED();
}

TEST_CASE("The filters agree with the exact stage where products underflow or overflow") {
    for (const Family family : {Family::General, Family::Grid, Family::Nudged, Family::Touching}) {
        for (const auto& [a, b] : makeCases<double>(family, 2)) {
            // Products of each degree leave the range near ±1024/degree.
            for (int degree = 1; degree <= 8; ++degree) {
                for (const int edge : {-1070, -1022, -970, 1015}) {
                    const double factor = std::ldexp(1.0, edge / degree);
                    if (!validate(scaled(a, factor)) && !validate(scaled(b, factor))) {
                        checkStages(scaled(a, factor), scaled(b, factor));
                    }
                }
            }
        }
    }
    SUCCEED();
}

TEST_CASE("The filters agree with the exact stage where even differences overflow") {
    for (auto [a, b] : makeCases<double>(Family::Grid, 100)) {
        for (AnyShape<double>* shape : {&a, &b}) {
            for (V* position : Fields(*shape).positions) {
                position->x = std::copysign(std::numeric_limits<double>::max(), position->x);
            }
        }
        checkStages(madeValid(a), madeValid(b));
    }
    SUCCEED();
}

TEST_CASE("A quick verdict in float is the exact one, or none") {
    // Float has so few digits that a bound that is too small soon shows.
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<float>(family, 30)) {
            checkQuickInFloat(a, b);
        }
    }
    SUCCEED();
}

TEST_CASE("No filter is wrong on either side of its error bound") {
    const auto inFloat = [](const AnyShape<double>& a, const AnyShape<double>& b) {
        checkQuickInFloat(convert<float>(a), convert<float>(b));
    };
    for (const Family family : {Family::General, Family::Grid, Family::Turned, Family::Thin, Family::Flat}) {
        for (const Case<double>& pair : makeCases<double>(family, 3)) {
            stepThroughContact(pair, -24, -9, inFloat);
            stepThroughContact(pair, -53, -41, checkStages);
        }
    }
    SUCCEED();
}

TEST_CASE("Every pair has a quick test that settles ordinary input") {
    for (const auto& [a, b] : makeCases<double>(Family::General, 30)) {
        INFO(describe(a, b));
        REQUIRE(quickVerdictOf(a, b));
    }
}

TEST_CASE("A quick test settles capsules that stand, lie or have collapsed") {
    for (const double gap : {-0x1p-20, 0x1p-20}) {
        const double z = 1 + gap;
        const std::array<AnyShape<double>, 6> floors{Plane<double>{{0, 0, 1}, 0},
                                                     Line<double>{V(0), {1, 0, 0}},
                                                     Triangle<double>{{-4, -4, 0}, {4, -4, 0}, {0, 4, 0}},
                                                     Aabb<double>{{-4, -4, -1}, {4, 4, 0}},
                                                     Obb<double>{{0, 0, -1}, {4, 4, 1}, {2, 0, 0, 1}},
                                                     Capsule<double>{{-3, 0, -2}, {3, 0, -2}, 2}};
        for (const AnyShape<double>& floor : floors) {
            for (const V& end : {V(0, 0, z + 2), V(1, 0, z), V(9, 0, z), V(0, 0, z)}) {
                const AnyShape<double> capsule = Capsule<double>{{0, 0, z}, end, 1};
                INFO(describe(floor, capsule));
                CHECK(quickVerdictOf(floor, capsule) == (gap < 0));
            }
        }
    }
}

TEST_CASE("Ordinary input never reaches big numbers") {
    for (const auto& [a, b] : makeCases<double>(Family::General, 30)) {
        INFO(describe(a, b));
        REQUIRE(detail::filteredVerdict(a, b, 0));
        REQUIRE(detail::filteredVerdict(a, b, 0.25));
    }
}

TEST_CASE("Threads get the same exact answers as one thread", "[threads]") {
    const auto cases = makeCases<double>(Family::Touching, 3);
    const auto run = [&cases](std::vector<double>& results) {
        for (const auto& [a, b] : cases) {
            results.push_back(exact::evaluate(a, b).closest.distance);
            results.push_back(exact::intersects(a, b) ? 1 : 0);
        }
    };
    std::vector<double> alone;
    run(alone);
    std::array<std::vector<double>, 4> together;
    std::vector<std::thread> threads;
    threads.reserve(together.size());
    for (std::vector<double>& results : together) {
        threads.emplace_back(run, std::ref(results));
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    for (const std::vector<double>& results : together) {
        CHECK(results == alone);
    }
}
