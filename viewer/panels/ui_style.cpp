#include "panels/ui_style.hpp"

#include "panels/widgets.hpp"

namespace graze::viewer {

void applyStyle(const Theme& theme) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 5};
    style.ItemSpacing = {6, 6};
    style.CellPadding = {4, 3};
    style.WindowMinSize = {4, 4};
    style.WindowBorderSize = 0;
    style.PopupBorderSize = 1;
    style.FrameRounding = 4;
    style.PopupRounding = 6;
    style.ChildRounding = 4;
    style.GrabRounding = 4;
    style.ScrollbarSize = 10;
    style.DisabledAlpha = 0.4F;
    const auto set = [&](const Color& color, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) {
            style.Colors[slot] = toImGui(color);
        }
    };
    set(theme.text, {ImGuiCol_Text});
    set(theme.quiet, {ImGuiCol_TextDisabled});
    set(theme.panel, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    set(glm::mix(theme.panel, theme.light ? theme.well : theme.control, 0.5F), {ImGuiCol_PopupBg});
    set(Color(0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg, ImGuiCol_NavHighlight});
    set(theme.well, {ImGuiCol_FrameBg});
    set(theme.control, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_Separator,
                        ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(theme.controlHot,
        {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
    set(theme.selected, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
    set(theme.quiet, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(theme.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
                       ImGuiCol_PlotHistogram});
    set(faded(theme.accent, 0.35), {ImGuiCol_TextSelectedBg});
    set(Color(0, 0, 0, 0.45F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace graze::viewer
