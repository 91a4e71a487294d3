#include "text/number.hpp"

#include "platform/from_chars.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace graze::viewer {
namespace {

/// For a number out of range: from_chars does not say at which end, and strtod heeds the locale.
bool isAboveOne(std::string_view digits, bool hex) {
    const std::string_view mantissa = digits.substr(0, digits.find_first_of(hex ? "pP" : "eE"));
    const double places = static_cast<double>(std::min(mantissa.find('.'), mantissa.size())) -
                          static_cast<double>(mantissa.find_first_not_of("0."));
    const double exponent =
        parseNumber(digits.substr(std::min(mantissa.size() + 1, digits.size()))).value_or(0);
    return places * (hex ? 4 : 1) + exponent > 0;
}

template <class T>
std::optional<double> parseMagnitude(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    const std::string_view digits = text.substr(hex ? 2 : 0);
    if (digits.empty() || digits[0] == '-') {
        return std::nullopt;
    }
    T value{};
    const char* last = digits.data() + digits.size();
    const auto [end, error] =
        fromChars(&digits.front(), last, value, hex ? std::chars_format::hex : std::chars_format::general);
    if (end != last) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return isAboveOne(digits, hex) ? std::numeric_limits<double>::infinity() : 0;
    }
    return value;
}

/// Floats of one sign are ordered as their bits are, so a step is an integer addition.
template <class T, class Bits>
double steppedAs(T value, std::int64_t steps) {
    const auto largest = static_cast<std::int64_t>(std::bit_cast<Bits>(std::numeric_limits<T>::max()));
    const auto magnitude = static_cast<std::int64_t>(std::bit_cast<Bits>(std::abs(value)));
    const std::int64_t from = std::signbit(value) ? -magnitude : magnitude;
    std::int64_t to = 0;
    if (steps > 0) {
        to = from > largest - steps ? largest : from + steps;
    } else {
        to = from < -largest - steps ? -largest : from + steps;
    }
    const T result = std::bit_cast<T>(static_cast<Bits>(to < 0 ? -to : to));
    return to < 0 ? -result : result;
}

/// "1e-07" becomes "1e-7", and "1e+20" becomes "1e20".
std::string withShortExponent(std::string text) {
    const std::size_t e = text.find('e');
    if (e != std::string::npos) {
        text = text.substr(0, e + 1) + std::to_string(std::stoi(text.substr(e + 1)));
    }
    return text;
}

template <class Format>
std::string tupleText(const Vec& vector, int dimension, Format format) {
    const std::string third = dimension == 3 ? ", " + format(vector.z) : "";
    return fmt::format("({}, {}{})", format(vector.x), format(vector.y), third);
}

} // namespace

std::string_view toString(Precision precision) {
    return precision == Precision::Float32 ? "float32" : "float64";
}

std::optional<Precision> parsePrecision(std::string_view text) {
    if (sameWord(text, "float32") || sameWord(text, "float") || sameWord(text, "f32")) {
        return Precision::Float32;
    }
    if (sameWord(text, "float64") || sameWord(text, "double") || sameWord(text, "f64")) {
        return Precision::Float64;
    }
    return std::nullopt;
}

double rounded(double value, Precision precision) {
    return precision == Precision::Float32 ? static_cast<float>(value) : value;
}

double epsilon(Precision precision) {
    return precision == Precision::Float32 ? 0x1p-23 : 0x1p-52;
}

double ulp(double value, Precision precision) {
    const double least = precision == Precision::Float32 ? 0x1p-149 : 0x1p-1074;
    if (value == 0 || !std::isfinite(value)) {
        return least;
    }
    return std::max(least, std::ldexp(epsilon(precision), std::ilogb(value)));
}

double stepped(double value, std::int64_t steps, Precision precision) {
    if (!std::isfinite(value) || steps == 0) {
        return value;
    }
    return precision == Precision::Float32 ? steppedAs<float, std::uint32_t>(static_cast<float>(value), steps)
                                           : steppedAs<double, std::uint64_t>(value, steps);
}

bool sameBits(double a, double b) {
    return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

std::optional<double> parseNumber(std::string_view text, Precision precision) {
    text = trimmed(text);
    bool negative = false;
    static constexpr std::array<std::string_view, 3> signs{"+", "-", "−"};
    for (const std::string_view sign : signs) {
        if (text.starts_with(sign)) {
            negative = sign != "+";
            text.remove_prefix(sign.size());
            break;
        }
    }
    const auto magnitude =
        precision == Precision::Float32 ? parseMagnitude<float>(text) : parseMagnitude<double>(text);
    if (!magnitude) {
        return std::nullopt;
    }
    return negative ? -*magnitude : *magnitude;
}

std::string shortestText(double value, Precision precision) {
    if (std::isnan(value)) {
        return "nan";
    }
    std::array<char, 40> buffer{};
    char* const first = buffer.data();
    char* const last = first + buffer.size();
    const bool plain = value == 0 || (std::abs(value) >= 1e-4 && std::abs(value) < 1e15);
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    const auto written = precision == Precision::Float32
                             ? std::to_chars(first, last, static_cast<float>(value), format)
                             : std::to_chars(first, last, value, format);
    return withShortExponent({first, written.ptr});
}

std::string shortestText(const Vec& vector, Precision precision, int dimension) {
    return tupleText(vector, dimension, [&](double x) { return shortestText(x, precision); });
}

std::string fullDecimalText(double value) {
    constexpr int mostDigitsOfADouble = 767;
    return withShortExponent(fmt::format("{:.{}g}", value, mostDigitsOfADouble));
}

std::string hexText(double value) {
    return fmt::format("{:a}", value);
}

std::string briefText(long double value, int digits) {
    // Whole numbers a little longer than `digits` read better in full than with an exponent.
    if (std::abs(value) >= std::pow(10.0, digits) - 0.5 && std::abs(value) < 1e6) {
        return fmt::format("{:.0f}", static_cast<double>(value));
    }
    const auto narrow = static_cast<double>(value); // It formats much faster.
    return withShortExponent(narrow == value ? fmt::format("{:.{}g}", narrow + 0.0, digits)
                                             : fmt::format("{:.{}g}", value, digits));
}

std::string briefText(const Vec& vector, int digits, int dimension) {
    return tupleText(vector, dimension, [&](double x) { return briefText(x, digits); });
}

std::string steadyText(double value, int digits) {
    const double size = std::abs(value);
    if (!(size >= 0.01 && size < std::pow(10.0, digits - 1))) {
        return briefText(value, digits);
    }
    const int wholeDigits = std::max(1, static_cast<int>(std::floor(std::log10(size))) + 1);
    return fmt::format("{:.{}f}", value, digits - wholeDigits + (size < 0.1 ? 1 : 0));
}

} // namespace graze::viewer
