// What each rule takes and gives. A result is worked out exactly, and rounded once.
#pragma once

#include "scene/scene.hpp"

#include <string>
#include <vector>

namespace graze::viewer {

/// The types that the rule can give.
std::vector<ShapeKind> kindsGivenBy(Rule rule);

/// Why a shape of that type cannot come from those parents, wherever they are. Empty if it can.
std::string misfitOf(const Scene& scene, const Derivation& from, ShapeKind kind);

/// The follower's numbers. Throws a Failure whose message ends the sentence "It is undefined, as…".
Geometry derived(const Scene& scene, const Shape& follower);

/// "midpoint of A and B", "on edge ab of ramp".
std::string derivationPhrase(const Scene& scene, const Derivation& from);

} // namespace graze::viewer
