#include "tools/hunt/traits.hpp"

#include "analysis/pair_numbers.hpp"
#include "scene/measure.hpp"

#include <graze/exact.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

/// A hundredth of what it is compared with.
constexpr double slight = 0.01;

/// "collapsed", "thin" or nothing.
std::string_view buildOf(const Geometry& geometry, int dimension) {
    const std::vector<double> extents = extentsOf(geometry, dimension);
    if (extents.empty()) {
        return "";
    }
    const auto [narrowest, longest] = std::ranges::minmax(extents);
    return narrowest == 0 ? "collapsed" : (narrowest < slight * longest ? "thin" : "");
}

/// How far points reach along their longest direction, then across it, and so on.
std::vector<double> spreadOf(std::vector<Vec> points, int count) {
    std::vector<double> extents;
    for (; count > 0; --count) {
        const auto farthestFrom = [&](const Vec& from) {
            return std::ranges::max(points, {}, [&](const Vec& point) { return lengthOf(point - from); });
        };
        const Vec first = farthestFrom(points[0]);
        const Vec across = farthestFrom(first) - first;
        extents.push_back(!extents.empty() && lengthOf(across) < 1e-15 * extents[0] ? 0 : lengthOf(across));
        for (Vec& point : points) {
            point = (point - first) - unit(across) * glm::dot(point - first, unit(across));
        }
    }
    return extents;
}

/// Of a capsule, cylinder or cone. Zero for other shapes.
Vec axisOf(const Geometry& geometry) {
    const std::vector<Vec> ends = isSolid(kindOf(geometry)) ? verticesOf(geometry) : std::vector<Vec>();
    return ends.size() == 2 ? unit(ends[1] - ends[0]) : Vec(0);
}

} // namespace

Traits traitsOf(const PairCase& pair) {
    Traits traits;
    const auto add = [&](bool holds, std::string_view words) {
        if (holds) {
            traits.emplace(words);
        }
    };
    const double largest = largestCoordinate(pair);
    add(largest > 0 && largest < slight, "tiny");
    add(largest > 1 / slight, "large");
    for (const Geometry* shape : {&pair.a, &pair.b}) {
        const std::string_view build = buildOf(*shape, pair.dimension);
        add(!build.empty(), std::string(build).append(" ").append(typeKey(kindOf(*shape))));
    }
    add(sineBetween(pair).value_or(1) < slight, "parallel");
    const Vec axisA = axisOf(pair.a);
    const Vec axisB = axisOf(pair.b);
    add(axisA != Vec(0) && axisB != Vec(0) && lengthOf(glm::cross(axisA, axisB)) < slight, "parallel");
    add(isSolid(kindOf(pair.a)) && isSolid(kindOf(pair.b)) && !isUnbounded(kindOf(pair.a)) &&
            !isUnbounded(kindOf(pair.b)) &&
            lengthOf(anchorOf(pair.a) - anchorOf(pair.b)) <= 1e-4 * sizeOf(pair),
        "same centre");
    add(sizeOf(pair) < slight * slight * largest || (sizeOf(pair) < slight && largest >= slight),
        "small beside its coordinates");
    const auto startsIn = [](const Geometry& ray, const Geometry& other) {
        const auto span = spanOf(ray);
        return span && span->first == 0 && span->last == infinity &&
               exact::intersects(Geometry(Point<double>{span->origin}), other);
    };
    add(startsIn(pair.a, pair.b) || startsIn(pair.b, pair.a), "ray starts in it");
    add(std::ranges::any_of(numbersOf(pair),
                            [&](const PairNumber& number) { return sameBits(number.of(pair), -0.0); }),
        "-0");
    return traits;
}

int strangenessOf(const Traits& traits) {
    return static_cast<int>(std::ranges::count_if(traits, [](const std::string& trait) {
        return trait != "parallel" && trait != "same centre" && trait != "ray starts in it" && trait != "-0";
    }));
}

std::vector<double> extentsOf(const Geometry& geometry, int dimension) {
    const ShapeKind kind = kindOf(geometry);
    if (isUnbounded(kind) || isPoint(kind)) {
        const std::optional<Span> span = spanOf(geometry);
        return span && span->direction == Vec(0) ? std::vector{0.0} : std::vector<double>();
    }
    if (const std::optional<Solid> box = isBox(kind) || isCurved(kind) ? boxOf(geometry) : std::nullopt) {
        const Vec sides = 2.0 * box->halfExtents;
        return dimension == 2 ? std::vector{sides.x, sides.y} : std::vector{sides.x, sides.y, sides.z};
    }
    std::vector<double> extents;
    if (const std::optional<MeshSurface> surface = surfaceOf(geometry)) {
        constexpr std::size_t mostMeasured = 8;
        for (std::size_t i = 0; i < std::min(surface->mesh.triangles().size(), mostMeasured); ++i) {
            std::ranges::copy(spreadOf(surface->cornersOf(i), 2), std::back_inserter(extents));
        }
        return extents;
    }
    const std::vector<Vec> vertices = verticesOf(geometry);
    extents = spreadOf(vertices,
                       pointListOf(geometry) != nullptr ? dimension : static_cast<int>(vertices.size()) - 1);
    if (const Field* radius = findField(geometry, FieldRole::Radius);
        radius != nullptr && (!radius->optional || radius->get(geometry) > 0)) {
        extents.push_back(2 * roundingRadiusOf(geometry));
    }
    return extents;
}

} // namespace graze::viewer
