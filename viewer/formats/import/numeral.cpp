#include "formats/import/numeral.hpp"

#include "text/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace graze::viewer {
namespace {

/// Longer spellings come before those that they start with.
constexpr std::array<std::pair<std::string_view, std::string_view>, 14> spelledOut{{
    {"infinity", "inf"},
    {"inf", "inf"},
    {"∞", "inf"},
    {"1.#INF", "inf"},
    {"nan", "nan"},
    {"1.#IND", "nan"},
    {"1.#QNAN", "nan"},
    {"1.#SNAN", "nan"},
    {"FLT_MAX", "0x1.fffffep127"},
    {"FLT_MIN", "0x1p-126"},
    {"FLT_EPSILON", "0x1p-23"},
    {"DBL_MAX", "0x1.fffffffffffffp1023"},
    {"DBL_MIN", "0x1p-1022"},
    {"DBL_EPSILON", "0x1p-52"},
}};

struct NumeralParts {
    bool negative = false;
    bool hex = false;
    std::string_view named; ///< The value, if it is spelled out.
    std::string_view mantissa;
    std::string_view exponent; ///< With its letter.
    std::string_view suffix;
    std::size_t length = 0;
};

template <class Test>
std::string_view takeWhile(std::string_view& text, Test test) {
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, test));
    text.remove_prefix(taken.size());
    return taken;
}

bool takeSign(std::string_view& text) {
    for (const std::string_view sign : {"+", "-", "−", "–"}) {
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return sign != "+";
        }
    }
    return false;
}

std::string_view takeSpelledOut(std::string_view& text) {
    for (const auto& [spelling, value] : spelledOut) {
        if ((text[0] | 0x20) == (spelling[0] | 0x20) && sameWord(text.substr(0, spelling.size()), spelling)) {
            text.remove_prefix(std::min(spelling.size(), text.size()));
            takeWhile(text, [](char c) { return c == '0'; }); // 1.#INF00
            const std::size_t payloadEnd = text.substr(0, 24).find(')');
            if (value == "nan" && text.starts_with('(') && payloadEnd != std::string_view::npos) {
                text.remove_prefix(payloadEnd + 1);
            }
            return value;
        }
    }
    return {};
}

std::string_view takeMantissa(std::string_view& text, bool hex) {
    const auto digitAt = [&](std::size_t i) {
        return i < text.size() &&
               (isDigit(text[i]) || (hex && (text[i] | 0x20) >= 'a' && (text[i] | 0x20) <= 'f'));
    };
    std::size_t end = hex ? 2 : 0;
    bool hasPoint = false;
    bool hasDigit = false;
    for (; end < text.size(); ++end) {
        const bool groupMark = hasDigit && (text[end] == '_' || text[end] == '\'') && digitAt(end + 1);
        if (text[end] == '.' && !hasPoint) {
            hasPoint = true;
        } else if (digitAt(end)) {
            hasDigit = true;
        } else if (!groupMark) {
            break;
        }
    }
    const std::string_view mantissa = text.substr(0, hasDigit ? end : 0);
    text.remove_prefix(mantissa.size());
    return mantissa;
}

/// Julia writes 0.75f0 and Fortran 0.75D+00, but Rust's 0.75f32 has a suffix.
std::string_view exponentLetters(const NumeralParts& parts, std::string_view rest) {
    const bool hasPoint = parts.mantissa.find('.') != std::string_view::npos;
    return parts.hex ? "pP"
                     : (hasPoint && !rest.starts_with("f32") && !rest.starts_with("f64") ? "eEfdD" : "eE");
}

std::string_view takeExponent(std::string_view& text, std::string_view letters) {
    if (text.empty() || letters.find(text[0]) == std::string_view::npos) {
        return {};
    }
    std::string_view rest = text.substr(1);
    takeSign(rest);
    if (takeWhile(rest, isDigit).empty()) {
        return {};
    }
    const std::string_view exponent = text.substr(0, text.size() - rest.size());
    text = rest;
    return exponent;
}

bool isSuffix(const NumeralParts& parts) {
    if (parts.suffix.empty()) {
        return true;
    }
    const bool whole = parts.mantissa.find('.') == std::string_view::npos;
    constexpr std::array known{"f", "f32", "f64", "l", "u", "lf", "d", "m", "cm", "mm"};
    return parts.named.empty() && !(whole && parts.suffix == "D") && // 3D is a word.
           std::ranges::any_of(known,
                               [&](std::string_view suffix) { return sameWord(parts.suffix, suffix); });
}

std::optional<NumeralParts> split(std::string_view text) {
    std::string_view rest = text;
    NumeralParts parts{.negative = takeSign(rest)};
    if (rest.empty()) {
        return std::nullopt;
    }
    parts.named = takeSpelledOut(rest);
    if (parts.named.empty()) {
        parts.hex = rest.starts_with("0x") || rest.starts_with("0X");
        parts.mantissa = takeMantissa(rest, parts.hex);
        parts.exponent = takeExponent(rest, exponentLetters(parts, rest));
        // Without an exponent, a hex number is an address or a pattern of bits.
        if (parts.mantissa.empty() || (parts.hex && parts.exponent.empty())) {
            return std::nullopt;
        }
    }
    parts.suffix = takeWhile(rest, [](char c) { return (isNameLetter(c) && (c & 0x80) == 0) || isDigit(c); });
    parts.length = text.size() - rest.size();
    return isSuffix(parts) ? std::optional(parts) : std::nullopt;
}

