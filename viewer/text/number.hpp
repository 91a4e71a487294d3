// Numbers as the user's program stores them, and as text. Nothing here depends on the locale.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace graze::viewer {

using Vec = glm::dvec3;

/// A float32 value is held in a double, which loses nothing.
enum class Precision : std::uint8_t { Float32, Float64 };

std::string_view toString(Precision precision);
std::optional<Precision> parsePrecision(std::string_view text);

double rounded(double value, Precision precision);

/// The distance from 1 to the next stored number.
double epsilon(Precision precision);

/// The distance from |value| to the next larger stored number.
double ulp(double value, Precision precision);

/// The stored number `steps` places above the value (below, if negative). It never becomes infinite.
double stepped(double value, std::int64_t steps, Precision precision);

bool sameBits(double a, double b);

/// A decimal, a hex float, nan or inf, with an optional sign, rounded once to the precision.
std::optional<double> parseNumber(std::string_view text, Precision precision = Precision::Float64);

/// The shortest text that reads back to the same bits.
std::string shortestText(double value, Precision precision = Precision::Float64);
std::string shortestText(const Vec& vector, Precision precision = Precision::Float64, int dimension = 3);

/// Every decimal digit of the stored value: 0.1f is 0.100000001490116119384765625.
std::string fullDecimalText(double value);
std::string hexText(double value);

/// At most `digits` significant digits, for labels. A value that is not zero never reads as 0.
std::string briefText(long double value, int digits = 4);
std::string briefText(const Vec& vector, int digits = 4, int dimension = 3);

/// As briefText, but with its trailing zeros, so that a changing number keeps its width.
std::string steadyText(double value, int digits = 4);

} // namespace graze::viewer
