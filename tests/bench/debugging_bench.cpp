// How many cases a hunt judges in a second, and how long a 256x256 map takes, for each built-in subject.
#include "analysis/subjects/built_in.hpp"
#include "tools/hunt/hunt.hpp"
#include "tools/map/live_map.hpp"

#include <fmt/format.h>

#include <ctime>

namespace graze::viewer {
namespace {

constexpr std::uint64_t cases = 55'000;

struct Seconds {
    double clock;
    double processor; ///< Of all cores together. Other programs disturb it less.
};

template <class Work>
Seconds timed(Work work) {
    const auto start = std::chrono::steady_clock::now();
    const std::clock_t ticks = std::clock();
    work();
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            static_cast<double>(std::clock() - ticks) / CLOCKS_PER_SEC};
}

void measure(const FunctionSubject& function, Precision precision) {
    const auto subject = makeFunctionSubject(function);
    HuntPlan plan{.cases = cases};
    for (const KindPair& kinds : function.info.pair ? std::vector{*function.info.pair}
                                                    : pairsTakenBy(function.info, simpleShapeKinds)) {
        plan.models.push_back(huntModel(kinds, precision));
    }
    Progress progress;
    HuntReport report;
    const Seconds hunting = timed([&] { report = hunt(*subject, plan, progress); });
    // The last finding is at the edge of contact, where exact verdicts cost the most.
    const PairCase mildest = report.findings.empty() ? plan.models.front() : report.findings.back().pair;
    const MapPlan around = planMap(mildest, exactAnswers(mildest), {.range = 0});
    const Seconds mapping = timed([&] { mapVerdicts(*subject, around, progress); });
    fmt::print("{:<20}{:<10}{:>12.0f}{:>16.0f}{:>12.3f}{:>16.3f}\n", function.info.name, toString(precision),
               cases / hunting.clock, cases / hunting.processor, mapping.clock, mapping.processor);
}

} // namespace
} // namespace graze::viewer

int main() { // NOLINT(bugprone-exception-escape): a failure should end the benchmark
    using namespace graze::viewer;
    fmt::print("{:<30}{:>12}{:>16}{:>12}{:>16}\n", "subject", "cases/s", "per core-second", "map, s",
               "core-seconds");
    for (const FunctionSubject& function : builtInSubjects()) {
        if (!function.info.precision) {
            measure(function, Precision::Float32);
            measure(function, Precision::Float64);
        }
    }
}
