// The time for everything that the viewer shows of one pair: every answer in float, in double and exactly.
#include "bench/queries/inputs.hpp"
#include "bench/queries/stopwatch.hpp"
#include "core/support/fields.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>
#include <string>

using namespace graze;
using namespace graze::bench;

namespace {

struct Row {
    double worst = 0;        ///< In µs, for the slowest input.
    double mean = 0;         ///< In µs.
    double plainVerdict = 0; ///< In ns, on random inputs.
    double exactVerdict = 0;
    std::string pair;
};

template <class Work>
double bestOfThree(const Work& work) {
    return std::min({nanosecondsOf(work), nanosecondsOf(work), nanosecondsOf(work)});
}

Row measure(std::size_t kindA, std::size_t kindB) {
    constexpr std::size_t count = 100;
    Row row{.pair = pairName(kindA, kindB)};
    for (const Inputs& inputs : {randomInputs(kindA, kindB, count), nearContactInputs(kindA, kindB, count)}) {
        for (const Input& input : inputs) {
            const double time = bestOfThree([&input] {
                precompiled::evaluate(convert<float>(input.a), convert<float>(input.b));
                precompiled::evaluate(input.a, input.b);
                exact::evaluate(input.a, input.b);
            });
            row.worst = std::max(row.worst, time / 1000);
            row.mean += time / 1000 / (2 * count);
        }
    }
    const Inputs many = randomInputs(kindA, kindB, 4096);
    const auto timeOf = [&many](bool (*verdict)(const AnyShape<double>&, const AnyShape<double>&, double)) {
        const auto askAll = [&] {
            for (const Input& input : many) {
                verdict(input.a, input.b, 0);
            }
        };
        return nanosecondsOf(askAll) / static_cast<double>(many.size());
    };
    // They take turns, so that they meet the same conditions.
    row.plainVerdict = row.exactVerdict = std::numeric_limits<double>::infinity();
    for (int pass = 0; pass < 25; ++pass) {
        row.plainVerdict = std::min(row.plainVerdict, timeOf(precompiled::intersects));
        row.exactVerdict = std::min(row.exactVerdict, timeOf(exact::intersects));
    }
    return row;
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): nothing here could recover
    std::vector<Row> rows;
    for (std::size_t a = 0; a < test::kindCount; ++a) {
        for (std::size_t b = a; b < test::kindCount; ++b) {
            rows.push_back(measure(a, b));
        }
    }
    std::ranges::sort(rows, std::greater(), &Row::worst);
    std::printf("Every answer in all three precisions in us, and intersects on AnyShape in ns\n");
    std::printf("%-18s %8s %8s %14s %14s\n", "pair", "mean", "worst", "plain verdict", "exact verdict");
    double logs = 0;
    for (const Row& row : rows) {
        std::printf("%-18s %8.1f %8.1f %14.0f %14.0f\n", row.pair.c_str(), row.mean, row.worst,
                    row.plainVerdict, row.exactVerdict);
        logs += std::log(row.exactVerdict / row.plainVerdict);
    }
    std::printf("Exact verdict / plain verdict, geometric mean of %zu pairs: %.2fx\n", rows.size(),
                std::exp(logs / static_cast<double>(rows.size())));
}
