// The inputs that break geometry code. Nothing here knows what any subject does with them.
#pragma once

#include "analysis/pair_report.hpp"
#include "scene/random.hpp"
#include <array>
#include <optional>

namespace graze::viewer {

/// What the user has ruled out.
struct CaseLimits {
    /// The least and the greatest extent of a shape. Coordinates go up to ten times the greatest.
    std::optional<std::array<double, 2>> sizes;
    bool collapsed = true;

    bool admit(const PairCase& pair) const;
};

/// Shapes of the same kinds as the model's, with a pose and a motion where it has one, and with its
/// precision, dimension and accuracy: touching, parallel, coplanar, collapsed, slivers, tiny, huge, far away,
/// axis-aligned, with -0, or none of these. Sizes run from 2^-30 to 2^30 in float32, and from 2^-100 to 2^100
/// in float64.
PairCase anyCase(const PairCase& model, Random& random, const CaseLimits& limits = {});

/// The same with sizes near 1, or within the limits, and with no shape that is collapsed or thin.
PairCase ordinaryCase(const PairCase& model, Random& random, const CaseLimits& limits = {});

/// The model, changed by anything from one float to a quarter of its smaller shape.
PairCase caseAround(const PairCase& model, Random& random);

/// Whether no number has moved by more than caseAround may move it.
bool isAround(const PairCase& model, const PairCase& pair);

} // namespace graze::viewer
