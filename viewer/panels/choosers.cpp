#include "panels/choosers.hpp"

#include "panels/widgets.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

std::optional<std::size_t> dropdownList(std::string_view shown, const std::vector<DropdownItem>& items) {
    std::optional<std::size_t> picked;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const DropdownItem& item = items[i];
        ImGui::PushID(static_cast<int>(i));
        picked = listRow(item.label, item.label == shown, 24) ? std::optional(i) : picked;
        ImGui::PopID();
        const Rect row{lastItemRect().min + Pixel(8, 0), lastItemRect().max - Pixel(8, 0)};
        drawText({row.min, row.max - Pixel(textSize(item.note, Font::Small).x, 0)}, item.label,
                 item.faint ? theme().quiet : theme().text);
        drawText(row, item.note, theme().quiet, Font::Small, 1);
    }
    if (picked || keyPressed(Key::Escape)) {
        ImGui::CloseCurrentPopup();
    }
    return picked;
}

} // namespace

std::optional<std::size_t> dropdown(std::string_view name, std::string_view shown,
                                    const std::vector<DropdownItem>& items, double width) {
    ImGui::PushID(std::string(name).c_str());
    if (ImGui::InvisibleButton("box", toImGui(Pixel(std::max(width > 0 ? width : availableWidth(), 1.0),
                                                    ImGui::GetFrameHeight())))) {
        ImGui::OpenPopup("list");
    }
    nameItem(name);
    const Rect box = lastItemRect();
    drawBox(box, ImGui::IsItemHovered() ? theme().controlHot : theme().control);
    drawText({box.min + Pixel(8, 0), box.max - Pixel(20, 0)}, shown, theme().text);
    drawText({box.min, box.max - Pixel(8, 0)}, "▾", theme().quiet, Font::Small, 1);

    const Pixel screen = fromImGui(ImGui::GetIO().DisplaySize);
    const double listWidth = std::max(box.size().x, 240.0);
    const Pixel corner(std::min(box.min.x, screen.x - listWidth - 8), box.max.y + 2);
    std::optional<std::size_t> picked;
    ImGui::SetNextWindowPos(toImGui(corner));
    ImGui::SetNextWindowSizeConstraints(toImGui(Pixel(listWidth, 0)),
                                        toImGui(Pixel(listWidth, std::max(screen.y - corner.y - 8, 60.0))));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {4, 4});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (ImGui::BeginPopup("list", ImGuiWindowFlags_NoMove)) {
        picked = dropdownList(shown, items);
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    ImGui::PopID();
    return picked;
}

std::size_t segments(const std::vector<std::string>& labels, std::size_t chosen) {
    constexpr float gap = 4;
    const double width = (availableWidth() + gap) / static_cast<double>(labels.size()) - gap;
    std::size_t result = chosen;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine(0, gap);
        }
        result = button(labels[i], i == chosen, width) ? i : result;
    }
    return result;
}

} // namespace graze::viewer
