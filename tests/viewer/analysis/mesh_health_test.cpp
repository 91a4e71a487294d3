#include "core/support/meshes.hpp"
#include "support/catch.hpp"

#include "analysis/mesh_health.hpp"

namespace graze::viewer {
namespace {

/// In the order of MeshFlaw, and then of Bend.
std::vector<std::size_t> healthCounts(const test::MeshLists<double>& lists) {
    Progress progress;
    const MeshHealth health = healthOf(lists.mesh(), progress);
    std::vector<std::size_t> counts;
    std::ranges::transform(health.flaws, std::back_inserter(counts), &MeshHealth::Places::size);
    std::ranges::transform(health.bends, std::back_inserter(counts), &MeshHealth::Places::size);
    return counts;
}

TEST_CASE("each flaw of a mesh is counted as its own kind", "[mesh]") {
    using Counts = std::vector<std::size_t>;
    const auto changed = [](const auto& change) {
        test::MeshLists<double> lists = test::cube<double>(0, 1);
        change(lists.points, lists.triangles);
        return healthCounts(lists);
    };
    CHECK(changed([](auto&, auto&) {}) == Counts{0, 0, 0, 0, 0, 12, 6, 0});
    CHECK(changed([](auto&, auto& triangles) { triangles.pop_back(); }) == Counts{3, 0, 0, 0, 0, 10, 5, 0});
    CHECK(changed([](auto&, auto& triangles) { std::swap(triangles[0][0], triangles[0][1]); }) ==
          Counts{0, 0, 1, 0, 0, 10, 5, 0});
    CHECK(changed([](auto&, auto& triangles) { triangles.push_back({0, 1, 1}); }) ==
          Counts{0, 1, 0, 1, 0, 11, 6, 0});
    CHECK(changed([](auto& points, auto& triangles) { // A copy of a point is the same point.
              points.push_back(points[0]);
              triangles[0][0] = 8;
          }) == Counts{0, 0, 0, 0, 0, 12, 6, 0});
    CHECK(changed([](auto& points, auto& triangles) {
              points.insert(points.end(), {{0.7, 0.2, 0.5}, {0.8, 0.2, 2}, {0.7, 0.3, 2}});
              triangles.push_back({8, 9, 10});
          }) == Counts{3, 0, 0, 0, 2, 12, 6, 0});
    CHECK(changed([](auto&, auto& triangles) {
              std::ranges::for_each(triangles, [](auto& corners) { std::swap(corners[0], corners[1]); });
          }) == Counts{0, 0, 0, 0, 0, 0, 6, 12});
    CHECK(healthCounts({{{0, 0, 0}, {3, 3, 1}, {3, 0, 0}, {6, 0, 0}}, {{0, 1, 2}, {1, 0, 3}}})[4] == 2);
}

} // namespace
} // namespace graze::viewer
