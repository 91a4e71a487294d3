// The little axes in the viewport's corner. A click on one looks along it.
#pragma once

#include "interaction/projection.hpp"

namespace graze::viewer {

struct AxisKnob {
    int axis = 0;
    double sign = 1;
    Pixel position{0};
    double depth = 0;

    Vec direction() const { return glm::dmat3(sign)[axis]; }
};

constexpr double axisKnobRadius = 9;

Pixel axisMarkerCenter(const Projection& projection);
/// The farthest first. A flat view has none.
std::vector<AxisKnob> axisKnobs(const Projection& projection);
std::optional<AxisKnob> axisKnobAt(const Projection& projection, Pixel pixel);

/// Looks from that side, or from the opposite one if the camera is there already.
Camera axisView(const Camera& camera, const Vec& side);

} // namespace graze::viewer
