#include "support/catch.hpp"
#include "support/crowd.hpp"

#include "analysis/live_results.hpp"
#include "analysis/phrases.hpp"
#include "formats/scene/scene_read.hpp"
#include "scene/edits.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <algorithm>
#include <set>

using namespace graze;
using namespace graze::viewer;

namespace {

using Pairs = std::multiset<std::pair<ShapeId, ShapeId>>;

Pairs pairsIn(const PairTable& table) {
    Pairs pairs;
    for (const PairRow& row : table.rows()) {
        pairs.emplace(row.a, row.b);
    }
    return pairs;
}

Pairs everyIntersectingPair(const Scene& scene) {
    Pairs pairs;
    for (const ShapePtr& a : scene.shapes) {
        for (const ShapePtr& b : scene.shapes) {
            if (a->id < b->id && exact::intersects(a->geometry, b->geometry)) {
                pairs.emplace(a->id, b->id);
            }
        }
    }
    return pairs;
}

PairReport firstReport(std::string_view json) {
    const Scene scene = readScene({"s", json}).scene;
    return reportOn(scene, scene.shapes[0], scene.shapes[1]);
}

} // namespace

TEST_CASE("the broad phase finds what testing every pair finds, also after edits") {
    const std::uint64_t seed = GENERATE(1, 2, 3);
    Scene scene = crowd(400, 1.6, seed);
    PairTable table;
    table.sync(scene);
    table.advance({}); // An edit may come while the first pass is under way.
    scene.setGeometry(400, translated(scene.find(400)->geometry, {1, 1, 0}));
    scene.setGeometry(1, translated(scene.find(1)->geometry, {0, -2, 1}));
    table.sync(scene);
    table.finish();
    REQUIRE(pairsIn(table).size() > 100);
    CHECK(pairsIn(table) == everyIntersectingPair(scene));

    scene.remove({5, 6, 401});
    addShape(scene, Sphere<double>{Vec(0), 3});
    table.sync(scene);
    table.finish();
    CHECK(pairsIn(table) == everyIntersectingPair(scene));
}

TEST_CASE("the broad phase keeps shapes that only touch") {
    Scene scene;
    for (int i = 0; i < 300; ++i) { // Turned by a quarter, which no matrix of doubles is exactly.
        scene.add({.name = std::to_string(i),
                   .geometry = Obb<double>{{1e6 + 2 * i, 0, 0}, {3, 1, 1}, glm::dquat(1, 0, 0, 1)}});
    }
    PairTable table;
    table.sync(scene);
    table.finish();
    CHECK(table.rows().size() == 299);
}

TEST_CASE("an edit works out only the pairs that it touches") {
    Scene scene = crowd(17, 2);
    PairTable table;
    table.sync(scene);
    table.finish();
    CHECK(table.evaluations() == 190);
    scene.setGeometry(3, unitGeometry(ShapeKind::Triangle));
    renameShape(scene, 4, "renamed");
    table.sync(scene);
    table.finish();
    CHECK(table.evaluations() == 190 + 19);
    CHECK(table.rows().size() == 190);
}

TEST_CASE("the nearest shape in a crowd is the nearest of all") {
    const Scene scene = crowd(300, 4);
    PairTable table;
    table.sync(scene);
    table.finish();
    for (ShapeId id = 1; id < 20; ++id) {
        const auto distanceTo = [&](const ShapePtr& other) {
            return other->id == id
                       ? infinity
                       : precompiled::closestPoints(scene.find(id)->geometry, other->geometry).distance;
        };
        CHECK(distanceTo(scene.find(*table.nearestTo(id))) ==
              distanceTo(*std::ranges::min_element(scene.shapes, {}, distanceTo)));
    }
}

TEST_CASE("cancelled work is marked as incomplete") {
    PairTable table;
    table.sync(crowd(300, 2));
    table.advance({});
    CHECK(table.progress() < 1);
    table.cancel();
    CHECK_FALSE(table.working());
    CHECK_FALSE(table.complete());
}

TEST_CASE("queries come first, then the default pairs in file order, without pairs of backdrops") {
    const Scene scene = readScene({"s", R"({"all_pairs": true, "queries": [{"a": "c", "b": "a"}], "shapes": [
        {"name": "a", "type": "point", "position": [0, 0, 0]}, {"name": "b", "type": "point", "position": [1, 0, 0], "backdrop": true},
        {"name": "c", "type": "point", "position": [2, 0, 0], "backdrop": true}, {"name": "d", "type": "point", "position": [3, 0, 0]}]})"})
                            .scene;
    std::string order;
    forEachQuery(scene, [&](const Query& query) {
        order += scene.find(query.a)->name + scene.find(query.b)->name + ' ';
    });
    CHECK(order == "ca ab ad bd cd ");
}

TEST_CASE("a wrong verdict is put in a sentence") {
    // In float32 the point stays above 2^24 + 1, and the top of the box falls below it.
    const PairReport report = firstReport(R"({"shapes": [{"type": "point", "position": [0, 16777217.5, 0]},
        {"type": "obb", "center": [0, 16777216.75, 0], "half_extents": [9, 0.875, 9], "rotation": {"w": 1, "x": 0, "y": 0, "z": 0}}]})");
    CHECK(disagreements(report) == std::vector<std::string>{"float32 misses: they overlap by 0.12"});
}

TEST_CASE("in 2D a plane shares what its line would") {
    const auto shared = [](std::string_view other) {
        return *firstReport(R"({"dimension": 2, "shapes": [{"type": "plane", "normal": [0, 2], "w": -6}, )" +
                            std::string(other) + "]}")
                    .exact.overlap;
    };
    const Overlap<double> chord = shared(R"({"type": "sphere", "center": [0, 0], "radius": 5})");
    CHECK(chord.kind == OverlapKind::Segment);
    CHECK(glm::abs(chord.points[0]) == Vec(4, 3, 0));
    CHECK(shared(R"({"type": "capsule", "a": [0, 0], "b": [0, 9], "radius": 1})").kind ==
          OverlapKind::Segment);
    CHECK(shared(R"({"type": "plane", "normal": [1, 0], "w": -1})").points == std::vector{Vec(1, 3, 0)});
    CHECK(shared(R"({"type": "plane", "normal": [0, 1], "w": -3})").kind == OverlapKind::Line);
}

TEST_CASE("pairs of backdrop shapes are never tried, and count towards no limit") {
    Scene scene;
    for (int i = 0; i < 6400; ++i) {
        scene.add({.name = std::to_string(i), .geometry = Point<double>{}, .backdrop = true});
    }
    scene.add({.name = "probe", .geometry = Point<double>{}});
    std::size_t queries = 0;
    forEachQuery(scene, [&](const Query&) { ++queries; });
    CHECK(queries == 6400);

    std::vector<Proxy> proxies(100, {{Vec(0), Vec(1)}, true});
    proxies[37].backdrop = false;
    CHECK(BoundsTree(proxies).search(proxies[0]) == std::vector<std::uint32_t>{37});
    CHECK(BoundsTree(proxies).search(proxies[37]).size() == 100);
}

TEST_CASE("a scene with too many pairs to try is refused") {
    Scene scene;
    for (int i = 0; i < 6400; ++i) {
        scene.add({.name = std::to_string(i), .geometry = Point<double>{}});
    }
    CHECK_THROWS_WITH(
        forEachQuery(scene, [](const Query&) {}),
        R"(more pairs have overlapping bounds than the limit of 20000000; list those that matter under "queries")");
}
