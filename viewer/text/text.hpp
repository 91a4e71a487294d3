// Text as people save and type it.
#pragma once

#include "text/encoding.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace graze::viewer {

std::string_view trimmed(std::string_view text);

/// Whether two keywords differ only in letter case, spaces, hyphens and underscores.
bool sameWord(std::string_view a, std::string_view b);

/// The known word that `word` is most likely a misspelling of.
std::optional<std::string_view> suggestion(std::string_view word, std::span<const std::string_view> known);

/// ` (did you mean "radius"?)`, or nothing.
std::string didYouMean(std::string_view word, std::span<const std::string_view> known);

/// A user's text made fit for one line of a message: control characters shown, and cut if long.
std::string excerpt(std::string_view text);

/// Any bytes as text that XML takes, in an element or an attribute. It has no way to write most control
/// characters, so they become spaces.
std::string xmlText(std::string_view text);

/// The text of each item, with the separator between them.
template <class Items, class TextOf>
std::string joined(const Items& items, std::string_view separator, TextOf textOf) {
    std::string text;
    std::string_view before;
    for (const auto& item : items) {
        text.append(std::exchange(before, separator)).append(std::invoke(textOf, item));
    }
    return text;
}

/// "1 shape", "3 shapes".
std::string counted(std::size_t count, std::string_view noun);

} // namespace graze::viewer
