#include "panels/fields.hpp"

#include "panels/stand_ins.hpp"
#include "scene/measure.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace graze::viewer {
namespace {

void outlineIfActive() {
    if (ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            packed(theme().accent), 4);
    }
}

struct Typing {
    std::string_view name;
    TextFieldStyle style;
    ImGuiInputTextFlags flags = 0;
    ImGuiInputTextCallback callback = nullptr;
    void* callbackData = nullptr;
};

/// The caller has pushed an id.
bool input(std::string& text, const Typing& typing) {
    const float height = ImGui::GetFrameHeight();
    const FontScope scope(typing.style.font);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8, (height - ImGui::GetFontSize()) / 2});
    if (typing.style.focus) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(
        static_cast<float>(typing.style.width > 0 ? typing.style.width : availableWidth()));
    const bool result = ImGui::InputTextWithHint("##text", std::string(typing.style.hint).c_str(), &text,
                                                 typing.flags, typing.callback, typing.callbackData);
    ImGui::PopStyleVar();
    uiState().fonts.need(text);
    nameItem(typing.name);
    outlineIfActive();
    return result;
}

/// Whether the user has just left the field. ImGui may have moved on to the next one already, so what was
/// typed is kept beside it.
bool keepUntilLeft(ImGuiID id, const std::string& text) {
    auto& field = uiState().field;
    const bool wasActive = field.id == id;
    if (ImGui::IsItemActive() && (wasActive || field.id == 0 || !ImGui::IsItemActivated())) {
        field.id = id;
        field.text = text;
        return false;
    }
    field.id = wasActive ? 0 : field.id;
    return wasActive;
}

std::optional<std::string> committedInput(const std::string& value, const Typing& typing) {
    const ImGuiID id = ImGui::GetID("##text");
    std::string text = uiState().field.id == id ? uiState().field.text : value;
    input(text, typing);
    return keepUntilLeft(id, text) && text != value ? std::optional(text) : std::nullopt;
}

/// ImGui's field does not wrap, so it is given a copy with line breaks in place of some spaces.
struct Wrapping {
    std::string text;
    double width;

    std::string shown() const { return brokenAtSpaces(text, width); }

    /// Makes the same change to the text as was made to the copy.
    void follow(std::string_view edited) {
        const std::string before = shown();
        const auto start =
            static_cast<std::size_t>(std::ranges::mismatch(before, edited).in1 - before.begin());
        std::size_t kept = 0;
        while (start + kept < std::min(before.size(), edited.size()) &&
               before[before.size() - 1 - kept] == edited[edited.size() - 1 - kept]) {
            ++kept;
        }
        text.replace(start, before.size() - start - kept, edited.substr(start, edited.size() - start - kept));
    }
};

int wrapAgain(ImGuiInputTextCallbackData* data) {
    auto& wrapping = *static_cast<Wrapping*>(data->UserData);
    const std::string_view edited(data->Buf, static_cast<std::size_t>(data->BufTextLen));
    wrapping.follow(edited);
    if (const std::string shown = wrapping.shown(); shown != edited) {
        std::ranges::copy(shown, data->Buf);
        data->BufDirty = true;
    }
    return 0;
}

struct Stepper {
    Precision precision;
    std::optional<double> result;
};

int stepTypedNumber(ImGuiInputTextCallbackData* data) {
    auto& stepper = *static_cast<Stepper*>(data->UserData);
    if (const auto number =
            parseNumber({data->Buf, static_cast<std::size_t>(data->BufTextLen)}, stepper.precision)) {
        stepper.result = stepped(*number, data->EventKey == ImGuiKey_UpArrow ? 1 : -1, stepper.precision);
        data->DeleteChars(0, data->BufTextLen);
        data->InsertChars(0, shortestText(*stepper.result, stepper.precision).c_str());
        data->SelectAll();
    }
    return 0;
}

