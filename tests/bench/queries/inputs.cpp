#include "inputs.hpp"

#include "core/support/fields.hpp"

#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <algorithm>
#include <cmath>
#include <random>

namespace graze::bench {
namespace {

using V = Vec3<double>;
using Any = AnyShape<double>;

constexpr std::size_t point = indexOf<Point<double>>();
constexpr std::size_t line = indexOf<Line<double>>();
constexpr std::size_t segment = indexOf<Segment<double>>();
constexpr std::size_t plane = indexOf<Plane<double>>();
constexpr std::size_t triangle = indexOf<Triangle<double>>();

/// CGAL's spheres are surfaces, which mean the same as solids unless one holds the whole other shape.
bool isSwallowed(Any shape, const Any& by) {
    const auto* sphere = std::get_if<Sphere<double>>(&by);
    if (sphere == nullptr || shape.index() == point || test::isUnbounded(shape)) {
        return false;
    }
    const test::Fields fields(shape);
    const double room = sphere->radius - (fields.lengths.empty() ? 0 : *fields.lengths[0]);
    return std::ranges::all_of(fields.positions,
                               [&](const V* p) { return glm::distance(*p, sphere->center) <= room; });
}

/// CGAL stores a ray as two points. This makes their difference exact.
Any asCgalStoresIt(Any shape) {
    if (auto* ray = std::get_if<Ray<double>>(&shape)) {
        for (int i = 0; i < 3; ++i) {
            ray->origin[i] = std::ldexp(std::round(std::ldexp(ray->origin[i], 50)), -50);
        }
    }
    return shape;
}

class InputMaker {
public:
    InputMaker(std::size_t kindA, std::size_t kindB) : a_(kindA), b_(kindB), engine_(10 * kindA + kindB) {}

    Input random() {
        const bool hit = engine_() % 2 == 0;
        step_ = meetRarely() || missRarely() ? 0x1p-10 : fineStep;
        while (true) {
            const V common = vector();
            Input input{through(a_, common), through(b_, hit && meetRarely() ? common : vector())};
            if (!hit && missRarely()) {
                makeParallel(input);
            }
            if (exact::intersects(input.a, input.b) == hit && !isSwallowed(input.a, input.b) &&
                !isSwallowed(input.b, input.a)) {
                return input;
            }
        }
    }

    Input nearContact() {
        step_ = fineStep;
        while (true) {
            Input input{through(a_, vector()), through(b_, vector())};
            if (missRarely()) {
                makeParallel(input);
                return input;
            }
            const auto closest = precompiled::closestPoints(input.a, input.b);
            if (closest.distance > 0) {
                const V jitter = vector() * 0x1p-52;
                return {input.a,
                        asCgalStoresIt(test::moved(input.b, closest.pointA - closest.pointB + jitter))};
            }
        }
    }

private:
    static constexpr double fineStep = 0x1p-50;

    bool meetRarely() const { return b_ <= segment || (a_ == point && b_ <= triangle); }
    bool missRarely() const { return b_ == plane && (a_ == line || a_ == plane); }

    double number(double step) {
        return std::round(std::uniform_real_distribution(-1.0, 1.0)(engine_) / step) * step;
    }
    V vector() { return {number(step_), number(step_), number(step_)}; }
    /// Short enough for its square, which is what CGAL stores, to be exact.
    double radius() { return std::abs(number(0x1p-26)); }

    /// A shape that holds p. Those without volume hold it exactly if the step is coarse.
    Any through(std::size_t kind, const V& p) {
        const V u = vector();
        const V v = vector();
        const V extent = glm::abs(u) / 2.0;
        const std::array<Any, 10> shapes{Point<double>{p},
                                         Line<double>{p - u, u},
                                         Ray<double>{p - u, u},
                                         Segment<double>{p - u, p + u},
                                         Plane<double>{u, -glm::dot(u, p)},
                                         Triangle<double>{p + u, p + v, p - u - v},
                                         Sphere<double>{p, radius()},
                                         Aabb<double>{p - extent, p + extent},
                                         Obb<double>{p, extent, {number(step_), v}},
                                         Capsule<double>{p - u, p + u, radius() / 2}};
        return shapes.at(kind);
    }

    void makeParallel(Input& input) {
        V& normal = std::get<Plane<double>>(input.b).normal;
        if (auto* first = std::get_if<Line<double>>(&input.a)) {
            first->direction = glm::cross(normal, first->direction);
        } else {
            normal = std::get<Plane<double>>(input.a).normal * (2 + number(step_));
        }
    }

    std::size_t a_;
    std::size_t b_;
    std::mt19937_64 engine_;
    double step_ = fineStep;
};

Inputs generate(InputMaker maker, Input (InputMaker::*next)(), std::size_t count) {
    Inputs inputs(count);
    std::ranges::generate(inputs, [&] { return (maker.*next)(); });
    return inputs;
}

} // namespace

Inputs randomInputs(std::size_t kindA, std::size_t kindB, std::size_t count) {
    return generate({kindA, kindB}, &InputMaker::random, count);
}

Inputs nearContactInputs(std::size_t kindA, std::size_t kindB, std::size_t count) {
    return generate({kindA, kindB}, &InputMaker::nearContact, count);
}

std::string pairName(std::size_t kindA, std::size_t kindB) {
    return std::string(test::kindNames.at(kindA)) + '-' + test::kindNames.at(kindB);
}

} // namespace graze::bench
