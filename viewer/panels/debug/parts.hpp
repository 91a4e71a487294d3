// Small pieces that the parts of the Debug tab share.
#pragma once

#include "analysis/judge.hpp"
#include "panels/widgets.hpp"

namespace graze::viewer {

/// A quiet label, with the next item beside it.
inline void rowLabel(std::string_view label, float width = 62) {
    ImGui::AlignTextToFramePadding();
    text(label, theme().quiet);
    ImGui::SameLine(width);
}

/// A thin bar across the panel, which takes its room even when it is not `shown`.
inline void progressLine(double fraction, bool shown) {
    ImGui::Dummy(toImGui(Pixel(availableWidth(), 3)));
    if (const Rect line = lastItemRect(); shown) {
        drawBox(line, theme().well, 1.5);
        drawBox({line.min, {line.min.x + line.size().x * fraction, line.max.y}}, theme().accent, 1.5);
    }
}

inline Color colorOf(FaultClass fault) {
    return fault == FaultClass::Rounding ? theme().quiet
                                         : (fault == FaultClass::Contact ? theme().warning : theme().wrong);
}

} // namespace graze::viewer
