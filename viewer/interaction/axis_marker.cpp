#include "interaction/axis_marker.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace graze::viewer {

Pixel axisMarkerCenter(const Projection& projection) {
    return {projection.size().x - 54, 54};
}

std::vector<AxisKnob> axisKnobs(const Projection& projection) {
    constexpr double armPixels = 30;
    std::vector<AxisKnob> knobs;
    for (int i = 0; i < 6 && !projection.camera().flat; ++i) {
        AxisKnob knob{i / 2, i % 2 == 0 ? 1.0 : -1.0};
        const Vec view = projection.directionToView(knob.direction());
        knob.position = axisMarkerCenter(projection) + Pixel(view.x, -view.y) * armPixels;
        knob.depth = view.z;
        knobs.push_back(knob);
    }
    std::ranges::sort(knobs, std::greater(), &AxisKnob::depth);
    return knobs;
}

std::optional<AxisKnob> axisKnobAt(const Projection& projection, Pixel pixel) {
    std::optional<AxisKnob> nearest;
    for (const AxisKnob& knob : axisKnobs(projection)) {
        if (glm::distance(knob.position, pixel) <= axisKnobRadius + 1) {
            nearest = knob;
        }
    }
    return nearest;
}

Camera axisView(const Camera& camera, const Vec& side) {
    return lookingFrom(camera, camera.basis[2] == side ? -side : side);
}

} // namespace graze::viewer