std::string plainExponent(std::string_view exponent) {
    if (exponent.empty()) {
        return "0";
    }
    exponent.remove_prefix(1);
    const bool negative = takeSign(exponent);
    return (negative ? "-" : "") + std::string(exponent);
}

struct Digits {
    int significant = 0;
    int decimals = 0;
    double lastPlace = 1; ///< What a 1 in the last digit is worth.
    bool padded = false;  ///< Its trailing zeros show a fixed count of decimals.
};

/// Whether it has the f of a float literal in source code.
bool isFloatLiteral(std::string_view numeral) {
    if (std::ranges::none_of(numeral, [](char c) { return c == 'f' || c == 'F'; })) {
        return false;
    }
    const NumeralParts parts = split(numeral).value_or(NumeralParts{});
    return sameWord(parts.suffix, "f") || sameWord(parts.suffix, "f32") || parts.exponent.starts_with('f');
}

/// Empty for a number that is exact by its form.
std::optional<Digits> digitsOf(std::string_view numeral) {
    const NumeralParts parts = split(numeral).value_or(NumeralParts{});
    if (parts.hex || parts.mantissa.empty() || isFloatLiteral(numeral)) {
        return std::nullopt;
    }
    const auto digitsFrom = [&](std::size_t start) {
        const std::string_view part = parts.mantissa.substr(std::min(start, parts.mantissa.size()));
        return static_cast<int>(std::ranges::count_if(part, isDigit));
    };
    const int decimals = digitsFrom(parts.mantissa.find('.'));
    return Digits{digitsFrom(parts.mantissa.find_first_of("123456789")), decimals,
                  std::pow(10.0, parseNumber(plainExponent(parts.exponent)).value_or(0) - decimals),
                  decimals >= 2 && parts.mantissa.ends_with('0')};
}

bool isExactFloat(std::string_view numeral) {
    return numeralValue(numeral, Precision::Float32) == numeralValue(numeral, Precision::Float64);
}

} // namespace

std::size_t numeralLength(std::string_view text) {
    const auto parts = split(text);
    return parts ? parts->length : 0;
}

std::size_t decimalLength(std::string_view text) {
    std::string_view rest = text;
    if (takeMantissa(rest, false).empty()) {
        return 0;
    }
    takeExponent(rest, "eE");
    return text.size() - rest.size();
}

std::optional<std::string_view> findOtherUnit(std::span<const std::string_view> numerals) {
    std::string_view first;
    for (const std::string_view numeral : numerals) {
        const std::string_view unit =
            numeral.ends_with('m') ? split(numeral).value_or(NumeralParts{}).suffix : "";
        first = first.empty() ? unit : first;
        if (!unit.empty() && unit != first) {
            return numeral;
        }
    }
    return std::nullopt;
}

double numeralValue(std::string_view numeral, Precision precision) {
    const NumeralParts parts = split(numeral).value_or(NumeralParts{.named = "nan"});
    std::string plain(parts.named.empty() ? parts.mantissa : parts.named);
    std::erase_if(plain, [](char c) { return c == '_' || c == '\''; });
    if (!parts.exponent.empty()) {
        plain += (parts.hex ? 'p' : 'e') + plainExponent(parts.exponent);
    }
    // The compiler rounds 0.1f to a float, whatever it is then stored in.
    const double magnitude =
        parseNumber(plain, isFloatLiteral(numeral) ? Precision::Float32 : precision).value_or(std::nan(""));
    return parts.negative ? -magnitude : magnitude;
}

std::optional<Precision> precisionOfDigits(std::span<const std::string_view> numerals) {
    constexpr int fullFloatDigits = 9;
    std::optional<Precision> told;
    for (const std::string_view numeral : numerals) {
        const auto digits = digitsOf(numeral);
        const double wide = numeralValue(numeral, Precision::Float64);
        const double error = std::abs(wide - numeralValue(numeral, Precision::Float32));
        // No float would have been printed with these digits.
        if (error > (digits ? digits->lastPlace * 0.501 : 0)) {
            return Precision::Float64;
        }
        if (isFloatLiteral(numeral) || (digits && digits->significant == fullFloatDigits)) {
            told = Precision::Float32;
        }
    }
    return told;
}

std::optional<std::string_view> findTooShort(std::span<const std::string_view> numerals,
                                             Precision precision) {
    const int enough = precision == Precision::Float32 ? 8 : 16;
    bool fixedDecimals = false;
    bool printedInFull = false;
    for (const std::string_view numeral : numerals) {
        const Digits digits = digitsOf(numeral).value_or(Digits{.significant = enough});
        fixedDecimals = fixedDecimals || digits.padded;
        printedInFull = printedInFull || digits.significant >= enough;
    }
    // A printer that drops trailing zeros, and gave one number in full, left nothing out of the others.
    for (const std::string_view numeral : numerals) {
        const auto digits = digitsOf(numeral);
        if (!digits) {
            continue;
        }
        const double value = numeralValue(numeral, precision);
        const bool pinned =
            value == 0 ? digits->decimals >= enough : digits->lastPlace <= ulp(value, precision);
        if (!pinned && (fixedDecimals ? digits->decimals > 0 : !printedInFull && !isExactFloat(numeral))) {
            return numeral;
        }
    }
    return std::nullopt;
}

} // namespace graze::viewer
