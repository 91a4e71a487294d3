// What the widgets of one Ui share. ImGui's current context leads to it.
#pragma once

#include "panels/fonts.hpp"
#include "panels/ui.hpp"

#include <imgui.h>

#include <cassert>
#include <set>

namespace graze::viewer {

struct UiState {
    ImGuiContext* context = nullptr;
    Clipboard clipboard;
    std::string pasted; ///< Keeps the text that ImGui asked for alive.
    const Theme* theme = nullptr;
    Fonts fonts;
    std::vector<ShownItem> items;
    std::vector<Key> pressed; ///< In this frame, repeats included.
    std::set<Key> held;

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
    assert(ImGui::GetCurrentContext() != nullptr);
    return *static_cast<UiState*>(ImGui::GetIO().UserData);
}

} // namespace graze::viewer
