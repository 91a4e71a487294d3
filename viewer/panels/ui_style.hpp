// The sizes and colours that ImGui draws with.
#pragma once

#include "draw/theme.hpp"

namespace graze::viewer {

void applyStyle(const Theme& theme);

} // namespace graze::viewer
