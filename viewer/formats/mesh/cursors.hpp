// Reading a mesh file from front to back, as words or as bytes.
#pragma once

#include "formats/import/numeral.hpp"
#include "text/json.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace graze::viewer {

inline double numberInMesh(const Source& source, std::string_view word, Precision precision) {
    if (word.empty() || numeralLength(word) != word.size()) {
        source.fail(word,
                    fmt::format("expected a number, but found {}", word.empty() ? "nothing" : excerpt(word)));
    }
    return numeralValue(word, precision);
}

struct WordCursor {
    const Source& source;
    std::string_view rest = source.text;

    /// Empty at the end.
    std::string_view word() {
        const auto isBlank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
        rest.remove_prefix(static_cast<std::size_t>(std::ranges::find_if_not(rest, isBlank) - rest.begin()));
        return take(static_cast<std::size_t>(std::ranges::find_if(rest, isBlank) - rest.begin()));
    }
    /// What is left of the line, whose end is skipped.
    std::string_view line() {
        const std::string_view text = take(std::min(rest.find_first_of("\r\n"), rest.size()));
        take(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
        return text;
    }
    double number(Precision precision) {
        const std::string_view next = word();
        if (next.empty()) {
            source.fail(next, "the file is cut short: more numbers should follow");
        }
        return numberInMesh(source, next, precision);
    }
    std::string_view take(std::size_t length) {
        const std::string_view front = rest.substr(0, length);
        rest.remove_prefix(length);
        return front;
    }
};

template <class Value>
Value storedAt(const char* place, std::endian order = std::endian::little) {
    std::array<char, sizeof(Value)> bytes{};
    std::memcpy(bytes.data(), place, sizeof(Value));
    if (order != std::endian::native) {
        std::ranges::reverse(bytes);
    }
    return std::bit_cast<Value>(bytes);
}

} // namespace graze::viewer
