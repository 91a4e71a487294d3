// The fonts installed on this computer, for scripts that the embedded fonts lack.
#pragma once

#include "platform/files.hpp"

#include <vector>

namespace graze::viewer {

struct SystemFont {
    Path file;
    int index = 0; ///< Its place in a file that holds several.
    friend bool operator==(const SystemFont&, const SystemFont&) = default;
};

/// A few outline fonts that together have as many of the characters as any do. None in a browser, or
/// on Linux without Fontconfig.
std::vector<SystemFont> systemFontsFor(std::u32string characters);

} // namespace graze::viewer
