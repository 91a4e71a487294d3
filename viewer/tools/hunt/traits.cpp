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
std::string_view buildOf(const Geometry& geometry) {
    if (const Field* radius = findField(geometry, FieldRole::Radius);
        radius != nullptr && !radius->optional && radius->get(geometry) == 0) {
        return "collapsed";
    }
    double narrowest = infinity;
    double longest = 0;
    const std::vector<Span> edges = edgesOf(geometry);
    for (const Span& edge : edges) {
        narrowest = std::min(narrowest, lengthOf(edge.direction));
        longest = std::max(longest, lengthOf(edge.direction));
    }
    if (isFlat(kindOf(geometry)) && longest > 0) {
        narrowest = lengthOf(glm::cross(edges[0].direction, edges[1].direction)) / longest;
    }
    return narrowest == 0 ? "collapsed" : (narrowest < slight * longest ? "thin" : "");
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
        const std::string_view build = buildOf(*shape);
        add(!build.empty(), std::string(build).append(" ").append(typeKey(kindOf(*shape))));
    }
    add(sineBetween(pair).value_or(1) < slight, "parallel");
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

} // namespace graze::viewer
