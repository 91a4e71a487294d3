#include "formats/import/lexemes.hpp"

#include "formats/import/numeral.hpp"
#include "text/blanks.hpp"

#include <algorithm>
#include <array>

namespace graze::viewer {
namespace {

constexpr std::string_view digits = "0123456789";

/// Looking ahead no further keeps the time linear, whatever is left unclosed.
constexpr std::size_t lookAhead = 600;

/// Marks that word processors and input methods put in, and what each stands for.
constexpr std::array<std::pair<std::string_view, char>, 6> typography{
    {{"“", ' '}, {"”", ' '}, {"，", ','}, {"：", ':'}, {"（", '('}, {"）", ')'}}};

/// Of [2] or [i] at the front.
std::size_t subscriptLength(std::string_view text) {
    const auto end =
        std::find_if_not(text.begin() + 1, text.end(), [](char c) { return isNameLetter(c) || isDigit(c); });
    return end != text.end() && *end == ']' ? static_cast<std::size_t>(end - text.begin()) + 1 : 0;
}

bool isSourceFile(std::string_view word) {
    constexpr std::array endings{".c",  ".cc", ".cpp", ".cxx", ".h", ".hpp",
                                 ".cs", ".rs", ".py",  ".js",  ".gd"};
    return std::ranges::any_of(endings, [&](std::string_view ending) { return word.ends_with(ending); });
}

} // namespace

std::pair<char, std::size_t> firstCharacter(std::string_view text) {
    if ((text[0] & 0x80) != 0) {
        if (const std::size_t length = wideBlankLength(text); length > 0) {
            return {' ', length};
        }
        for (const auto& [mark, plain] : typography) {
            if (text.starts_with(mark)) {
                return {plain, mark.size()};
            }
        }
    }
    return {text[0], 1};
}

std::string_view nearby(std::string_view text) {
    text = text.substr(0, lookAhead);
    return text.substr(0, text.find('\n'));
}

std::size_t angledLength(std::string_view text) {
    text = nearby(text);
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += (text[i] == '<' ? 1 : 0) - (text[i] == '>' ? 1 : 0);
        if (depth == 0) {
            return i + 1;
        }
    }
    return 0;
}

std::size_t wordLength(std::string_view text) {
    std::size_t end = 0;
    while (end < text.size()) {
        const std::string_view rest = text.substr(end);
        const char c = firstCharacter(rest).first;
        std::size_t step = 0;
        if (isNameLetter(c) || isDigit(c) || (c == '.' && rest.size() > 1 && isNameLetter(rest[1]))) {
            step = 1;
        } else if (rest.starts_with("::") || rest.starts_with("->")) {
            step = 2;
        } else if (c == '<' || c == '[') {
            step = c == '<' ? angledLength(rest) : subscriptLength(rest);
        } else if (c == ':' && isSourceFile(text.substr(0, end))) {
            return std::min(text.find_first_not_of(":0123456789", end), text.size());
        }
        if (step == 0) {
            break;
        }
        end += step;
    }
    return end;
}

std::size_t stampLength(std::string_view text) {
    constexpr std::size_t longest = 40;
    const std::string_view stamp =
        text.substr(0, std::min(text.substr(0, longest).find_first_not_of("0123456789:.-/T"), longest));
    const std::size_t first = stamp.find_first_not_of(digits);
    if (first == 0 || first == std::string_view::npos || first + 1 == stamp.size() ||
        !isDigit(stamp[first + 1])) {
        return 0;
    }
    const std::size_t second = stamp.find_first_not_of(digits, first + 1);
    const bool repeats =
        second != std::string_view::npos && second + 1 < stamp.size() && stamp[second] == stamp[first];
    if (stamp[first] != ':' && !repeats) {
        return 0;
    }
    const std::string_view after = text.substr(stamp.size());
    const bool milliseconds = stamp.find(':') != std::string_view::npos && after.starts_with(',') &&
                              after.substr(0, 5).find_first_not_of(digits, 1) == 4 && after[4] == ' ';
    return stamp.size() + (milliseconds ? 4 : 0);
}

std::size_t ellipsisLength(std::string_view text) {
    for (const std::string_view dots : {"...", "..", "…", "⋮"}) {
        if (text.starts_with(dots) && !text.starts_with("../")) {
            return dots.size();
        }
    }
    return 0;
}

std::size_t spreadsheetErrorLength(std::string_view text) {
    for (const std::string_view error : {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}) {
        if (text.starts_with(error)) {
            return error.size();
        }
    }
    return 0;
}

} // namespace graze::viewer
