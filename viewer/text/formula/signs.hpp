// The commands of the markup that stand for one sign or word.
#pragma once

#include "text/formula/formula.hpp"

#include <span>
#include <string_view>

namespace graze::viewer {

struct FormulaSign {
    std::string_view name; ///< After the backslash. Empty for a sign that is only typed.
    std::string_view text;
    Formula::Kind kind;
};

std::span<const FormulaSign> formulaSigns();

} // namespace graze::viewer
