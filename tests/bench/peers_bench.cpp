// Races Graze against CGAL and GLM on the same inputs, and checks that their answers agree.
// An argument such as "ray-" keeps to the pairs whose names contain it.
#include "bench/queries/inputs.hpp"
#include "bench/queries/stopwatch.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <limits>
#include <string>

using namespace graze::bench;

namespace {

constexpr std::size_t inputCount = 65536;
constexpr int passes = 7;

struct Result {
    double nanoseconds = std::numeric_limits<double>::infinity(); ///< For one input, in the best pass.
    std::vector<double> answers = std::vector<double>(inputCount);
};

/// Each group's fastest contender. All take turns within a pass, so that they meet the same conditions.
std::vector<Result> race(const std::vector<std::vector<Contender>>& groups) {
    std::vector<Result> results(groups.size());
    std::vector<double> answers(inputCount);
    for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            for (const Contender& contender : groups[i]) {
                const bool slow = pass >= 2 && results[i].nanoseconds > 500;
                if (!contender || slow) {
                    continue;
                }
                const double time = nanosecondsOf([&] { contender(answers); }) / inputCount;
                if (time < results[i].nanoseconds) {
                    results[i] = {time, answers};
                }
            }
        }
    }
    return results;
}

std::size_t differences(const Result& a, const Result& b) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < inputCount; ++i) {
        count += std::abs(a.answers[i] - b.answers[i]) <= 1e-9 * (1 + a.answers[i]) ? 0 : 1;
    }
    return count;
}

/// The ratios of one comparison over all pairs.
struct Ratios {
    const char* title;
    std::vector<std::pair<double, std::string>> all;

    void add(const std::string& pair, const Result& ours, const Result& theirs) {
        all.emplace_back(ours.nanoseconds / theirs.nanoseconds, pair);
    }

    void print() {
        if (all.empty()) {
            return;
        }
        std::ranges::sort(all, std::greater());
        double logs = 0;
        for (const auto& entry : all) {
            logs += std::log(entry.first);
        }
        std::printf("  %-40s %5.2fx, worst", title, std::exp(logs / static_cast<double>(all.size())));
        for (std::size_t i = 0; i < std::min<std::size_t>(3, all.size()); ++i) {
            std::printf(" %s %.2fx", all[i].second.c_str(), all[i].first);
        }
        std::printf("\n");
    }
};

class Table {
public:
    explicit Table(bool nearContact) : nearContact_(nearContact) {
        std::printf(
            "\n%s inputs, in ns a test. Under \"differ\", the inputs on which Epick, Graze's plain test\n"
            "and the plain peer differ from the exact verdict, and on which the distances differ.\n",
            nearContact ? "Near-contact" : "Random");
        std::printf("%-18s %5s %7s %7s %7s %7s %7s %7s   %s\n", "pair", "hits", "exact", "Epick", "plain",
                    "peer", "dist2", "peer", "differ");
    }

    void addRow(std::size_t kindA, std::size_t kindB) {
        const Inputs inputs = (nearContact_ ? nearContactInputs : randomInputs)(kindA, kindB, inputCount);
        std::vector<Contender> plainPeers = cartesianIntersects(inputs);
        plainPeers.push_back(glmIntersects(inputs));
        const std::vector<Result> results = race({{grazeExactIntersects(inputs)},
                                                  epickIntersects(inputs),
                                                  {grazePlainIntersects(inputs)},
                                                  plainPeers,
                                                  {grazePlainDistanceSquared(inputs)},
                                                  {cartesianDistanceSquared(inputs)}});
        const Result& exact = results[0];
        const std::string pair = pairName(kindA, kindB);
        std::printf("%-18s %4.0f%%", pair.c_str(),
                    100.0 * static_cast<double>(std::ranges::count(exact.answers, 1)) / inputCount);
        for (const Result& result : results) {
            std::isinf(result.nanoseconds) ? std::printf("%8s", "-")
                                           : std::printf("%8.1f", result.nanoseconds);
        }
        const std::size_t disputed = differences(exact, results[1]);
        const std::size_t plainErrors = differences(exact, results[2]);
        std::printf("   %zu %zu %zu %zu\n", disputed, plainErrors, differences(exact, results[3]),
                    differences(results[4], results[5]));

        // CGAL 5.5 misses some true crossings of a line and a ray.
        agreed_ = agreed_ && (disputed == 0 || pair == "line-ray") && (nearContact_ || plainErrors == 0);
        exact_.add(pair, exact, results[1]);
        plain_.add(pair, results[2], results[3]);
        price_.add(pair, exact, results[2]);
        if (!std::isinf(results[4].nanoseconds)) {
            distance_.add(pair, results[4], results[5]);
        }
    }

    /// Whether the answers agreed where they should.
    bool finish() {
        std::printf("Geometric means of the time ratios:\n");
        for (Ratios* ratios : {&exact_, &plain_, &distance_, &price_}) {
            ratios->print();
        }
        std::puts(agreed_ ? "The answers agree where they should." : "THE ANSWERS DISAGREE.");
        return agreed_;
    }

private:
    bool nearContact_;
    bool agreed_ = true;
    Ratios exact_{"exact intersects / Epick"};
    Ratios plain_{"plain intersects / fastest plain peer"};
    Ratios distance_{"plain distanceSquared / Simple_cartesian"};
    Ratios price_{"exact intersects / plain intersects"};
};

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): nothing here could recover
    bool agreed = true;
    for (const bool nearContact : {false, true}) {
        Table table(nearContact);
        for (std::size_t a = 0; a < peerKinds; ++a) {
            for (std::size_t b = a; b < peerKinds; ++b) {
                if (argc < 2 || pairName(a, b).find(argv[1]) != std::string::npos) {
                    table.addRow(a, b);
                }
            }
        }
        agreed = table.finish() && agreed;
    }
    return agreed ? 0 : 1;
}
