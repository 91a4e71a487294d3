// A mesh's answers are those of its triangles, taken one by one.
#include "core/support/convex_cases.hpp"
#include "core/support/meshes.hpp"
#include "support/catch.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>
#include <graze/validate.hpp>

#include <glm/geometric.hpp>

namespace graze::test {
namespace {

std::vector<AnyPosed<double>> trianglesOrWhole(const AnyPosed<double>& shape) {
    const auto* mesh = std::get_if<Mesh<double>>(&shape.shape);
    std::vector<AnyPosed<double>> pieces(mesh == nullptr ? 1 : 0, shape);
    for (std::size_t i = 0; mesh != nullptr && i < mesh->triangles().size(); ++i) {
        pieces.emplace_back(mesh->triangle(i), shape.pose);
    }
    return pieces;
}

struct OneByOne {
    std::vector<std::array<std::size_t, 2>> met;
    double distance = std::numeric_limits<double>::infinity();
    double depth = 0;
    std::optional<double> t;
};

/// Without a tree. Only a pair that is within a thousandth of the best so far is measured exactly.
OneByOne oneByOne(const AnyPosed<double>& a, const AnyPosed<double>& b) {
    OneByOne found;
    const std::vector<AnyPosed<double>> first = trianglesOrWhole(a);
    const std::vector<AnyPosed<double>> second = trianglesOrWhole(b);
    std::vector<std::pair<double, std::array<std::size_t, 2>>> near;
    for (std::size_t i = 0; i < first.size() * second.size(); ++i) {
        const std::array pair{i / second.size(), i % second.size()};
        near.emplace_back(precompiled::closestPoints(first[pair[0]], second[pair[1]]).distance, pair);
    }
    const double least = std::ranges::min(near).first;
    for (const auto& [distance, pair] : near) {
        if (distance > least + 1e-3) {
            continue;
        }
        const Evaluation<double> all = exact::evaluate(first[pair[0]], second[pair[1]]);
        found.distance = std::min(found.distance, all.closest.distance);
        if (all.intersects) {
            found.met.push_back(pair);
            found.depth = std::max(found.depth, all.penetration->depth.value());
            found.t =
                all.hit ? std::optional(std::min(found.t.value_or(all.hit->t), all.hit->t)) : std::nullopt;
        }
    }
    return found;
}

void checkAgainstOneByOne(const AnyPosed<double>& a, const AnyPosed<double>& b) {
    const OneByOne wanted = oneByOne(a, b);
    const Evaluation<double> all = exact::evaluate(a, b);
    std::vector<std::array<std::size_t, 2>> met;
    met.reserve(all.contacts.size());
    for (const Contact<double>& contact : all.contacts) {
        met.push_back({contact.triangleA.value_or(0), contact.triangleB.value_or(0)});
    }
    CHECK(met == wanted.met);
    CHECK(all.intersects == !wanted.met.empty());
    CHECK(exact::intersects(a, b) == all.intersects);
    CHECK(all.closest.distance == wanted.distance);
    CHECK((all.penetration ? all.penetration->depth.value() : 0) == wanted.depth);
    for (const auto& hit : {all.hit, exact::firstHit(a, b)}) {
        CHECK((hit ? std::optional(hit->t) : std::nullopt) == wanted.t);
    }
    CHECK(precompiled::closestPoints(a, b).distance == Approx(wanted.distance).margin(1e-7));
    CHECK(precompiled::closestPoints(convert<float>(a), convert<float>(b)).distance ==
          Approx(wanted.distance).margin(2e-3));
}

const Pose<double> askew{{0.5, -0.25, 0.125}, {3, 1, -2, 1}, {1, 1.5, -0.75}};

TEST_CASE("The tree finds what the triangles give one by one, for every other shape", "[mesh]") {
    std::mt19937 random(14);
    const Mesh<double> ring = bumpyRing<double>(6).mesh();
    for (std::size_t kind = 0; kind < convexKindCount; ++kind) {
        for (int round = 0; round < 3; ++round) {
            INFO("type " << kind << ", round " << round);
            const AnyPosed<double> other =
                movedBy(randomConvex(kind, random, round == 0, round == 2), {round * 2, 0, 0});
            const AnyPosed<double> mesh(ring, round == 1 ? std::optional(askew) : std::nullopt);
            round == 2 ? checkAgainstOneByOne(mesh, other) : checkAgainstOneByOne(other, mesh);
        }
    }
    for (const double x : {0.5, 4.5, 9.0}) {
        checkAgainstOneByOne(movedBy(AnyPosed<double>(cube<double>(-1, 1).mesh(), askew), {x, 0, 0}), ring);
    }
}

TEST_CASE("The tree of a large mesh misses no triangle", "[mesh]") {
    const Mesh<double> ring = bumpyRing<double>(100).mesh();
    checkAgainstOneByOne(Ray<double>{{5, 0.1, 0.2}, {-1, 0, 0}}, ring);
    checkAgainstOneByOne(Point<double>{{0.1, 3, 0.2}}, ring);
    checkAgainstOneByOne(Capsule<double>{{2, 0.6, 0}, {3, 1, 1}, 0.1}, ring);
}

TEST_CASE("No ray from inside slips through an edge or a vertex", "[mesh]") {
    const MeshLists<double> lists = bumpyRing<double>(24);
    const Mesh<double> ring = lists.mesh();
    int missed = 0;
    for (const auto& [a, b, c] : lists.triangles) {
        for (const Vec3<double>& aim : {lists.points[a], (lists.points[a] + lists.points[b]) / 2.0}) {
            const Vec3<double> origin(Vec3<float>(glm::normalize(aim * Vec3<double>(1, 0, 1)) * 2.0));
            missed += exact::firstHit(Ray<double>{origin, aim - origin}, ring) ? 0 : 1;
        }
    }
    CHECK(missed == 0);
}

/// Van Oosterom and Strackee, The Solid Angle of a Plane Triangle (1983).
double windingNumber(const MeshLists<double>& lists, const Vec3<double>& point) {
    double angle = 0;
    for (const auto& [i, j, k] : lists.triangles) {
        const Vec3<double> a = glm::normalize(lists.points[i] - point);
        const Vec3<double> b = glm::normalize(lists.points[j] - point);
        const Vec3<double> c = glm::normalize(lists.points[k] - point);
        angle += 2 * std::atan2(glm::dot(a, glm::cross(b, c)),
                                1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
    }
    return angle / (4 * std::numbers::pi);
}

TEST_CASE("A solid mesh holds the points that it winds around", "[mesh]") {
    const MeshLists<double> lists = bumpyRing<double>(12);
    const AnyPosed<double> ring = lists.mesh(true);
    std::mt19937 random(3);
    std::uniform_real_distribution<double> within(-1, 1);
    int inside = 0;
    for (int i = 0; i < 120; ++i) {
        const Vec3<double> place(3 * within(random), 0.7 * within(random), 3 * within(random));
        const AnyPosed<double> point = Point<double>{place};
        const bool wanted = std::abs(windingNumber(lists, place)) > 0.5;
        const double toSurface = exact::distance(point, lists.mesh());
        CHECK(exact::evaluate(point, ring).signedDistance == (wanted ? -toSurface : toSurface));
        CHECK(precompiled::intersects(convert<float>(point), convert<float>(ring)) == wanted);
        inside += wanted ? 1 : 0;
    }
    CHECK(inside > 15);
}

TEST_CASE("A test ray that grazes an edge is not counted", "[mesh]") {
    // The first ray that is tried from the origin, in whole numbers. Each tetrahedron has a corner on it.
    std::uint32_t state = 1;
    const auto next = [&] {
        return static_cast<int>((state = state * 1664525U + 1013904223U) >> 8U) - (1 << 23);
    };
    const Vec3<double> d{next(), next(), next()};
    const Vec3<double> u(d.y, -d.x, 0);
    const Vec3<double> v(d.z, 0, -d.x);
    const std::vector<Mesh<double>::Indices> faces{{0, 1, 2}, {0, 2, 3}, {0, 3, 1}, {1, 3, 2}};
    const Point<double> origin{{0, 0, 0}};
    CHECK(exact::intersects(origin, Mesh<double>({d, u - d, v - d, -u - v - d}, faces, true)));
    CHECK_FALSE(exact::intersects(origin, Mesh<double>({d, d + u, d + u + v, 2.0 * d + u}, faces, true)));
}

TEST_CASE("What lies inside a solid mesh meets it without meeting a triangle", "[mesh]") {
    const Mesh<double> crate = cube<double>(-2, 2).mesh(true);
    const Sphere<double> ball{{0, 0, 0}, 1};
    const Evaluation<double> all = exact::evaluate(ball, crate);
    CHECK((all.intersects && all.closest.distance == 0 && all.contacts.empty() && !all.penetration));
    CHECK(exact::trace(ball, crate).empty());
    CHECK(exact::distance(ball, cube<double>(-2, 2).mesh()) == 1);
    CHECK(exact::intersects(crate, cube<double>(-1, 1).mesh()));
    CHECK_FALSE(exact::intersects(cube<double>(-2, 2).mesh(), cube<double>(-1, 1).mesh(true)));
    CHECK(exact::evaluate(Point<double>{{2, 0, 0}}, crate).signedDistance == 0);

    const auto stretch = [&](const auto& linear) {
        const Hit<double> hit = exact::evaluate(linear, crate).hit.value();
        CHECK(exact::firstHit(linear, crate).value().t == hit.t);
        return std::array{hit.t, hit.exit.value()};
    };
    CHECK(stretch(Ray<double>{{0, 0, 0}, {1, 0, 0}}) == std::array{0.0, 2.0});
    CHECK(stretch(Line<double>{{0, 0, 0}, {1, 0, 0}}) == std::array{-2.0, 2.0});
    CHECK(stretch(Segment<double>{{-4, 0, 0}, {0, 0, 0}}) == std::array{0.5, 1.0});
    CHECK(stretch(Segment<double>{{-1, 0, 0}, {0, 0, 0}}) == std::array{0.0, 1.0});
}

TEST_CASE("A mesh's answers scale by powers of two, and name its triangles", "[mesh]") {
    for (const double unit : {1.0, 0x1p-600, 0x1p600}) {
        const Mesh<double> crate = cube<double>(0, unit).mesh(true);
        const ClosestPoints<double> closest =
            exact::closestPoints(Point<double>{Vec3<double>(0.75, 0.25, 3) * unit}, crate);
        CHECK(closest.distance == 2 * unit);
        CHECK(toString(closest.featureB) == "face of triangle 2");
        const Evaluation<double> all =
            exact::evaluate(Ray<double>{Vec3<double>(0.5, 0.5, 3) * unit, {0, 0, -unit}}, crate);
        CHECK((all.hit->t == 2 && all.contacts.size() == 4));
    }
}

TEST_CASE("An invalid mesh names its fault, and meets nothing", "[mesh]") {
    const auto causeOf = [](const MeshLists<double>& lists, bool solid) {
        const Mesh<double> mesh = lists.mesh(solid);
        CHECK(!exact::intersects(mesh, mesh));
        CHECK(!precompiled::intersects(AnyPosed<double>(mesh), AnyPosed<double>(mesh)));
        return std::string(validate(mesh).value().cause);
    };
    MeshLists<double> lists = cube<double>(0, 1);
    lists.triangles.pop_back();
    CHECK(causeOf(lists, true) ==
          "a solid mesh must be closed, but the edge from point 1 to point 5 of triangle 4 is open");
    lists.triangles[3][1] = 8;
    CHECK(causeOf(lists, false) == "triangle 3 uses point 8, but there are only 8, numbered from 0");
    lists.points[6].y = std::nan("");
    CHECK(causeOf(lists, false) == "point 6 is not finite");
    CHECK(causeOf({}, false) == "a mesh needs at least one triangle");
}

} // namespace
} // namespace graze::test
