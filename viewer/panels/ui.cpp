#include "panels/ui.hpp"

#include "panels/imgui_versions.hpp"
#include "panels/ui_style.hpp"
#include "panels/widgets.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

namespace graze::viewer {
namespace {

void feed(UiState& state, const InputEvent& event) {
    imgui::setModifiers(event.modifiers);
    if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
        imgui::setPointer(toImGui(moved->position));
    } else if (std::holds_alternative<PointerLeft>(event.what) && !ImGui::GetIO().MouseDown[0]) {
        imgui::setPointer({-FLT_MAX, -FLT_MAX});
    } else if (const auto* button = std::get_if<ButtonChanged>(&event.what)) {
        imgui::setButton(button->button, button->down);
    } else if (const auto* wheel = std::get_if<Scrolled>(&event.what)) {
        imgui::scroll(toImGui(wheel->amount));
    } else if (const auto* typed = std::get_if<TextTyped>(&event.what)) {
        ImGui::GetIO().AddInputCharacter(typed->character);
    } else if (const auto* key = std::get_if<KeyChanged>(&event.what);
               key != nullptr && key->key != Key::None) {
        imgui::setKey(key->key, key->down);
        if (key->down) {
            state.held.insert(key->key);
            state.pressed.push_back(key->key);
        } else {
            state.held.erase(key->key);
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
    imgui::start();
}

Ui::~Ui() {
    ImGui::SetCurrentContext(state_->context);
    imgui::stop();
    ImGui::DestroyContext(state_->context);
}

void Ui::beginFrame(Pixel size, double density, const Theme& theme, const std::vector<InputEvent>& events,
                    double seconds) {
    ImGui::SetCurrentContext(state_->context);
    state_->fonts.prepare(density);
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
    io.DeltaTime = static_cast<float>(std::clamp(seconds, 1e-4, state_->held.empty() ? 10 : 0.04));
    imgui::newFrame();
}

void Ui::endFrame() {
    for (const ShownItem& item : state_->items) {
        state_->fonts.need(item.name);
    }
    ImGui::Render();
}

void Ui::render() {
    ImGui::SetCurrentContext(state_->context);
    imgui::draw();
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

bool Ui::missesCharacters() const {
    return state_->fonts.missingCharacters();
}

const std::vector<ShownItem>& Ui::shownItems() const {
    return state_->items;
}

} // namespace graze::viewer
