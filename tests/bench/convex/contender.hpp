// What the libraries in convex_bench have in common.
#pragma once

#include <graze/convex_shapes.hpp>

#include <functional>
#include <string>

namespace graze::bench {

/// Posed hulls, or posed cylinders about the origin along z. A pose is a unit quaternion and a position.
using ConvexPairs = std::vector<std::array<AnyPosed<double>, 2>>;

/// Gives the distance or the depth of the pair with that index. What a library builds once for a shape is
/// built beforehand.
struct ConvexContender {
    std::string name;
    std::function<double(std::size_t)> answer;
};

std::vector<ConvexContender> fclContenders(const ConvexPairs& pairs, bool depth);
std::vector<ConvexContender> bulletContenders(const ConvexPairs& pairs, bool depth);

} // namespace graze::bench
