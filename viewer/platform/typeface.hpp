// The measures of the embedded fonts, for text that another program will draw.
#pragma once

#include <cstdint>
#include <string_view>

namespace graze::viewer {

enum class Typeface : std::uint8_t { Upright, Slanted, Monospaced };

/// Both are in heights of a line, from the top of the ascenders to the bottom of the descenders.
double emOf(Typeface face);
/// A character that no embedded font has is taken to be an em wide.
double advanceOf(std::u32string_view text, Typeface face);

} // namespace graze::viewer
