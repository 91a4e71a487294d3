#include "panels/imgui_versions.hpp"

#include "gl/program.hpp"
#include "panels/ui_state.hpp"

#if __has_include(<backends/imgui_impl_opengl3.h>)
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_opengl3.h>
#endif
#if IMGUI_VERSION_NUM < 19200 && __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#define GRAZE_CHOOSES_FREETYPE
#endif

#include <array>
#include <cmath>
#include <utility>

namespace graze::viewer::imgui {
namespace {

constexpr std::array<std::pair<ImGuiKey, Key>, 20> editingKeys{
    {{ImGuiKey_Tab, Key::Tab},           {ImGuiKey_LeftArrow, Key::Left},
     {ImGuiKey_RightArrow, Key::Right},  {ImGuiKey_UpArrow, Key::Up},
     {ImGuiKey_DownArrow, Key::Down},    {ImGuiKey_PageUp, Key::PageUp},
     {ImGuiKey_PageDown, Key::PageDown}, {ImGuiKey_Home, Key::Home},
     {ImGuiKey_End, Key::End},           {ImGuiKey_Insert, Key::Insert},
     {ImGuiKey_Delete, Key::Delete},     {ImGuiKey_Backspace, Key::Backspace},
     {ImGuiKey_Enter, Key::Enter},       {ImGuiKey_Escape, Key::Escape},
     {ImGuiKey_A, keyOf('A')},           {ImGuiKey_C, keyOf('C')},
     {ImGuiKey_V, keyOf('V')},           {ImGuiKey_X, keyOf('X')},
     {ImGuiKey_Y, keyOf('Y')},           {ImGuiKey_Z, keyOf('Z')}}};

void connectClipboard() {
    const auto read = [](auto* /*context*/) {
        return (uiState().pasted = uiState().clipboard.read()).c_str();
    };
    const auto write = [](auto* /*context*/, const char* text) { uiState().clipboard.write(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write;
#else
    ImGui::GetIO().GetClipboardTextFn = read;
    ImGui::GetIO().SetClipboardTextFn = write;
#endif
}

ImFont* addSource(const FontSource& source, float pixels, ImFontConfig config) {
    config.FontDataOwnedByAtlas = false;
    config.FontNo = static_cast<decltype(config.FontNo)>(source.index);
    // ImGui takes a pointer to mutable bytes, but only reads those that it does not own.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(source.data.data()),
                                                      static_cast<int>(source.data.size()), pixels, &config,
                                                      source.ranges);
}

} // namespace

void start() {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 19120
    io.ConfigDebugHighlightIdConflicts = false; // A programmer's tooltip, which users would see.
#endif
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false; // The EventQueue has spread the events over frames already.
    io.ConfigMacOSXBehaviors = false;        // The window reports Command as Ctrl.
#else
    for (const auto& [theirs, ours] : editingKeys) {
        io.KeyMap[theirs] = static_cast<int>(ours);
    }
#endif
    connectClipboard();
    ImGui_ImplOpenGL3_Init(std::string(shaderHeader().substr(0, shaderHeader().find('\n'))).c_str());
}

void stop() {
    ImGui_ImplOpenGL3_Shutdown();
}

void newFrame() {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void draw() {
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

#if IMGUI_VERSION_NUM >= 18700 // Input is a queue of events.

void setModifiers(Modifiers held) {
#if IMGUI_VERSION_NUM >= 18900
    constexpr std::array keys{ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt};
#else
    constexpr std::array keys{ImGuiKey_ModCtrl, ImGuiKey_ModShift, ImGuiKey_ModAlt};
#endif
    ImGui::GetIO().AddKeyEvent(keys[0], held.ctrl);
    ImGui::GetIO().AddKeyEvent(keys[1], held.shift);
    ImGui::GetIO().AddKeyEvent(keys[2], held.alt);
}

void setKey(Key key, bool down) {
    for (const auto& [theirs, ours] : editingKeys) {
        if (ours == key) {
            ImGui::GetIO().AddKeyEvent(theirs, down);
        }
    }
}

void setButton(Button button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(static_cast<int>(button), down);
}

void setPointer(ImVec2 position) {
    ImGui::GetIO().AddMousePosEvent(position.x, position.y);
}

void scroll(ImVec2 notches) {
    ImGui::GetIO().AddMouseWheelEvent(notches.x, notches.y);
}

#else // Input is a state.

void setModifiers(Modifiers held) {
    ImGui::GetIO().KeyCtrl = held.ctrl;
    ImGui::GetIO().KeyShift = held.shift;
    ImGui::GetIO().KeyAlt = held.alt;
}

void setKey(Key key, bool down) {
    ImGui::GetIO().KeysDown[static_cast<int>(key)] = down;
}

void setButton(Button button, bool down) {
    ImGui::GetIO().MouseDown[static_cast<int>(button)] = down;
}

void setPointer(ImVec2 position) {
    ImGui::GetIO().MousePos = position;
}

void scroll(ImVec2 notches) {
    ImGui::GetIO().MouseWheelH += notches.x;
    ImGui::GetIO().MouseWheel += notches.y;
}

#endif

#if IMGUI_VERSION_NUM >= 19200 // Glyphs are rasterized on demand, at the framebuffer's density.

void beginFonts(double /*density*/) {
    ImGui::GetIO().Fonts->Clear();
}

ImFont* addFont(const FontSource& source, float size, double /*density*/, bool merge) {
    ImFontConfig config;
    config.MergeMode = merge;
    return addSource(source, size, config);
}

void endFonts() {}

void pushFont(ImFont* font, float size) {
    ImGui::PushFont(font, size);
}

bool hasGlyph(ImFont& font, ImWchar character) {
    return font.IsGlyphInFont(character);
}

float ascent(ImFont& font, float size) {
    return font.GetFontBaked(size)->Ascent;
}

#else // Glyphs are rasterized beforehand, in real pixels, and scaled back.

void beginFonts(double density) {
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetIO().FontGlobalScale = static_cast<float>(1 / density);
#ifdef GRAZE_CHOOSES_FREETYPE
    ImGui::GetIO().Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
#endif
}

ImFont* addFont(const FontSource& source, float size, double density, bool merge) {
    ImFontConfig config;
    config.MergeMode = merge;
#ifdef GRAZE_CHOOSES_FREETYPE
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
    return addSource(source, static_cast<float>(std::round(size * density)), config);
}

void endFonts() {
    if (ImGui::GetFrameCount() > 0) { // The first frame uploads for itself.
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
}

void pushFont(ImFont* font, float /*size*/) {
    ImGui::PushFont(font);
}

bool hasGlyph(ImFont& font, ImWchar character) {
    return font.FindGlyphNoFallback(character) != nullptr;
}

float ascent(ImFont& font, float size) {
    return font.Ascent * size / font.FontSize;
}

#endif

} // namespace graze::viewer::imgui
