// Typed shapes and AnyShape take one route to the kernels, so they give the same bits.
#include "core/support/cases.hpp"
#include "support/catch.hpp"

#include <graze/bridge/message.hpp>
#include <graze/graze.hpp>

namespace graze::test {
namespace {

/// The bytes of each query's answer.
template <class A, class B>
std::vector<std::string> everyAnswer(const A& a, const B& b) {
    using detail::written;
    std::optional<Hit<float>> hit;
    if constexpr (requires { firstHit(a, b); }) {
        hit = firstHit(a, b);
    }
    return {written(intersects(a, b)),      written(intersects(a, b, 0.5F)), written(distance(a, b)),
            written(distanceSquared(a, b)), written(closestPoints(a, b)),    written(hit),
            written(penetration(a, b)),     written(penetration2D(a, b)),    written(overlap(a, b))};
}

TEST_CASE("Every query answers alike for typed shapes and for AnyShape") {
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<float>(family, 3)) {
            const auto typed =
                std::visit([](const auto& x, const auto& y) { return everyAnswer(x, y); }, a, b);
            if (typed != everyAnswer(a, b)) {
                FAIL(describe(convert<double>(a), convert<double>(b)));
            }
        }
    }
}

TEST_CASE("No move parts a typed line from a plane that it crosses at the slightest angle") {
    const Line<float> line{{0, 0, 0}, {1, 1e-30F, 0}};
    const Plane<float> plane{{0, 1e-30F, 1}, 0};
    CHECK(!penetration(line, plane).value().depth);
    CHECK(!penetration(plane, line).value().depth);
    CHECK(!penetration(Plane<float>{{0, 1e-30F, 1e20F}, 0}, Plane<float>{{0, 0, 1}, 0}).value().depth);
}

} // namespace
} // namespace graze::test
