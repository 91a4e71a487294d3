// A browser runs hunts and maps in the shortest turns, and must find what a desktop finds.
#include "support/catch.hpp"
#include "tools/hunt/hunt.hpp"
#include "tools/map/verdict_map.hpp"

namespace graze::viewer {
namespace {

template <class TakeTurn>
auto afterAllTurns(const TakeTurn& takeTurn, std::size_t& turns) {
    for (turns = 1;; ++turns) {
        if (auto result = takeTurn()) {
            return *result;
        }
    }
}

TEST_CASE("the length of a turn changes no finding of a hunt") {
    const auto subject = makeSubject({"slab"});
    const HuntPlan plan{.models = {huntModel({ShapeKind::Ray, ShapeKind::Aabb}, Precision::Float32)},
                        .cases = 1500};
    Progress progress;
    std::size_t turns = 0;
    const HuntReport report = afterAllTurns(huntInTurns(*subject, plan, progress, {}, 1), turns);
    CHECK(turns > plan.cases);
    REQUIRE_FALSE(report.findings.empty());
    CHECK(recordingOf(report, subject->info()) ==
          recordingOf(hunt(*subject, plan, progress), subject->info()));
}

TEST_CASE("the length of a turn changes no cell of a map") {
    const auto subject = makeSubject({"slab"});
    const PairCase pair{Ray<double>{{-1, 1, 1}, {1, 0, 0}}, Aabb<double>{{0, 1, 1}, {2, 2, 2}},
                        Precision::Float32};
    const MapPlan plan{pair, numbersOf(pair)[1], numbersOf(pair)[2], 21};
    Progress progress;
    Mapper mapper(*subject, plan, 1);
    std::size_t turns = 0;
    const VerdictMap map = afterAllTurns([&] { return mapper.takeTurn(progress); }, turns);
    CHECK(turns > 1);
    CHECK(map.wrong() > 0);
    CHECK(map.count(Cell::Skipped) == 0);
    CHECK(map.cells == mapVerdicts(*subject, plan, progress).cells);
}

} // namespace
} // namespace graze::viewer
