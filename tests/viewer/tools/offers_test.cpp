// Everything that the Construct menu offers, on every type of shape.
#include "support/catch.hpp"
#include "support/stride.hpp"

#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "scene/document.hpp"
#include "scene/edits.hpp"
#include "scene/measure.hpp"
#include "scene/measurements.hpp"
#include "scene/shapes/random_parts.hpp"
#include "scene/transform.hpp"
#include "tools/construct/offers.hpp"

#include <graze/exact.hpp>

#include <set>

namespace graze::viewer {
namespace {

/// A follower that is a point lies on its first parent, and any other goes through the points that it
/// follows.
void checkIncidence(const Scene& scene, const Shape& follower) {
    const Rule rule = follower.from->rule;
    for (const ShapeId id : follower.from->parents) {
        const Geometry& parent = scene.find(id)->geometry;
        const bool touches =
            rule == Rule::Intersection ||
            (rule == Rule::Closest || rule == Rule::On ? id == follower.from->parents[0]
                                                       : rule != Rule::Midpoint && isPoint(kindOf(parent)));
        const double size = 1 + std::max(largestCoordinate(parent), largestCoordinate(follower.geometry));
        CHECK((!touches || exact::distance(parent, follower.geometry) <= 1e-5 * size));
    }
}

void checkFollower(const Scene& scene, ShapeId id) {
    const std::string saved = writeScene(scene);
    CAPTURE(saved);
    if (scene.find(id)->undefined.empty()) {
        REQUIRE_FALSE(flawOf(*scene.find(id), scene.dimension));
        checkIncidence(scene, *scene.find(id));
    }
    CHECK(writeScene(readScene({"saved", saved}).scene) == saved);
}

/// Gives the ids of the offers that had a result.
std::vector<std::string_view> tryEveryOffer(const Scene& start, const std::vector<ShapeId>& selection) {
    std::vector<std::string_view> defined;
    for (const Offer& offer : allOffers()) {
        if (!fits(offer, start, selection)) {
            continue;
        }
        CAPTURE(labelOf(offer, start, selection));
        Document document;
        document.reset(start);
        ShapeId made = 0;
        document.edit("Construct", [&](Scene& scene) {
            made = construct(offer, scene, selection, {1, 2, start.dimension - 2});
        });
        checkFollower(document.scene(), made);
        defined.insert(defined.end(), document.scene().find(made)->undefined.empty() ? 1 : 0, offer.id);
        document.edit("Move", [&](Scene& scene) {
            scene.setGeometry(selection[0], translated(scene.find(selection[0])->geometry, {0.3, -0.1, 0}));
        });
        checkFollower(document.scene(), made);
    }
    for (const Measure kind : {Measure::Length, Measure::Angle, Measure::Area}) {
        CHECK(measure(start, {kind, selection}).value_or(Measured{}).value >= 0);
    }
    return defined;
}

TEST_CASE("every offer works on every type of shape, in degenerate places too", "[follow]") {
    testing::Stride stride;
    Random random(7);
    std::set<std::string_view> seen;
    for (const int dimension : {2, 3}) {
        std::vector<std::vector<ShapeKind>> selections{std::vector(3, ShapeKind::Point),
                                                       std::vector(5, ShapeKind::Point)};
        for (const ShapeKind a : shapeKindsFor(dimension)) {
            selections.push_back({a});
            for (const ShapeKind b : shapeKindsFor(dimension)) {
                // These are enough for every offer to be seen.
                const bool isNeeded = isPoint(a) || (a == ShapeKind::Line && b == ShapeKind::Plane);
                if (a <= b && (isNeeded || !stride.skips())) {
                    selections.push_back({a, b});
                }
            }
        }
        for (const std::vector<ShapeKind>& kinds : selections) {
            Scene scene{.precision = random.chance(0.5) ? Precision::Float32 : Precision::Float64,
                        .dimension = dimension};
            RandomParts parts(random, scene.precision, dimension);
            const Vec meeting = parts.point();
            std::vector<ShapeId> selection(kinds.size());
            std::ranges::transform(kinds, selection.begin(), [&](ShapeKind kind) {
                return addShape(scene, parts.through(kind, isPoint(kind) ? parts.point() : meeting));
            });
            std::ranges::copy(tryEveryOffer(scene, selection), std::inserter(seen, seen.end()));
        }
    }
    CHECK(seen.size() == allOffers().size());
}

TEST_CASE("only what fits the selection is offered", "[follow]") {
    const auto offeredFor = [](const std::vector<ShapeKind>& kinds) {
        Scene scene;
        std::vector<ShapeId> selection(kinds.size());
        std::ranges::transform(kinds, selection.begin(),
                               [&](ShapeKind kind) { return addShape(scene, unitGeometry(kind)); });
        std::string ids;
        for (const Offer& offer : allOffers()) {
            ids += fits(offer, scene, selection) ? std::string(offer.id) + ' ' : "";
        }
        return ids;
    };
    using enum ShapeKind;
    CHECK(offeredFor({}).empty());
    CHECK(offeredFor({Point}).empty());
    CHECK(offeredFor({Point, Point}) == "midpoint segment line ray sphere ");
    CHECK(offeredFor({Point, Point, Point}) == "triangle plane ");
    CHECK(offeredFor({Triangle}) == "on on_ab on_bc on_ca plane ");
    CHECK(offeredFor({Point, Triangle}) == "foot closest_other parallel_plane perpendicular_line ");
    CHECK(offeredFor({Line, Plane}) == "closest closest_other intersection ");
    CHECK(offeredFor({Sphere, Aabb}) == "closest closest_other ");
}

} // namespace
} // namespace graze::viewer
