#include "panels/dialogs.hpp"

#include "panels/widgets.hpp"

#include <algorithm>

namespace graze::viewer {

void Dialogs::open(std::string title, double width, std::function<bool()> body) {
    if (std::ranges::find(waiting_, title, &Dialog::title) == waiting_.end()) {
        waiting_.push_back({std::move(title), width, std::move(body)});
    }
}

void Dialogs::ask(Commands& commands, std::string title, std::string message, std::vector<Choice> choices) {
    open(std::move(title), 460, [&commands, message = std::move(message), choices = std::move(choices)] {
        paragraph(message);
        std::vector<std::string> labels(choices.size());
        std::ranges::transform(choices, labels.begin(), &Choice::label);
        const auto pressed = dialogButtons(labels);
        if (pressed && choices[*pressed].run) {
            commands.later(choices[*pressed].run);
        }
        return pressed.has_value();
    });
}

void Dialogs::draw() {
    if (waiting_.empty()) {
        return;
    }
    const Dialog& dialog = waiting_.front();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen("dialog")) {
        ImGui::OpenPopup("dialog");
        secondsShown_ = 0;
    } else {
        secondsShown_ += ImGui::GetIO().DeltaTime;
    }
    const float width = std::min(static_cast<float>(dialog.width), screen.x - 20);
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - 20});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {20, 16});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 8);
    const bool shown = ImGui::BeginPopupModal("dialog", nullptr,
                                              ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                                  ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!shown) {
        return;
    }
    paragraph(dialog.title, theme().text, Font::Title);
    ImGui::Dummy({0, 2});
    if (dialog.body() || keyPressed(Key::Escape)) {
        ImGui::CloseCurrentPopup();
        waiting_.pop_front();
    }
    ImGui::EndPopup();
}

std::optional<std::size_t> dialogButtons(const std::vector<std::string>& labels) {
    const auto widthOf = [](const std::string& label) { return std::max(84.0, textSize(label).x + 24); };
    double total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels) {
        total += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::Dummy({0, 6});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         static_cast<float>(std::max(0.0, availableWidth() - total)));
    std::optional<std::size_t> pressed =
        keyPressed(Key::Enter) ? std::optional<std::size_t>(0) : std::nullopt;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine();
        }
        pressed = button(labels[i], i == 0, widthOf(labels[i])) ? i : pressed;
    }
    return pressed;
}

} // namespace graze::viewer
