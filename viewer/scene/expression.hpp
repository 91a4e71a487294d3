// What people type into a field. Text that cannot be read throws a Failure that says why.
#pragma once

#include "scene/geometry.hpp"
#include "text/term.hpp"

#include <glm/vec2.hpp>

#include <functional>

namespace graze::viewer {

/// The value of a name that is no constant, or of a member such as A.x. Nothing if there is no such number.
using NamedNumbers = std::function<std::optional<double>(const Term&)>;

/// Whether the name is pi, e, inf or the like.
bool isConstant(std::string_view name);

Term parseExpression(std::string_view text);
/// As evaluateExpression, but its Failure gives only the cause.
double evaluateTerm(const Term& term, Precision precision, const NamedNumbers& names);

/// A plain number is rounded once, straight to the precision. An expression such as 1/3, sqrt(2) or
/// 1+2^-23 is worked out in double and then rounded.
double evaluateExpression(std::string_view text, Precision precision);

/// The text of each component, if this is a vector in brackets, or with a space after each comma.
std::vector<std::string> componentsIn(std::string_view text);

/// Two or three expressions, with commas between them and optional brackets around them.
Vec evaluateVector(std::string_view text, Precision precision, int dimension);

/// "2x + y - 2z = 3", with terms on either side. In 2D there is no z.
Plane<double> parseEquation(std::string_view text, Precision precision, int dimension);

/// The equation that reads back to the same numbers, or else one with that many digits in each.
std::string equationText(const Plane<double>& plane, Precision precision, std::optional<int> digits = {});

/// "1280x800"
glm::ivec2 parsePictureSize(std::string_view text);

} // namespace graze::viewer
