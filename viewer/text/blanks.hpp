// The spaces that web pages, word processors and input methods put where a plain one is meant.
#pragma once

#include <string_view>

namespace graze::viewer {

/// The bytes of such a space at the front of the text, or 0.
constexpr std::size_t wideBlankLength(std::string_view text) {
    if (text.empty() || (text[0] & 0x80) == 0) {
        return 0;
    }
    for (const std::string_view blank : {"\u00A0", "\u2009", "\u202F", "\u200B", "\u3000", "\uFEFF"}) {
        if (text.starts_with(blank)) {
            return blank.size();
        }
    }
    return 0;
}

} // namespace graze::viewer
