#include "analysis/pair_case.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"

#include <graze/convex/any_form.hpp>

#include <algorithm>

namespace graze::viewer {

PairCase pairCase(const Scene& scene, const Shape& a, const Shape& b, double tolerance) {
    return {a.geometry, b.geometry,     scene.precision,  scene.dimension,
            tolerance,  scene.accuracy, scene.conventions};
}

PairCase pairCase(const Scene& scene, const Query& query) {
    PairCase pair = pairCase(scene, *scene.find(query.a), *scene.find(query.b), query.tolerance);
    pair.conventions = query.conventions.over(pair.conventions);
    return pair;
}

PairCase pairAt(PairCase pair, double t) {
    pair.a = placeAt(pair.a, t);
    pair.b = placeAt(pair.b, t);
    return pair;
}

bool isValid(const PairCase& pair) {
    return !flawOf(pair.a, pair.dimension) && !flawOf(pair.b, pair.dimension);
}

bool hasMesh(const PairCase& pair) {
    return meshOf(pair.a) != nullptr || meshOf(pair.b) != nullptr;
}

bool isLarge(const PairCase& pair) {
    constexpr std::size_t mostFields = 300;
    const auto sizeOf = [](const Geometry& shape) {
        return meshOf(shape) != nullptr ? meshOf(shape)->triangles().size() : fieldsOf(shape).size();
    };
    return sizeOf(pair.a) + sizeOf(pair.b) > mostFields || detail::motionOf(pair.a).turns() ||
           detail::motionOf(pair.b).turns();
}

double largestCoordinate(const PairCase& pair) {
    return std::max(largestCoordinate(pair.a), largestCoordinate(pair.b));
}

std::optional<double> sineBetween(const PairCase& pair) {
    const auto bearing = [&](const Geometry& shape) { // A direction, or a normal.
        const bool hasNormal = pair.dimension == 3 ? isFlat(kindOf(shape)) : hasEquation(kindOf(shape));
        return hasNormal ? normalOf(shape) : unit(spanOf(shape).value_or(Span{}).direction);
    };
    const Vec a = bearing(pair.a);
    const Vec b = bearing(pair.b);
    if (a == Vec(0) || b == Vec(0)) {
        return std::nullopt;
    }
    const bool mixed = isLinear(kindOf(pair.a)) != isLinear(kindOf(pair.b));
    return mixed ? std::abs(glm::dot(a, b)) : glm::length(glm::cross(a, b));
}

bool sameCase(const PairCase& a, const PairCase& b) {
    return sameBits(a.a, b.a) && sameBits(a.b, b.b) && a.precision == b.precision &&
           a.dimension == b.dimension && a.accuracy == b.accuracy && a.conventions == b.conventions;
}

std::optional<PairCase> stored(PairCase pair) {
    pair.a = rounded(pair.a, pair.precision);
    pair.b = rounded(pair.b, pair.precision);
    return isValid(pair) ? std::optional(pair) : std::nullopt;
}

} // namespace graze::viewer
