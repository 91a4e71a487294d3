// Rectangles and text on an image, for figures that need no graphics context. What falls outside is cut.
#pragma once

#include "platform/png.hpp"

#include <array>
#include <string_view>

namespace graze::viewer {

using Ink = std::array<std::uint8_t, 3>;

Image blankImage(int width, int height, Ink ink);
void fillRectangle(Image& image, int left, int top, int width, int height, Ink ink);

/// `size` is the height of a line in pixels.
int textWidth(std::u32string_view text, int size);
void drawText(Image& image, int left, int baseline, std::u32string_view text, int size, Ink ink);

} // namespace graze::viewer
