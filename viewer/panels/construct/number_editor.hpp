// The field for one number of a shape, which takes constants, formulas and whole vectors.
#pragma once

#include "interaction/commands.hpp"
#include "panels/fields.hpp"
#include "scene/document.hpp"

namespace graze::viewer {

/// `key` is the number's, such as "center.x". A drag stops at `least`.
void editNumber(Document& document, Commands& commands, const Shape& shape, const std::string& key,
                double value, NumberFieldStyle style, double least);

/// "x = (A.x + B.x) / 2", if that number has a formula.
void drawFormulaOf(const Shape& shape, const std::string& key);

} // namespace graze::viewer
