// The Explain tab, and the drawing of its current step.
#pragma once

#include "app/feature.hpp"

namespace graze::viewer {

/// It turns to a textbook algorithm when Workspace::subject becomes one.
std::unique_ptr<Feature> makeExplainer(Workspace& workspace);

} // namespace graze::viewer
