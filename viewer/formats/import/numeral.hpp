// One number as a program printed it or a programmer wrote it.
#pragma once

#include "text/ascii.hpp"
#include "text/number.hpp"

#include <span>
#include <vector>

namespace graze::viewer {

/// Any byte of a character beyond ASCII counts, so that names may be in any script.
inline bool isNameLetter(char c) {
    return isLetter(c) || c == '_' || (c & 0x80) != 0;
}

/// How many bytes at the front of the text are a number, with its sign and its suffix: -1.5e3f, 0x1.8p+1,
/// 1_000.0_f32, -nan(ind), 1.#INF, FLT_MAX. 0 if there is none.
std::size_t numeralLength(std::string_view text);

/// The same for a decimal without a sign, whatever follows it.
std::size_t decimalLength(std::string_view text);

/// A number whose unit of length differs from an earlier one's.
std::optional<std::string_view> findOtherUnit(std::span<const std::string_view> numerals);

/// The value of such a number, rounded once.
double numeralValue(std::string_view numeral, Precision precision);

/// What the digits tell of the type that was printed, if anything.
std::optional<Precision> precisionOfDigits(std::span<const std::string_view> numerals);

/// A number that many stored values would have been printed as, if the text seems to have been rounded.
std::optional<std::string_view> findTooShort(std::span<const std::string_view> numerals, Precision precision);

} // namespace graze::viewer
