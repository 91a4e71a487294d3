#include "panels/small_dialogs.hpp"

#include "panels/fields.hpp"

#include <fmt/core.h>

namespace graze::viewer {
namespace {

using Entry = std::pair<std::string, std::string>;

void drawEntries(std::span<const Entry> entries, float keyWidth) {
    for (const auto& [keys, action] : entries) {
        const float left = ImGui::GetCursorPosX();
        text(keys, theme().accent, Font::Small);
        ImGui::SameLine();
        ImGui::SetCursorPosX(left + keyWidth);
        paragraph(action, theme().text, Font::Small);
    }
}

} // namespace

void showControls(Dialogs& dialogs, const Commands& commands) {
    const std::vector<Entry> gestures{
        {"Click", "Select; click again for what is behind"},
        {"Shift+click", "Add to the selection: two shapes are the current pair"},
        {"Drag a shape", "Move it across the view"},
        {"Drag a handle", "Move, turn, scale or reshape"},
        {"Click a vertex", "Give it the arrows"},
        {"Ctrl in a drag", "Snap to the grid, to 15° or to another shape"},
        {"Shift in a drag", "Move finely"},
        {"Esc in a drag", "Cancel"},
        {"Drag space", "Orbit; with Alt, from anywhere"},
        {"Right drag", "Pan; also with the middle button or Shift"},
        {"Wheel", "Zoom to the pointer; faster with Ctrl"},
        {"Drag a number", "Slide it"},
        {"Click a number", "Type 1/3, sqrt(2), 1+2^-23 or 0x1.8p1"},
        {"Up, Down", "Step the number under the pointer by one ulp"},
    };
    std::vector<Entry> keys;
    for (const Command& command : commands.all()) {
        if (command.shortcut.key != Key::None && !command.label.empty()) {
            keys.emplace_back(toString(command.shortcut), command.label);
        }
    }
    dialogs.open("Controls", 920, [gestures, keys] {
        const std::size_t half = (keys.size() + 1) / 2;
        if (ImGui::BeginTable("controls", 3)) {
            ImGui::TableSetupColumn("mouse", ImGuiTableColumnFlags_WidthStretch, 1.4F);
            ImGui::TableSetupColumn("keys", ImGuiTableColumnFlags_WidthStretch, 1);
            ImGui::TableSetupColumn("more keys", ImGuiTableColumnFlags_WidthStretch, 1);
            ImGui::TableNextColumn();
            drawEntries(gestures, 100);
            ImGui::TableNextColumn();
            drawEntries(std::span(keys).first(half), 88);
            ImGui::TableNextColumn();
            drawEntries(std::span(keys).subspan(half), 88);
            ImGui::EndTable();
        }
        return dialogButtons({"Close"}).has_value();
    });
}

void askPictureSize(Dialogs& dialogs, Commands& commands, glm::ivec2 viewSize,
                    std::function<void(const std::string&)> chosen) {
    const auto sizeText = [viewSize](int times) {
        return fmt::format("{}x{}", viewSize.x * times, viewSize.y * times);
    };
    dialogs.open(
        "Save the view as a picture", 460,
        [&commands, sizeText, chosen = std::move(chosen), size = sizeText(2), focus = true]() mutable {
            text("Width and height, in pixels", theme().quiet);
            liveTextField("Picture size", size, {.font = Font::Mono, .focus = std::exchange(focus, false)});
            for (const std::string& preset :
                 {sizeText(1), sizeText(2), std::string("1920x1080"), std::string("3840x2160")}) {
                size = chip(preset, preset == size) ? preset : size;
                ImGui::SameLine();
            }
            ImGui::NewLine();
            const auto pressed = dialogButtons({"Choose a file…", "Cancel"});
            if (pressed == 0) {
                commands.later([chosen, size] { chosen(size); });
            }
            return pressed.has_value();
        });
}

} // namespace graze::viewer
