#include "platform/failure.hpp"
#include "text/ascii.hpp"
#include "text/encoding.hpp"
#include "text/formula/formula.hpp"
#include "text/term.hpp"

#include <algorithm>
#include <optional>

namespace graze::viewer {
namespace {

/// A piece of a label that is set as a formula, and how many bytes it takes.
struct SetPiece {
    Formula formula;
    std::size_t length;
};

/// As in Pandoc, the signs have no space on their inner side and no digit follows, so that $5 and $6 is text.
std::optional<SetPiece> formulaAtStart(std::string_view text) {
    const std::size_t closing = text.starts_with('$') ? text.find('$', 1) : std::string_view::npos;
    if (closing == std::string_view::npos || closing == 1 || text[1] == ' ' || text[closing - 1] == ' ' ||
        (closing + 1 < text.size() && isDigit(text[closing + 1]))) {
        return std::nullopt;
    }
    try {
        return SetPiece{parseFormula(text.substr(1, closing - 1)), closing + 1};
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// Only after a single letter, and short unless it is in braces, so that left_foot and b_spline are text.
std::optional<SetPiece> subscriptAtStart(std::string_view text) {
    constexpr std::size_t longest = 3;
    std::string_view rest = text;
    takeCodePoint(rest);
    const std::string_view base = text.substr(0, text.size() - rest.size());
    if (!isWordByte(base[0]) || isDigit(base[0]) || base == "_" || !rest.starts_with('_')) {
        return std::nullopt;
    }
    rest.remove_prefix(1);
    const bool braced = rest.starts_with('{');
    const auto end = braced ? std::ranges::find(rest, '}') : std::ranges::find_if_not(rest, isWordByte);
    const std::string script(rest.begin() + (braced ? 1 : 0), end);
    if (script.empty() ||
        (braced ? end == rest.end() : script.size() > longest || script.find('_') != std::string::npos)) {
        return std::nullopt;
    }
    using enum Formula::Kind;
    return SetPiece{{Scripts, "", {{Text, std::string(base)}, {Text, script}, {}}},
                    base.size() + 1 + script.size() + (braced ? 2 : 0)};
}

} // namespace

Formula parseLabel(std::string_view text) {
    constexpr auto plain = Formula::Kind::Text;
    Formula label;
    for (std::size_t at = 0; at < text.size();) {
        std::optional<SetPiece> piece = formulaAtStart(text.substr(at));
        if (!piece && (at == 0 || !isWordByte(text[at - 1]))) {
            piece = subscriptAtStart(text.substr(at));
        }
        if (piece) {
            label.parts.push_back(std::move(piece->formula));
            at += piece->length;
            continue;
        }
        if (label.empty() || label.parts.back().kind != plain) {
            label.parts.push_back({plain});
        }
        label.parts.back().text += text[at++];
    }
    const bool isPlain = label.empty() || (label.parts.size() == 1 && label.parts[0].kind == plain);
    return isPlain ? Formula{plain, std::string(text)} : label;
}

} // namespace graze::viewer
