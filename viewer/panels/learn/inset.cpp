#include "panels/learn/inset.hpp"

#include "panels/widgets.hpp"

namespace graze::viewer {

Rect inset(const std::function<void(double)>& body, const std::function<Color(const Rect&)>& colorFor,
           Pixel padding) {
    const Pixel corner = fromImGui(ImGui::GetCursorScreenPos());
    const double width = availableWidth();
    // The content comes first, to be measured, but is drawn last.
    ImDrawListSplitter layers;
    layers.Split(ImGui::GetWindowDrawList(), 2);
    layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 1);
    ImGui::SetCursorScreenPos(toImGui(corner + padding));
    ImGui::BeginGroup();
    body(width - 2 * padding.x);
    ImGui::EndGroup();
    const Rect box{corner, {corner.x + width, lastItemRect().max.y + padding.y}};
    layers.SetCurrentChannel(ImGui::GetWindowDrawList(), 0);
    drawBox(box, colorFor(box), 6);
    layers.Merge(ImGui::GetWindowDrawList());
    ImGui::SetCursorScreenPos(toImGui(corner));
    ImGui::Dummy(toImGui(box.size()));
    return box;
}

Rect inset(const std::function<void(double)>& body, const Color& color) {
    return inset(body, [&](const Rect& /*box*/) { return color; });
}

} // namespace graze::viewer
