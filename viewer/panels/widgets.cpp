#include "panels/widgets.hpp"

#include "text/ascii.hpp"
#include "text/text.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr double labelColumn = 96;

/// An invisible control whose identity is its name, whatever that contains.
bool hitBox(std::string_view name, Pixel size) {
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool clicked = ImGui::InvisibleButton("box", toImGui(glm::max(size, Pixel(1))));
    ImGui::PopID();
    nameItem(name);
    return clicked;
}

std::string capitals(std::string_view words) {
    std::string upper(words);
    std::ranges::transform(upper, upper.begin(), toUpper);
    return upper;
}

void showText(const std::string& shown, std::string_view name, const Color& color, Font font) {
    const FontScope scope(font);
    ImGui::PushStyleColor(ImGuiCol_Text, toImGui(color));
    ImGui::TextUnformatted(shown.c_str());
    ImGui::PopStyleColor();
    nameItem(name);
}

} // namespace

bool keyPressed(Key key) {
    return std::ranges::count(uiState().pressed, key) > 0;
}

Pixel textSize(std::string_view text, Font font) {
    const FontScope scope(font);
    return text.empty() ? Pixel(0, ImGui::GetFontSize())
                        : fromImGui(ImGui::CalcTextSize(&text.front(), &text.back() + 1));
}

std::string fitted(std::string_view text, double width, Font font) {
    if (text.find('\n') == std::string_view::npos && textSize(text, font).x <= width) {
        return std::string(text);
    }
    // A number without its exponent would be another number.
    const bool hasExponent = text.find('e') != std::string_view::npos && parseNumber(text);
    const std::string ending = "…" + std::string(hasExponent ? text.substr(text.find('e')) : "");
    const double room = width - textSize(ending, font).x;
    std::string_view rest = text;
    std::size_t kept = 0;
    while (!rest.empty() && takeCodePoint(rest) != '\n' &&
           textSize(text.substr(0, text.size() - rest.size()), font).x <= room) {
        kept = text.size() - rest.size();
    }
    return std::string(text.substr(0, kept)) + ending;
}

Rect lastItemRect() {
    return {fromImGui(ImGui::GetItemRectMin()), fromImGui(ImGui::GetItemRectMax())};
}

double availableWidth() {
    return ImGui::GetContentRegionAvail().x;
}

void nameItem(std::string_view name) {
    if (ImGui::IsItemVisible()) {
        uiState().items.push_back({std::string(name), lastItemRect()});
    }
}

void drawText(const Rect& box, std::string_view text, const Color& color, Font font, double align) {
    const std::string shown = fitted(text, box.size().x + 0.5, font);
    const Pixel size = textSize(shown, font);
    const Pixel at = glm::round(box.min + (box.size() - size) * Pixel(align, 0.5));
    const FontScope scope(font);
    ImGui::GetWindowDrawList()->AddText(toImGui(at), packed(color), shown.c_str());
    uiState().items.push_back({std::string(text), {at, at + size}});
}

void drawBox(const Rect& box, const Color& color, double rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(toImGui(box.min), toImGui(box.max), packed(color),
                                              static_cast<float>(rounding));
}

void text(std::string_view words, const Color& color, Font font) {
    showText(std::string(words), words, color, font);
}

// ImGui's own wrapping would split 0.003 after its point.
std::string brokenAtSpaces(std::string_view words, double width, Font font) {
    std::string lines(words);
    std::size_t start = 0;
    std::size_t lastSpace = 0;
    for (std::size_t end = 0; end <= words.size(); ++end) {
        if (end < words.size() && words[end] != ' ' && words[end] != '\n') {
            continue;
        }
        if (lastSpace > start && textSize(words.substr(start, end - start), font).x > width) {
            lines[lastSpace] = '\n';
            start = lastSpace + 1;
        }
        lastSpace = end;
        start = end < words.size() && words[end] == '\n' ? end + 1 : start;
    }
    return lines;
}

void paragraph(std::string_view words, const Color& color, Font font, double width) {
    width = width > 0 ? width : availableWidth();
    ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + static_cast<float>(width) +
                           1); // For one word that is too long.
    showText(brokenAtSpaces(words, width, font), words, color, font);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
    ImGui::Dummy({0, 2});
    text(capitals(words), theme().quiet, Font::Small);
}

bool foldingHeading(std::string_view words, bool openAtFirst) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(std::string(words).c_str());
    if (hitBox(words, {availableWidth(), 22})) {
        storage.SetBool(id, !storage.GetBool(id, openAtFirst));
    }
    const bool open = storage.GetBool(id, openAtFirst);
    drawText(lastItemRect(), (open ? "▾ " : "▸ ") + capitals(words),
             ImGui::IsItemHovered() ? theme().text : theme().quiet, Font::Small);
    return open;
}

