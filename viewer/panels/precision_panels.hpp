// The widgets of the precision tools. This header does not include ImGui.
#pragma once

#include "analysis/mesh_health.hpp"
#include "interaction/commands.hpp"
#include "panels/ui.hpp"
#include "tools/precise/close_up.hpp"
#include "tools/precise/remarks.hpp"
#include "tools/precise/slice.hpp"

namespace graze::viewer {

/// In Results: the short exact forms, and what is special about the pair.
void drawRemarks(const ClosedForms& forms, const std::vector<std::string>& remarks);

/// In Results: the distance at each step of a drag, with a depth counted below 0.
void drawDragPlot(const std::vector<double>& distances, bool dragging);

void drawMagnifierCard(const Rect& viewport, Commands& commands, const PairCase& pair, const CloseUp& closeUp,
                       const LocalScene& local, std::optional<double> t);

/// `move` is called between frames, with the slice's new place along its axis.
void drawSliceCard(const Rect& viewport, Commands& commands, const Shape& shape, const Slice& slice,
                   const std::function<void(double)>& move);

struct MeshCard {
    std::string name;
    const MeshHealth* health; ///< Null while it is being checked.
    double progress;
    std::optional<MeshFlaw> shown;
    std::optional<std::uint32_t> pointed;
    std::function<void(MeshFlaw)> show;
};

void drawMeshCard(const Rect& viewport, Commands& commands, const MeshCard& mesh);

} // namespace graze::viewer
