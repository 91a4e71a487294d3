#include "panels/ui_style.hpp"

#include "panels/widgets.hpp"
#include "platform/embedded.hpp"

#include <imgui_freetype.h>

#include <cmath>

namespace graze::viewer {
namespace {

// Pairs of first and last. Latin, Greek, Cyrillic, punctuation, scripts, arrows, mathematics, shapes and
// ticks.
constexpr auto textRanges = std::to_array<ImWchar>(
    {0x20,   0x17F,  0x391,  0x3C9,  0x400,  0x45F,  0x2010, 0x203A, 0x2070, 0x209C, 0x2190, 0x2195, 0x21D2,
     0x21D4, 0x2202, 0x222B, 0x2248, 0x2265, 0x22A5, 0x22A5, 0x25A0, 0x25CF, 0x2713, 0x2717, 0});
constexpr auto formulaRanges =
    std::to_array<ImWchar>({0x20,   0x7E,   0xB1,   0xB7,   0xD7,   0xD7,   0x394,  0x394,  0x2013, 0x2026,
                            0x2032, 0x2032, 0x2192, 0x2192, 0x21D2, 0x21D4, 0x2208, 0x2208, 0x2211, 0x2212,
                            0x221E, 0x221E, 0x2248, 0x2248, 0x2260, 0x2265, 0x22A5, 0x22A5, 0});
constexpr auto letterRanges = std::to_array<ImWchar>({' ', ' ', 'A', 'Z', 'a', 'z', 0x3B1, 0x3C9, 0});
constexpr std::array<ImWchar, 7> figureRanges{0x20, 0xFF, 0x2026, 0x2026, 0x2212, 0x221E, 0};

struct Face {
    std::string_view file;
    float size; ///< From the top of the ascenders to the bottom of the descenders.
    const ImWchar* ranges;
    bool slanted = false;
};

ImFont* addFont(const Face& face, float pixels, bool merge) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merge;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    if (face.slanted) {
        config.FontBuilderFlags |= ImGuiFreeTypeBuilderFlags_Oblique;
    }
    const std::string_view data = embeddedFile(face.file);
    // ImGui takes a pointer to mutable bytes, but only reads those that it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(data.data()), static_cast<int>(data.size()), pixels, &config, face.ranges);
}

} // namespace

void loadFonts(UiState& state) {
    constexpr std::string_view sans = "Inter-Regular.otf";
    constexpr std::string_view mono = "DejaVuSansMono.ttf";
    const std::array<Face, static_cast<std::size_t>(Font::Count)> faces{
        {{sans, 16, textRanges.data()},
         {sans, 14, textRanges.data()},
         {mono, 15, textRanges.data()},
         {mono, 13, textRanges.data()},
         {sans, 20, textRanges.data()},
         {mono, 26, figureRanges.data()},
         {sans, 12, formulaRanges.data()},
         {sans, 24, formulaRanges.data()},
         {sans, 16, letterRanges.data(), true},
         {sans, 12, letterRanges.data(), true},
         {sans, 24, letterRanges.data(), true}}};
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const auto pixels = static_cast<float>(std::round(faces[i].size * state.density));
        state.fonts[i] = addFont(faces[i], pixels, false);
        addFont({"DejaVuSans.ttf", faces[i].size, faces[i].ranges}, pixels,
                true); // For the signs that it lacks.
    }
    ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / state.density);
}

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
