#include "text/text.hpp"

#include "text/ascii.hpp"
#include "text/blanks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

namespace graze::viewer {
namespace {

void skipFillers(std::string_view& text) {
    while (!text.empty()) {
        const char c = text[0];
        const std::size_t length = c == ' ' || c == '\t' || c == '_' || c == '-' ? 1 : wideBlankLength(text);
        if (length == 0) {
            return;
        }
        text.remove_prefix(length);
    }
}

constexpr std::size_t longestWorthComparing = 64;
constexpr std::size_t mostSlips = 2;

/// Each letter that only one of two words has costs an edit, and these sets are quick to compare.
std::uint64_t lettersOf(std::string_view word) {
    std::uint64_t letters = 0;
    for (const char c : word) {
        letters |= std::uint64_t{1} << (toLower(c) & 63);
    }
    return letters;
}

/// Insertions, deletions, changes and swaps of neighbours that turn a into b, or `enough` if that is less.
std::size_t editDistance(std::string_view a, std::string_view b, std::size_t enough) {
    using Row = std::array<std::uint8_t, longestWorthComparing + mostSlips + 1>;
    std::array<Row, 3> rows{};
    std::iota(rows[0].begin(), rows[0].begin() + b.size() + 1, 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        Row& row = rows[i % 3];
        const Row& above = rows[(i + 2) % 3];
        const Row& twoAbove = rows[(i + 1) % 3];
        row[0] = static_cast<std::uint8_t>(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const auto same = [&](std::size_t k, std::size_t l) {
                return toLower(a[k - 1]) == toLower(b[l - 1]);
            };
            int least = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                least = std::min(least, twoAbove[j - 2] + 1);
            }
            row[j] = static_cast<std::uint8_t>(least);
        }
        if (*std::min_element(row.begin(), row.begin() + b.size() + 1) >= enough) {
            return enough;
        }
    }
    return std::min<std::size_t>(rows[a.size() % 3][b.size()], enough);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

bool sameWord(std::string_view a, std::string_view b) {
    for (;; a.remove_prefix(1), b.remove_prefix(1)) {
        if (a.empty() || !isLetter(a[0])) {
            skipFillers(a);
        }
        if (b.empty() || !isLetter(b[0])) {
            skipFillers(b);
        }
        if (a.empty() || b.empty()) {
            return a.empty() && b.empty();
        }
        if (toLower(a[0]) != toLower(b[0])) {
            return false;
        }
    }
}

std::optional<std::string_view> suggestion(std::string_view word, std::span<const std::string_view> known) {
    word = trimmed(word);
    if (word.size() > longestWorthComparing) {
        return std::nullopt;
    }
    const std::uint64_t letters = lettersOf(word);
    std::optional<std::string_view> best;
    std::size_t least = std::min(word.size() / 3, mostSlips) + 1;
    for (const std::string_view candidate : known) {
        if (word.size() < candidate.size() + least && candidate.size() < word.size() + least &&
            static_cast<std::size_t>(std::popcount(letters & ~lettersOf(candidate))) < least) {
            if (const std::size_t distance = editDistance(word, candidate, least); distance < least) {
                least = distance;
                best = candidate;
            }
        }
    }
    return best;
}

std::string didYouMean(std::string_view word, std::span<const std::string_view> known) {
    const auto meant = suggestion(word, known);
    return meant ? fmt::format(" (did you mean \"{}\"?)", excerpt(*meant)) : "";
}

std::string excerpt(std::string_view text) {
    constexpr int longest = 60;
    std::string shown;
    for (int count = 0; !text.empty() && count < longest; ++count) {
        const char32_t codePoint = takeCodePoint(text);
        if (codePoint < 0x20 || (codePoint >= 0x7F && codePoint < 0xA0)) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned>(codePoint));
        } else {
            appendUtf8(shown, codePoint);
        }
    }
    return text.empty() ? shown : shown + "…";
}

std::string xmlText(std::string_view text) {
    const std::string decoded = decodeText(std::string(text));
    std::string escaped;
    for (std::string_view rest = decoded; !rest.empty();) {
        const char32_t c = takeCodePoint(rest);
        if (std::u32string_view(U"<>&\"\n").find(c) != std::u32string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<int>(c));
        } else {
            appendUtf8(escaped, c < U' ' || c == 0xFFFE || c == 0xFFFF ? U' ' : c);
        }
    }
    return escaped;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace graze::viewer
