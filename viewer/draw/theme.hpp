// Every colour in the program.
#pragma once

#include "scene/scene.hpp"

#include <glm/vec4.hpp>

namespace graze::viewer {

/// Red, green, blue and opacity, from 0 to 1.
using Color = glm::vec4;

constexpr Color faded(const Color& color, double opacity) {
    return {color.r, color.g, color.b, color.a * static_cast<float>(opacity)};
}

struct Theme {
    bool light = false;
    Color background; ///< Of the viewport.
    Color panel;
    Color well; ///< Fields and tables, sunk into a panel.
    Color control;
    Color controlHot;
    Color selected;
    Color border;
    Color text;
    Color quiet; ///< Secondary text.
    Color accent;
    Color grid;
    Color shared; ///< Reserved for what two shapes share.
    Color warning;
    Color wrong;
    Color right;
    Color claim; ///< Someone else's answer, drawn beside the true one.
    std::array<Color, 3> axes;
    std::array<Color, paletteNames.size()> palette;

    Color colorOf(const ShapeColor& color) const;
    Color colorOf(const Shape& shape) const { return colorOf(shape.color); }
    /// Looks a name up among the scene's shapes, then among shared, accent, quiet, warning, wrong and right,
    /// then in the palette. Anything else has the colour of text.
    Color colorNamed(std::string_view name, const Scene& scene) const;
};

const Theme& themeFor(bool light);

} // namespace graze::viewer
