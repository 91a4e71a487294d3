// What the widgets of one Ui share. ImGui's current context leads to it.
#pragma once

#include "panels/ui.hpp"

#include <imgui.h>

#include <array>

namespace graze::viewer {

/// Those from Script on are for formulas.
enum class Font : std::uint8_t {
    Body,
    Small,
    Mono,
    MonoSmall,
    Title,
    Figure,
    Script,
    Display,
    Slanted,
    SlantedScript,
    SlantedDisplay,
    Count
};

struct UiState {
    ImGuiContext* context = nullptr;
    Clipboard clipboard;
    std::string pasted; ///< Keeps the text that ImGui asked for alive.
    const Theme* theme = nullptr;
    double density = 0;
    std::array<ImFont*, static_cast<std::size_t>(Font::Count)> fonts{};
    std::vector<ShownItem> items;
    std::vector<Key> pressed; ///< In this frame, repeats included.
    int keysHeld = 0;

    /// The one field that is being typed into or dragged.
    struct {
        ImGuiID id = 0;
        std::string text;
        ImGuiID focusNext = 0;
        double dragStart = 0;
        double dragPixels = 0;
    } field;
};

inline UiState& uiState() {
    return *static_cast<UiState*>(ImGui::GetIO().UserData);
}

} // namespace graze::viewer
