// Set formulas and labels in Dear ImGui's fonts.
#pragma once

#include "draw/formula_box.hpp"

struct ImDrawList;

namespace graze::viewer {

double letterWidth(std::string_view text, Lettering lettering);

/// The box is drawn `zoom` times smaller than it was set, for a Ui whose density is that much higher.
void drawLetters(ImDrawList& list, const FormulaBox& box, Pixel origin, double zoom = 1);

} // namespace graze::viewer
