// Keeps followers and formulas true.
#pragma once

#include "scene/scene.hpp"

namespace graze::viewer {

/// Works out again the dependent shapes that an edit of `before` has touched, or without one all of them.
/// A point on a shape that was itself moved goes to the nearest place on it. Throws a Failure for a cycle.
void follow(Scene& scene, const Scene& before = {});

} // namespace graze::viewer
