// The lengths, angles and areas that can be pinned in the picture. They are worked out in plain doubles.
#pragma once

#include "scene/scene.hpp"

#include <string>
#include <vector>

namespace graze::viewer {

/// Whether such shapes have that measurement, wherever they are.
bool canMeasure(const Scene& scene, const Measurement& measurement);

/// The shapes that it takes, in words.
std::string_view measurableShapes(Measure kind);

struct Measured {
    double value = 0; ///< An angle is in degrees.
    /// A length's two ends; an angle's vertex between a point on each arm; an area's corners in order.
    std::vector<Vec> points;
};

/// Empty if it has no value now. `near` picks the place of an angle between planes.
std::optional<Measured> measure(const Scene& scene, const Measurement& measurement, const Vec& near = Vec(0));

/// "angle A, B, C"
std::string measurementPhrase(const Scene& scene, const Measurement& measurement);

} // namespace graze::viewer
