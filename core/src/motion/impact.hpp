// The exact first impact of two convex shapes, by the kind of their motions.
#pragma once

#include <graze/motion/subdivide.hpp>

#include <functional>
#include <optional>

namespace graze::detail {

/// For any two shapes with their motions, whose exact answers at rest are known.
std::optional<Impact<double>> impactAfter(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                          const Evaluation<double>& atRest);

// Neither turns, and no corners move separately.
bool translatedShapesMeet(const Mover<double>& a, const Mover<double>& b, const Lapse& lapse);
std::optional<Impact<double>> translatedImpact(const Mover<double>& a, const Mover<double>& b,
                                               const Lapse& lapse);

/// Both are points, segments or triangles whose corners go in straight lines.
std::optional<Impact<double>> cornerImpact(const Mover<double>& a, const Mover<double>& b,
                                           const Lapse& lapse);

/// For any motions. `observe` is told each stretch of time that is proved clear.
std::optional<Impact<double>>
certifiedImpact(const Mover<double>& a, const Mover<double>& b, const Lapse& lapse,
                const std::function<void(const Sample&, const Sample&)>& observe = {});

} // namespace graze::detail
