// The pieces that panels are made of. Text passes through these as it is: never as a format or a label.
#pragma once

#include "interaction/commands.hpp"
#include "panels/imgui_versions.hpp"
#include "panels/ui_state.hpp"

#include <string_view>

namespace graze::viewer {

inline ImVec2 toImGui(Pixel p) {
    return {static_cast<float>(p.x), static_cast<float>(p.y)};
}
inline ImVec4 toImGui(const Color& c) {
    return {c.r, c.g, c.b, c.a};
}
inline Pixel fromImGui(ImVec2 p) {
    return {p.x, p.y};
}
/// For ImGui's draw lists. It is fainter inside a disabled block.
inline ImU32 packed(const Color& color) {
    return ImGui::GetColorU32(toImGui(color));
}

inline const Theme& theme() {
    return *uiState().theme;
}

bool keyPressed(Key key);

class FontScope {
public:
    explicit FontScope(Font font) { imgui::pushFont(&uiState().fonts[font], sizeOf(font)); }
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
    ~FontScope() { ImGui::PopFont(); }
};

Pixel textSize(std::string_view text, Font font = Font::Body);
/// Cut short with an ellipsis if it is wider.
std::string fitted(std::string_view text, double width, Font font = Font::Body);

Rect lastItemRect();
double availableWidth();
/// Records the last item under a name that tests can find it by.
void nameItem(std::string_view name);

/// Straight into the window's draw list, without taking room. `align` is 0 for left, 0.5 for centred and
/// 1 for right. The text is centred between top and bottom, and cut to fit.
void drawText(const Rect& box, std::string_view text, const Color& color, Font font = Font::Body,
              double align = 0);
void drawBox(const Rect& box, const Color& color, double rounding = 4);

void text(std::string_view words, const Color& color = theme().text, Font font = Font::Body);
/// With a line break in place of each space at which it wraps, so every character keeps its place.
std::string brokenAtSpaces(std::string_view words, double width, Font font = Font::Body);
/// Wraps at that width, or at the panel's edge if it is 0.
void paragraph(std::string_view words, const Color& color = theme().text, Font font = Font::Body,
               double width = 0);
/// Small capitals over a section.
void heading(std::string_view words);
/// A heading that folds its section. Returns whether that is open.
bool foldingHeading(std::string_view words, bool openAtFirst);
/// For the last item.
void tooltip(std::string_view words, Font font = Font::Body);

/// A width of 0 fits the label.
bool button(std::string_view label, bool on = false, double width = 0);
/// A small button for one of a few choices.
bool chip(std::string_view label, bool on);
bool checkbox(std::string_view label, bool& value);
/// Requests the command when clicked. Draws nothing if there is no such command.
void commandButton(Commands& commands, std::string_view id, std::string_view label = "", double width = 0);
/// The same as a line of words, for a command that leads somewhere else.
void commandLink(Commands& commands, std::string_view id);

/// An empty row across the panel, lit when hovered or selected. Draw into it with lastItemRect().
bool listRow(std::string_view name, bool selected, double height = 26);

/// Monospaced and short, complete on hover, and copied by a click.
void copyable(std::string_view shown, const std::string& complete, const Color& color = theme().text,
              Font font = Font::Mono);
/// A quiet label, and a copyable value in the column beside it. `call` is the library call that gives it.
void valueRow(std::string_view label, std::string_view shown, const std::string& complete,
              std::string_view call = "");

} // namespace graze::viewer
