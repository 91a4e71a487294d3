// The scene's sliders, in a bar under the view. This header does not include ImGui.
#pragma once

#include "interaction/commands.hpp"
#include "scene/document.hpp"

#include <functional>
#include <string>

namespace graze::viewer {

/// 0 for none.
double sliderBarHeight(std::size_t sliders);

/// The round step in which a slider moves.
double stepOf(const Slider& slider);

struct SliderPlayer {
    std::function<bool(const std::string&)> isPlaying;
    std::function<void(const std::string&)> toggle; ///< Runs between frames.
};

void drawSliderBar(Document& document, Commands& commands, const SliderPlayer& player);

} // namespace graze::viewer
