#include "panels/small_dialogs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graze::viewer {
namespace {

struct ControlGroup {
    std::string title;
    std::vector<std::pair<std::string, std::string>> entries; ///< The input, and what it does.
};

using ControlColumn = std::vector<ControlGroup>;

void drawControlColumn(const ControlColumn& groups, float keyWidth) {
    ImGui::TableNextColumn();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 4});
    for (const ControlGroup& group : groups) {
        heading(group.title);
        for (const auto& [keys, action] : group.entries) {
            const float left = ImGui::GetCursorPosX();
            text(keys, theme().accent, Font::Small);
            ImGui::SameLine();
            ImGui::SetCursorPosX(left + keyWidth);
            paragraph(action, theme().text, Font::Small, std::max(availableWidth() - 8, 1.0));
        }
    }
    ImGui::PopStyleVar();
}

ControlColumn mouseControls() {
    return {
        {"In the view",
         {{"Click", "Select; click again for what is behind"},
          {"Shift+click", "Select more, to pair two or build on them"},
          {"Click a vertex", "Give it the arrows"},
          {"Drag a shape", "Move it across the view"},
          {"Drag a handle", "Move, turn, scale or reshape"},
          {"Drag elsewhere", "Orbit; with Alt, from anywhere"},
          {"Right drag", "Pan; also with the middle button or Shift"},
          {"Wheel", "Zoom to the pointer; faster with Ctrl"}}},
        {"During a drag",
         {{"Ctrl", "Snap to the grid, to 15° or to a shape"}, {"Shift", "Move finely"}, {"Esc", "Cancel"}}},
        {"On a number",
         {{"Click", "Type 1/3, 0x1.8p1, (1, 2, 3) or A.x + t"},
          {"Drag", "Slide it"},
          {"Up, Down", "Step by one ulp"}}}};
}

/// The shortcuts of those menus, in the menus' order.
ControlColumn keyControls(const Commands& commands, std::initializer_list<std::string_view> menus) {
    ControlColumn groups;
    for (const std::string_view menu : menus) {
        std::vector<const Command*> found;
        for (const Command& command : commands.all()) {
            if (command.shortcut.key != Key::None && command.menu.starts_with(menu)) {
                found.push_back(&command);
            }
        }
        std::ranges::sort(found, {},
                          [](const Command* command) { return std::pair(command->section, command); });
        ControlGroup& group = groups.emplace_back(ControlGroup{std::string(menu)});
        for (const Command* command : found) {
            group.entries.emplace_back(toString(command->shortcut), command->label);
        }
    }
    return groups;
}

} // namespace

void showControls(Dialogs& dialogs, const Commands& commands) {
    const std::array columns{mouseControls(), keyControls(commands, {"File", "Edit"}),
                             keyControls(commands, {"Add", "Construct", "Pair", "View"}),
                             keyControls(commands, {"Timeline", "Learn", "Help"})};
    dialogs.open("Controls", 1060, [columns] {
        // In a small window, the four columns go two by two.
        const bool wide = availableWidth() > 900;
        if (ImGui::BeginTable(wide ? "wide" : "narrow", wide ? 4 : 2)) {
            ImGui::TableSetupColumn("mouse", ImGuiTableColumnFlags_WidthStretch, 1.55F);
            for (int i = 1; i < ImGui::TableGetColumnCount(); ++i) {
                ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1);
            }
            for (const ControlColumn& column : columns) {
                drawControlColumn(column, &column == columns.data() ? 104 : 88);
            }
            ImGui::EndTable();
        }
        return dialogButtons({"Close"}).has_value();
    });
}

} // namespace graze::viewer