/// As many digits as fit. An ellipsis shows that there are more.
std::string digitsThatFit(double value, Precision precision, double width) {
    std::string text = shortestText(value, precision);
    if (text.find('e') == std::string::npos &&
        textSize(text.substr(0, text.find('.')) + "…", Font::Mono).x <= width && std::abs(value) >= 0.01) {
        return fitted(text, width, Font::Mono);
    }
    for (int digits = 8; digits > 0 && textSize(text, Font::Mono).x > width; --digits) {
        text = briefText(value, digits) + (digits > 1 ? "…" : "");
    }
    return text;
}

/// All of what is being typed, for a field that is too narrow for it.
void showUnder(const Rect& field, std::string_view typed) {
    ImGui::SetNextWindowPos(toImGui(Pixel(field.min.x, field.max.y + 2)));
    ImGui::BeginTooltip();
    paragraph(typed, theme().text, Font::Mono, 430);
    ImGui::EndTooltip();
}

void slide(NumberEdit& edit, double value, const NumberFieldStyle& style, ImGuiID id) {
    auto& field = uiState().field;
    const ImGuiIO& io = ImGui::GetIO();
    const bool moved = io.MouseDragMaxDistanceSqr[0] >= 9;
    if (ImGui::IsItemActivated()) {
        field.dragStart = value;
        field.dragPixels = 0;
    } else if (ImGui::IsItemActive() && std::isfinite(field.dragStart) && keyPressed(Key::Escape)) {
        edit.cancelled = std::exchange(field.dragStart, std::nan("")); // The rest of the drag does nothing.
    } else if (ImGui::IsItemActive() && std::isfinite(field.dragStart)) {
        field.dragPixels += io.MouseDelta.x * (io.KeyShift ? 0.1 : 1.0);
        const double step = style.perPixel * (io.KeyCtrl ? 10 : 0.1);
        const double wanted = field.dragStart + field.dragPixels * style.perPixel;
        edit.dragged = moved ? std::optional(snapped(wanted, step)) : std::nullopt;
    } else if (ImGui::IsItemDeactivated()) {
        field.focusNext = moved ? 0 : id;
    }
}

} // namespace

std::optional<std::string> textField(std::string_view name, const std::string& value,
                                     const TextFieldStyle& style) {
    ImGui::PushID(std::string(name).c_str());
    const StandIns standIns(value);
    const double room = (style.width > 0 ? style.width : availableWidth()) - 12;
    const bool isCut = uiState().field.id != ImGui::GetID("##text") && textSize(value, style.font).x > room;
    ImGui::PushStyleColor(ImGuiCol_Text, toImGui(isCut ? Color(0) : theme().text));
    const auto result =
        committedInput(standIns.putIn(value), {name, style, ImGuiInputTextFlags_AutoSelectAll});
    ImGui::PopStyleColor();
    if (const Rect rect = lastItemRect(); isCut) { // ImGui would cut it off in the middle of a letter.
        drawText({rect.min + Pixel(8, 0), rect.max - Pixel(4, 0)}, style.brief.empty() ? value : style.brief,
                 theme().text, style.brief.empty() ? style.font : Font::MonoSmall);
    }
    ImGui::PopID();
    return result ? std::optional(standIns.takeOut(*result)) : std::nullopt;
}