void tooltip(std::string_view words, Font font) {
    if (!words.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) &&
        !ImGui::IsMouseDown(0)) {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
        ImGui::BeginTooltip();
        paragraph(words, theme().text, font, 430);
        ImGui::EndTooltip();
        ImGui::PopStyleVar();
    }
}

bool button(std::string_view label, bool on, double width) {
    const bool clicked = hitBox(label, {width > 0 ? width : textSize(label).x + 20, ImGui::GetFrameHeight()});
    const Color rest = ImGui::IsItemHovered() ? theme().controlHot : theme().control;
    drawBox(lastItemRect(),
            on || ImGui::IsItemActive() ? glm::mix(theme().selected, theme().accent, 0.2F) : rest);
    drawText(lastItemRect(), label, theme().text, Font::Body, 0.5);
    return clicked;
}

bool chip(std::string_view label, bool on) {
    const bool clicked = hitBox(label, {textSize(label, Font::Small).x + 14, 20});
    if (on || ImGui::IsItemHovered()) {
        drawBox(lastItemRect(), on ? theme().selected : theme().control, 10);
    }
    drawText(lastItemRect(), label, on ? theme().text : theme().quiet, Font::Small, 0.5);
    return clicked;
}

bool checkbox(std::string_view label, bool& value) {
    const bool clicked = hitBox(label, {textSize(label).x + 28, 22});
    const Rect rect = lastItemRect();
    const Rect box{rect.min + Pixel(0, 3), rect.min + Pixel(16, 19)};
    drawBox(box, value ? theme().accent : (ImGui::IsItemHovered() ? theme().quiet : theme().controlHot), 3);
    drawText(box, value ? "✓" : "", theme().panel, Font::Small, 0.5);
    drawText({rect.min + Pixel(22, 0), rect.max}, label, theme().text);
    value = value != clicked;
    return clicked;
}

void commandButton(Commands& commands, std::string_view id, std::string_view label, double width) {
    const Command* command = commands.find(id);
    if (command == nullptr) {
        return;
    }
    ImGui::BeginDisabled(!command->isEnabled());
    if (button(label.empty() ? command->text() : std::string(label), command->isChecked(), width)) {
        commands.request(id);
    }
    ImGui::EndDisabled();
    const std::string keys = toString(command->shortcut);
    const std::string help = command->helpText();
    tooltip(keys.empty() ? help : (help.empty() ? command->text() : help) + "  (" + keys + ")");
}

void commandLink(Commands& commands, std::string_view id) {
    const std::string label = commands.find(id)->text() + " →";
    if (hitBox(label, glm::min(textSize(label), availableWidth()))) {
        commands.request(id);
    }
    drawText(lastItemRect(), label, ImGui::IsItemHovered() ? theme().text : theme().accent);
}

bool listRow(std::string_view name, bool selected, double height) {
    const bool clicked = hitBox(name, {availableWidth(), height});
    if (selected || ImGui::IsItemHovered()) {
        drawBox(lastItemRect(), selected ? theme().selected : theme().control);
    }
    return clicked;
}

void copyable(std::string_view shown, const std::string& complete, const Color& color, Font font) {
    text(fitted(shown, availableWidth(), font), color, font);
    if (ImGui::IsItemClicked()) {
        ImGui::SetClipboardText(complete.c_str());
    }
    if (ImGui::IsItemHovered()) {
        ImGui::BeginTooltip();
        text(complete, theme().text, Font::Mono);
        text(ImGui::IsMouseDown(0) ? "Copied" : "Click to copy", theme().quiet, Font::Small);
        ImGui::EndTooltip();
    }
}

void valueRow(std::string_view label, std::string_view shown, const std::string& complete,
              std::string_view call) {
    const float left = ImGui::GetCursorPosX();
    text(fitted(label, labelColumn - 4), theme().quiet);
    ImGui::SameLine(left + static_cast<float>(labelColumn));
    copyable(shown, complete);
    if (!call.empty()) {
        ImGui::SameLine();
        const double slack = availableWidth() - textSize(call, Font::MonoSmall).x;
        if (slack < 0) {
            ImGui::NewLine();
            ImGui::SetCursorPos({left + static_cast<float>(labelColumn), ImGui::GetCursorPosY() - 4});
        } else {
            ImGui::SetCursorPos(
                {ImGui::GetCursorPosX() + static_cast<float>(slack), ImGui::GetCursorPosY() + 1});
        }
        copyable(call, "graze::" + std::string(call), theme().quiet, Font::MonoSmall);
    }
}

} // namespace graze::viewer
