// The fonts, sizes and colours that ImGui draws with.
#pragma once

#include "panels/ui_state.hpp"

namespace graze::viewer {

/// Rasterized for the state's density, and measured in logical pixels.
void loadFonts(UiState& state);
void applyStyle(const Theme& theme);

} // namespace graze::viewer