std::optional<std::string> wrappedTextField(std::string_view name, const std::string& value,
                                            std::string_view hint) {
    auto& field = uiState().field;
    ImGui::PushID(std::string(name).c_str());
    const ImGuiID id = ImGui::GetID("##text");
    const double width = availableWidth();
    const StandIns standIns(value);
    Wrapping wrapping{field.id == id ? field.text : standIns.putIn(value), width - 32};
    std::string shown = wrapping.shown();
    const auto lines =
        static_cast<double>(std::clamp<std::ptrdiff_t>(std::ranges::count(shown, '\n') + 2, 3, 16));
    ImGui::InputTextMultiline("##text", &shown, toImGui(Pixel(width, lines * ImGui::GetFontSize() + 12)),
                              ImGuiInputTextFlags_CallbackEdit, wrapAgain, &wrapping);
    uiState().fonts.need(shown);
    nameItem(name);
    outlineIfActive();
    const bool left = keepUntilLeft(id, wrapping.text);
    if (const Rect rect = lastItemRect(); shown.empty()) {
        drawText({rect.min + Pixel(8, 0), {rect.max.x, rect.min.y + ImGui::GetFrameHeight()}}, hint,
                 theme().quiet);
    }
    ImGui::PopID();
    const std::string edited = left ? standIns.takeOut(wrapping.text) : value;
    return edited != value && !keyPressed(Key::Escape) ? std::optional(edited) : std::nullopt;
}

bool liveTextField(std::string_view name, std::string& value, const TextFieldStyle& style) {
    ImGui::PushID(std::string(name).c_str());
    const bool entered = input(value, {name, style, style.selectsAll ? ImGuiInputTextFlags_AutoSelectAll : 0})
                             ? false
                             : ImGui::IsItemDeactivated() && keyPressed(Key::Enter);
    ImGui::PopID();
    return entered;
}

NumberEdit numberField(std::string_view name, double value, const NumberFieldStyle& style) {
    auto& field = uiState().field;
    ImGui::PushID(std::string(name).c_str());
    const ImGuiID id = ImGui::GetID("##text");
    const bool focus = field.focusNext == id;
    field.focusNext = focus ? 0 : field.focusNext;
    const bool typing = field.id == id;
    const double width = style.width > 0 ? style.width : availableWidth();
    NumberEdit edit;
    bool hovered = false;
    if (!typing) { // A handle over the text field takes the pointer, and leaves it the Tab key.
        const ImVec2 corner = ImGui::GetCursorPos();
        ImGui::InvisibleButton("slide", {static_cast<float>(width), ImGui::GetFrameHeight()});
        hovered = ImGui::IsItemHovered();
        slide(edit, value, style, id);
        tooltip(fmt::format("{}\n{}\n\nClick to type, or drag. Up and Down step by one ulp ({}).",
                            fullDecimalText(value), hexText(value),
                            briefText(ulp(value, style.precision), 2)),
                Font::MonoSmall);
        ImGui::SetCursorPos(corner);
    }
    if (hovered && !ImGui::GetIO().WantTextInput && keyPressed(Key::Up) != keyPressed(Key::Down)) {
        edit.stepped = stepped(value, keyPressed(Key::Up) ? 1 : -1, style.precision);
    }
    Stepper stepper{style.precision};
    ImGui::PushStyleColor(ImGuiCol_Text, toImGui(typing ? theme().text : Color(0)));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, toImGui(hovered ? theme().control : theme().well));
    edit.typed = committedInput(style.formula.empty() ? shortestText(value, style.precision) : style.formula,
                                {name,
                                 {width, Font::Mono, "", focus},
                                 ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackHistory,
                                 stepTypedNumber,
                                 &stepper});
    ImGui::PopStyleColor(2);
    edit.stepped = stepper.result ? stepper.result : edit.stepped;
    const Rect rect = lastItemRect();
    if (!style.formula.empty()) {
        edit = {edit.typed};
    }
    if (typing && textSize(field.text, Font::Mono).x > width - 12) {
        showUnder(rect, field.text);
    }
    if (!typing) {
        drawText({rect.min + Pixel(8, 0), rect.max}, digitsThatFit(value, style.precision, width - 10),
                 std::isfinite(value) ? (style.formula.empty() ? theme().text : theme().accent)
                                      : theme().wrong,
                 Font::Mono);
    }
    if (style.stripe) {
        drawBox({rect.min, {rect.min.x + 3, rect.max.y}}, *style.stripe, 1.5);
    }
    ImGui::PopID();
    return edit;
}

} // namespace graze::viewer
