// The embedded fonts as stb_truetype reads them.
#pragma once

#include "platform/typeface.hpp"

#include <stb_truetype.h>

namespace graze::viewer {

/// The typeface's own font if it has the character, and otherwise the one for signs.
const stbtt_fontinfo& fontFor(char32_t character, Typeface face);

} // namespace graze::viewer
