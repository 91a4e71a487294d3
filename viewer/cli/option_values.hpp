// The values that options of several subcommands take. Each throws a Failure that names the option.
#pragma once

#include "scene/geometry.hpp"

#include <vector>

namespace graze::viewer {

/// The place of the text among the words that the option takes.
std::size_t choiceIn(std::string_view option, std::string_view text,
                     const std::vector<std::string_view>& words);

/// "ray,triangle"
std::vector<ShapeKind> kindsIn(std::string_view option, std::string_view list);

/// The value of --precision, if it was given.
std::optional<Precision> precisionIn(const std::optional<std::string>& text);

} // namespace graze::viewer
