#include "panels/ui.hpp"

#include "panels/ui_style.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <cfloat>
#include <utility>

namespace graze::viewer {
namespace {

void mapKeys(ImGuiIO& io) {
    constexpr std::array<std::pair<ImGuiKey, Key>, 20> keys{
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
    for (const auto& [theirs, ours] : keys) {
        io.KeyMap[theirs] = static_cast<int>(ours);
    }
}

void feed(UiState& state, const InputEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = event.modifiers.ctrl;
    io.KeyShift = event.modifiers.shift;
    io.KeyAlt = event.modifiers.alt;
    if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
        io.MousePos = {static_cast<float>(moved->position.x), static_cast<float>(moved->position.y)};
    } else if (std::holds_alternative<PointerLeft>(event.what) && !io.MouseDown[0]) {
        io.MousePos = {-FLT_MAX, -FLT_MAX};
    } else if (const auto* button = std::get_if<ButtonChanged>(&event.what)) {
        io.MouseDown[static_cast<int>(button->button)] = button->down;
    } else if (const auto* wheel = std::get_if<Scrolled>(&event.what)) {
        io.MouseWheelH += static_cast<float>(wheel->amount.x);
        io.MouseWheel += static_cast<float>(wheel->amount.y);
    } else if (const auto* typed = std::get_if<TextTyped>(&event.what)) {
        io.AddInputCharacter(typed->character);
    } else if (const auto* key = std::get_if<KeyChanged>(&event.what);
               key != nullptr && key->key != Key::None) {
        bool& held = io.KeysDown[static_cast<int>(key->key)];
        state.keysHeld += static_cast<int>(key->down) - static_cast<int>(held);
        held = key->down;
        if (key->down) {
            state.pressed.push_back(key->key);
        }
    }
}

} // namespace

Ui::Ui(Clipboard clipboard) : state_(std::make_unique<UiState>()) {
    state_->clipboard = std::move(clipboard);
    state_->context = ImGui::CreateContext();
    ImGui::SetCurrentContext(state_->context);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = state_.get();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // An idle window draws nothing.
    io.GetClipboardTextFn = [](void* /*user*/) {
        return (uiState().pasted = uiState().clipboard.read()).c_str();
    };
    io.SetClipboardTextFn = [](void* /*user*/, const char* text) { uiState().clipboard.write(text); };
    mapKeys(io);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Ui::~Ui() {
    ImGui::SetCurrentContext(state_->context);
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext(state_->context);
}

void Ui::beginFrame(Pixel size, double density, const Theme& theme, const std::vector<InputEvent>& events,
                    double seconds) {
    ImGui::SetCurrentContext(state_->context);
    if (density != state_->density) {
        const bool uploaded =
            std::exchange(state_->density, density) != 0; // The first frame uploads for itself.
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        loadFonts(*state_);
        if (uploaded) {
            ImGui_ImplOpenGL3_CreateFontsTexture();
        }
    }
    if (&theme != state_->theme) {
        state_->theme = &theme;
        applyStyle(theme);
    }
    state_->items.clear();
    state_->pressed.clear();
    for (const InputEvent& event : events) {
        feed(*state_, event);
    }
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
    // ImGui multiplies the two and cuts off the fraction, which must not lose a row of pixels.
    io.DisplayFramebufferScale = {static_cast<float>(density * (1 + 1e-6)),
                                  static_cast<float>(density * (1 + 1e-6))};
    // One slow frame must not make a tapped key look held.
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, state_->keysHeld > 0 ? 0.04 : 10));
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Ui::endFrame() {
    ImGui::Render();
}

void Ui::render() {
    ImGui::SetCurrentContext(state_->context);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Ui::wantsPointer() const {
    ImGui::SetCurrentContext(state_->context);
    return ImGui::GetIO().WantCaptureMouse;
}

bool Ui::isTyping() const {
    ImGui::SetCurrentContext(state_->context);
    return ImGui::GetIO().WantTextInput;
}

bool Ui::hasPopup() const {
    ImGui::SetCurrentContext(state_->context);
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
}

const std::vector<ShownItem>& Ui::shownItems() const {
    return state_->items;
}

} // namespace graze::viewer
