// The operators of a lesson's expressions, and those of its functions that need no scene.
#pragma once

#include "tools/lesson/value.hpp"

namespace graze::viewer {

/// Each operation's result is rounded to `precision`. Throws a Failure for an unknown name or unfit
/// arguments.
Value applyFunction(std::string_view name, std::span<const Value> arguments, Precision precision);

/// Rounds a number or a vector, and leaves the rest as it is.
Value roundedValue(const Value& value, Precision precision);

void requireArguments(std::size_t given, std::size_t fewest, std::size_t most);

} // namespace graze::viewer
