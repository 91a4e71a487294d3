// All that differs between the versions of Dear ImGui from 1.86 on, and between its packagings.
#pragma once

#include "interaction/input.hpp"

#include <imgui.h>

#include <string_view>

namespace graze::viewer::imgui {

/// For the current context. The clipboard is that of its UiState.
void start();
void stop();
/// Starts the OpenGL backend's frame, and then ImGui's.
void newFrame();
void draw();

void setModifiers(Modifiers held);
void setKey(Key key, bool down);
void setButton(Button button, bool down);
void setPointer(ImVec2 position);
void scroll(ImVec2 notches);

/// Sizes are in logical pixels, and `density` is the real pixels in each.
struct FontSource {
    std::string_view data; ///< Must outlive the font, as must the ranges.
    int index = 0;
    const ImWchar* ranges = nullptr;
};

/// Between frames. Drops every font.
void beginFonts(double density);
/// `merge` fills the gaps of the font that was added last.
ImFont* addFont(const FontSource& source, float size, double density, bool merge);
void endFonts();

void pushFont(ImFont* font, float size);
bool hasGlyph(ImFont& font, ImWchar character);
/// From the top of a line to its baseline.
float ascent(ImFont& font, float size);

} // namespace graze::viewer::imgui
