// Breaks formulas and prose into lines. The result's origin is its top left corner, so its height is its
// descent.
#pragma once

#include "draw/formula_box.hpp"

namespace graze::viewer {

/// Breaks before a relation where it can, and lines the relations up. A fraction or a root that is too wide
/// by itself is written out with brackets, so that it can break too.
FormulaBox layOutFormula(const Formula& formula, const FormulaStyle& style, double width);

/// For what parseProse gives.
FormulaBox layOutProse(const Formula& prose, const FormulaStyle& style, double width);

} // namespace graze::viewer
