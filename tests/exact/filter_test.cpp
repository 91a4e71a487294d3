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
    const auto quick = [](const auto& a, const auto& b) { return detail::quickVerdict<float>(a, b); };
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<float>(family, 30)) {
            const auto known = std::visit(quick, a, b).known();
            if (known && known != detail::unfilteredVerdict(convert<double>(a), convert<double>(b), 0)) {
                FAIL(describe(convert<double>(a), convert<double>(b)));
            }
        }
    }
    SUCCEED();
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
