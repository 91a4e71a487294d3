// The open page of the Explain tab.
#pragma once

#include "panels/formula.hpp"
#include "tools/explain/reader.hpp"

namespace graze::viewer {

/// The current step, or the overview, with the three runs side by side. Returns a run whose row was clicked.
std::optional<Arithmetic> drawStepCard(const ExplanationReader& reader, const ColorLookup& colors);

} // namespace graze::viewer
