#include "scene/convex_hull.hpp"
#include "scene/measure.hpp"
#include "scene/shapes/shape_type.hpp"
#include "scene/transform.hpp"
#include "support/catch.hpp"

#include <graze/convex.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

TEST_CASE("each type's description fits its own shapes", "[shapes]") {
    for (const ShapeKind kind : allShapeKinds) {
        const ShapeType& type = typeOf(kind);
        INFO(type.names.key);
        CHECK(kindOf(type.sample) == kind);
        CHECK(flawOf(unitGeometry(kind, 2), 2).has_value() == needsSpace(kind));
        CHECK(parseShapeKind(type.names.key) == kind);
        CHECK(solidOf(type.sample).has_value() == (isSolid(kind) && isSimple(kind)));
        CHECK(isFinite(enclosingBounds(type.sample).max) == type.bounded);
        CHECK(displacement(type.sample, translated(type.sample, {0, 2, 0})) == 2);
        Random random(1);
        RandomParts parts(random, Precision::Float64, 3);
        CHECK(kindOf(parts.through(kind, Vec(1))) == kind);
        if (kind == ShapeKind::Mesh) { // It has no fields, and comes from files instead of pasted numbers.
            continue;
        }
        CHECK(type.words.find(" " + std::string(type.names.key) + " ") != std::string_view::npos);
        CHECK(!type.forms.empty());

        // Every number has a field of its own: none is shared or left out.
        Geometry numbered = type.sample;
        double next = 0;
        for (const Field& field : type.fields) {
            for (int i = 0; i < field.size(); ++i) {
                field.component(numbered, i) = ++next;
            }
        }
        const std::size_t list = type.points != nullptr ? sizeof(std::vector<Vec>) : 0;
        std::visit([&](const auto& shape) { CHECK(sizeof(shape) - list == next * sizeof(double)); },
                   numbered.shape);
        CHECK(type.fields.front().get(numbered) == 1);
    }
}

TEST_CASE("views and edits place a shape with a pose where the library has it", "[shapes]") {
    Random random(2);
    for (int round = 0; round < 20; ++round) {
        for (const ShapeKind kind : allShapeKinds) {
            RandomParts parts(random, Precision::Float64, 3);
            Geometry shape = parts.withPose(parts.through(kind, parts.point()));
            shape = rotated(scaled(shape, parts.point(), {2, 3, 0.5}), parts.point(), unit({1, 2, 3}), 1);
            if (flawOf(shape)) { // A matrix cannot scale a radius.
                continue;
            }
            INFO(typeKey(kind) << ' ' << round);
            std::vector<Vec> points = verticesOf(shape);
            points.push_back(kind == ShapeKind::Mesh ? surfaceOf(shape)->pointAt(0) : anchorOf(shape));
            if (const Outline outline = outlineOf(shape);
                const auto* curved = std::get_if<CurvedSolid>(&outline)) {
                for (const Ring& ring : curved->profile) {
                    points.push_back(curved->center +
                                     curved->axes * Vec(ring.along, ring.radius * 0.6, ring.radius * 0.8));
                }
            }
            for (const Vec& point : points) {
                CHECK(distance(posed(Point<double>{point}, Pose<double>{}), shape) <=
                      1e-9 * (1 + largestCoordinate(shape)));
            }
            for (int axis = 0; axis < 3 && !isUnbounded(kind); ++axis) {
                CHECK(enclosingBounds(shape).max[axis] >= supportOf(shape, glm::dmat3(1)[axis])[axis]);
            }
        }
    }
}

TEST_CASE("a hull's faces close around all of its points", "[shapes]") {
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        std::vector<Vec> points(round == 0 ? maxHullPoints : 1 + static_cast<std::size_t>(round) % 40);
        for (Vec& point : points) { // On a small grid many are repeated or coplanar.
            point = Vec{random.fraction(), random.fraction(), round % 3 == 1 ? 0 : random.fraction()} * 4.0;
            point = round % 2 == 0 ? point : axesOf({1, 2, 3, 1.0 * (round % 4)}) * glm::floor(point);
        }
        const ConvexHull hull(points);
        INFO("round " << round);
        CHECK((!hull.faces().empty() || points.size() < 5));
        for (std::size_t i = 0; const ConvexHull::Face& face : hull.faces()) {
            const auto height = [&](const Vec& point) {
                return glm::dot(face.normal, point - points[face.corners[0]]);
            };
            REQUIRE(height(std::ranges::max(points, {}, height)) < 1e-3);
            for (const std::size_t next : face.neighbours) {
                REQUIRE(std::ranges::count(hull.faces()[next].neighbours, i) > 0);
            }
            ++i;
        }
    }
    CHECK(ConvexHull(verticesOf(unitGeometry(ShapeKind::Obb))).edges().size() == 12);
}

TEST_CASE("points and lengths along a segment do not overflow with its direction", "[shapes]") {
    const Geometry vast = Segment<double>{{-1.5e308, 0, 0}, {1.5e308, 0, 0}};
    CHECK(pointAt(vast, 0.5) == Vec(0));
    CHECK(lengthAlong(vast, 0) == 0);
    CHECK(lengthAlong(vast, 0.25) == 0.75e308);
}

} // namespace
} // namespace graze::viewer
