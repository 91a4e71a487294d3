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

std::size_t sequenceLength(unsigned char lead) {
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return 0;
    }
    return lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
}

bool isScalarValue(char32_t codePoint) {
    return codePoint <= 0x10FFFF && (codePoint & 0x1FF800) != 0xD800;
}

bool isUtf8(std::string_view text) {
    for (std::size_t i = 0; i < text.size();) {
        const std::size_t length = sequenceLength(text[i]);
        if (length == 0 || i + length > text.size()) {
            return false;
        }
        for (std::size_t k = 1; k < length; ++k) {
            if ((text[i + k] & 0xC0) != 0x80) {
                return false;
            }
        }
        if (length > 2) { // Other readers refuse surrogates, and forms that are longer than need be.
            std::string_view sequence = text.substr(i);
            const char32_t codePoint = takeCodePoint(sequence);
            if (codePoint < (length == 3 ? 0x800 : 0x10000) || !isScalarValue(codePoint)) {
                return false;
            }
        }
        i += length;
    }
    return true;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t i) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t codePoint = unit(i);
        if ((codePoint & 0xFC00) == 0xD800 && i + 3 < bytes.size() && (unit(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            codePoint = 0x10000 + ((codePoint & 0x3FF) << 10) + (unit(i) & 0x3FF);
        }
        appendUtf8(text, codePoint);
    }
    return text;
}

std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view from0x80 = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const unsigned char byte : bytes) {
        appendUtf8(text, byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80] : byte);
    }
    return text;
}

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

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr std::size_t longestWorthComparing = 64;
constexpr std::size_t mostSlips = 2;

/// Each letter that only one of two words has costs an edit, and these sets are quick to compare.
std::uint64_t lettersOf(std::string_view word) {
    std::uint64_t letters = 0;
    for (const char c : word) {
        letters |= std::uint64_t{1} << (lower(c) & 63);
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
                return lower(a[k - 1]) == lower(b[l - 1]);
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

std::string decodeText(std::string bytes) {
    // Without a mark, UTF-16 shows in the zero byte of its first character, which is ASCII.
    const bool wide = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || wide) {
        bytes = fromUtf16(bytes, bytes[0] == '\xFE' || bytes[0] == 0);
    }
    std::size_t marks = 0; // Tools that add one do not always look whether there is one.
    while (bytes.compare(marks, 3, "\xEF\xBB\xBF") == 0) {
        marks += 3;
    }
    bytes.erase(0, marks);
    return isUtf8(bytes) ? std::move(bytes) : fromWindows1252(bytes);
}

void appendUtf8(std::string& text, char32_t codePoint) {
    if (!isScalarValue(codePoint)) {
        codePoint = 0xFFFD;
    }
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const int following = codePoint < 0x800 ? 1 : (codePoint < 0x10000 ? 2 : 3);
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[following] | codePoint >> (6 * following));
    for (int k = following - 1; k >= 0; --k) {
        text += static_cast<char>(0x80 | (codePoint >> (6 * k) & 0x3F));
    }
}

char32_t takeCodePoint(std::string_view& text) {
    const std::size_t length = std::clamp<std::size_t>(sequenceLength(text[0]), 1, text.size());
    char32_t codePoint = static_cast<unsigned char>(text[0]) & (length == 1 ? 0xFF : 0x7F >> length);
    for (std::size_t k = 1; k < length; ++k) {
        codePoint = codePoint << 6 | (text[k] & 0x3F);
    }
    text.remove_prefix(length);
    return codePoint;
}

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
        if (lower(a[0]) != lower(b[0])) {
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

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace graze::viewer
