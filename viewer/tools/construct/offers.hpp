// What can be constructed from selected shapes.
#pragma once

#include "scene/scene.hpp"

#include <span>
#include <string>
#include <vector>

namespace graze::viewer {

struct Offer {
    std::string_view id;
    std::string_view label; ///< With {0} and {1} for the names of its first two parents.
    Rule rule;
    std::optional<ShapeKind> kind; ///< Empty if that depends on the parents.
    bool swapsParents = false;
    std::optional<std::size_t> edge;
    bool usesPlane = false; ///< It takes the plane of a triangle, which is added as a hidden shape.
};

std::span<const Offer> allOffers();

/// Whether it makes sense for shapes of those types, wherever they are.
bool fits(const Offer& offer, const Scene& scene, const std::vector<ShapeId>& selection);

/// For a selection that it fits, here and below.
std::string labelOf(const Offer& offer, const Scene& scene, const std::vector<ShapeId>& selection);

/// Adds the follower. A point on a surface starts at the place nearest `near`.
ShapeId construct(const Offer& offer, Scene& scene, const std::vector<ShapeId>& selection,
                  const Vec& near = Vec(0));

} // namespace graze::viewer
