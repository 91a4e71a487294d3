// How the search through a mesh's tree comes to the triangle whose steps are then explained.
#pragma once

#include "analysis/pair_report.hpp"
#include "tools/explain/sketch.hpp"

namespace graze::viewer {

struct Descent {
    std::string prose;
    Sketch sketch; ///< The boxes that were opened, and those around the triangle in its shape's colour.
    PairReport ofPieces;
};

/// For a valid pair with a mesh.
Descent descentOf(const PairReport& report);

} // namespace graze::viewer
