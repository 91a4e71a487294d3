// Getting to an edge case on purpose, and seeing what is there.
#pragma once

#include "app/feature.hpp"

namespace graze::viewer {

/// Make touch, parallel, perpendicular and coplanar, and collapse.
void addConstructionCommands(Workspace& workspace);

/// In Results: short exact forms, what is special about the pair, and the plot of the last drag.
std::unique_ptr<Feature> makePairNotes(Workspace& workspace);

std::unique_ptr<Feature> makeMagnifier(Workspace& workspace);

std::unique_ptr<Feature> makeSliceTool(Workspace& workspace);

} // namespace graze::viewer
