#include "panels/timeline_bar.hpp"

#include "panels/fields.hpp"
#include "panels/timeline_track.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double trackHeight = 68;

enum class Icon : std::uint8_t { First, Back, Play, Pause, Forward, Last };

void drawIcon(Icon icon, Pixel center) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const double side = icon == Icon::First || icon == Icon::Back ? -1 : 1;
    const auto at = [&](double x, double y) { return toImGui(center + Pixel(side * x, side * y)); };
    const ImU32 color = packed(theme().text);
    const auto bar = [&](double x, double half, double reach) {
        drawBox({center + Pixel(side * x - half, -reach), center + Pixel(side * x + half, reach)},
                theme().text, 0);
    };
    if (icon == Icon::Play) {
        list.AddTriangleFilled(at(-4, -6), at(6, 0), at(-4, 6), color);
    } else if (icon == Icon::Pause) {
        bar(-3.5, 1.5, 6);
        bar(3.5, 1.5, 6);
    } else if (icon == Icon::Back || icon == Icon::Forward) {
        const std::array chevron{at(-2, -5), at(3, 0), at(-2, 5)};
        list.AddPolyline(chevron.data(), static_cast<int>(chevron.size()), color, 0, 1.8F);
    } else {
        list.AddTriangleFilled(at(-5, -5), at(3, 0), at(-5, 5), color);
        bar(4, 1, 5);
    }
}

void iconButton(Commands& commands, std::string_view id, Icon icon, double width) {
    ImGui::PushID(static_cast<int>(icon == Icon::Pause ? Icon::Play : icon));
    commandButton(commands, id, " ", width);
    ImGui::PopID();
    nameItem(commands.find(id)->text());
    ImGui::BeginDisabled(!commands.find(id)->isEnabled());
    drawIcon(icon, glm::round(lastItemRect().center()));
    ImGui::EndDisabled();
    ImGui::SameLine(0, 2);
}

std::optional<std::size_t> drawTransport(const TimelineView& view, Commands& commands) {
    iconButton(commands, "timeline.first", Icon::First, 28);
    iconButton(commands, "timeline.back", Icon::Back, 28);
    iconButton(commands, "timeline.play", view.playhead.playing ? Icon::Pause : Icon::Play, 40);
    iconButton(commands, "timeline.forward", Icon::Forward, 28);
    iconButton(commands, "timeline.last", Icon::Last, 28);
    ImGui::SameLine(0, 12);
    const std::string last = std::to_string(std::max<std::size_t>(view.survey.frames, 1) - 1);
    const auto typed =
        textField("Frame", std::to_string(view.frame),
                  {.width = std::max(textSize(last, Font::Mono).x + 18, 48.0), .font = Font::Mono});
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text("/ " + last, theme().quiet, Font::Mono);

    const std::array<std::pair<std::string_view, std::string>, 5> buttons{
        {{"timeline.previous_mark", "← Mark"},
         {"timeline.next_mark", "Next mark →"},
         {"timeline.ghost", "Ghost"},
         {"timeline.follow", "Follow"},
         {"timeline.speed", fmt::format("{} fps", view.playhead.rate)}}};
    const auto widthOf = [](const std::string& label) { return std::max(textSize(label).x + 20, 68.0); };
    double total = 0;
    for (const auto& [id, label] : buttons) {
        total += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::SameLine(0, 14);
    ImGui::Dummy(toImGui(Pixel(std::max(availableWidth() - total, 1.0), ImGui::GetFrameHeight())));
    drawText(lastItemRect(), view.scene.label, theme().text);
    for (const auto& [id, label] : buttons) {
        ImGui::SameLine();
        commandButton(commands, id, label, widthOf(label));
    }
    const std::optional<double> number = typed ? parseNumber(*typed) : std::nullopt;
    if (!number || !(*number >= 0)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(std::min(*number, static_cast<double>(view.survey.frames)));
}

/// From the right edge leftwards. Returns where it ends.
double drawTally(const Survey& survey, Rect row) {
    const auto put = [&](const std::string& words, const Color& color) {
        drawText(row, words, color, Font::Small, 1);
        row.max.x -= textSize(words, Font::Small).x + 16;
    };
    if (survey.marks.size() < survey.frames) {
        put(fmt::format("checking, {}%", 100 * survey.marks.size() / survey.frames), theme().quiet);
    } else if (survey.frames > 0 && survey.marked == decltype(survey.marked){}) {
        put("✓ no frame is marked", theme().quiet);
    }
    for (std::size_t i = allMarkKinds.size(); i-- > 0;) {
        if (const MarkStyle style = styleOf(allMarkKinds[i]); survey.marked[i] > 0) {
            put(fmt::format("{} {} {}", style.sign, survey.marked[i], style.name), style.color);
        }
    }
    return row.max.x;
}

void drawEditNotice(const TimelineView& view, Commands& commands) {
    const float top = ImGui::GetCursorPosY();
    text(fmt::format("You are editing a copy of frame {}. The recording stays as it is.", view.frame),
         theme().accent, Font::Small);
    for (const auto& [id, label] :
         {std::pair{"file.save_as", "Save as a scene…"}, {"timeline.revert", "Back to the recording"}}) {
        ImGui::SameLine();
        ImGui::SetCursorPosY(top - 3);
        if (chip(label, true)) {
            commands.request(id);
        }
    }
}

/// The first in words, and all of them in a tooltip.
void drawFrameMarks(const std::vector<Mark>& marks, const Rect& row, Commands& commands) {
    const MarkStyle style = styleOf(marks[0].kind);
    const std::string more = marks.size() > 1 ? fmt::format("   (and {} more)", marks.size() - 1) : "";
    const std::string words = fmt::format("{} {}{}", style.sign, marks[0].text, more);
    drawText(row, words, marks[0].kind == MarkKind::Damaged ? theme().wrong : style.color, Font::Small);
    const std::string all = joined(marks, "\n", &Mark::text);
    tooltip(marks.size() > 1 || textSize(words, Font::Small).x > row.size().x ? all : "", Font::Small);
    const Command& offer = *commands.find(
        commands.find("timeline.open_sweep")->isEnabled() ? "timeline.open_sweep" : "timeline.declare");
    const double left = std::min(row.min.x + textSize(words, Font::Small).x + 12,
                                 row.max.x - textSize(offer.text(), Font::Small).x - 24);
    if (offer.isEnabled() && left > row.min.x) {
        drawBox({{left - 6, row.min.y}, row.max}, theme().panel, 0);
        ImGui::SetCursorScreenPos(toImGui(Pixel(left, row.min.y - 2)));
        if (chip(offer.text(), true)) {
            commands.request(offer.id);
        }
        tooltip(offer.helpText());
    }
}

void drawFindings(const TimelineView& view, Commands& commands) {
    if (view.edited) {
        drawEditNotice(view, commands);
        return;
    }
    ImGui::Dummy(toImGui(Pixel(std::max(availableWidth(), 1.0), 16)));
    Rect row = lastItemRect();
    if (view.answersHidden && (view.marks.empty() || view.marks[0].kind != MarkKind::Damaged)) {
        drawText(row, "The distances and marks are hidden", theme().quiet, Font::Small);
        return;
    }
    row.max.x = view.answersHidden ? row.max.x : drawTally(view.survey, row);
    if (!view.marks.empty()) {
        drawFrameMarks(view.marks, row, commands);
    } else if (view.survey.frames == 0) {
        drawText(row, "Waiting for the first frame", theme().quiet, Font::Small);
    } else if (!view.warning.empty()) {
        drawText(row, "▲ " + std::string(view.warning), theme().warning, Font::Small);
    } else {
        drawText(row,
                 view.frame + 1 == view.survey.frames
                     ? "The last frame. New ones are shown as they are written."
                     : "Drag to scrub  ·  Wheel zooms  ·  Space plays  ·  N jumps to the next mark",
                 theme().quiet, Font::Small);
    }
}

} // namespace

std::optional<std::size_t> drawTimelineBar(const TimelineView& view, TimeWindow& window, Commands& commands) {
    const Pixel corner = fromImGui(ImGui::GetWindowPos());
    ImGui::PushClipRect(toImGui(corner), toImGui(corner + fromImGui(ImGui::GetWindowSize())), false);
    drawBox({corner, corner + Pixel(ImGui::GetWindowWidth(), 1)}, theme().border, 0);
    ImGui::PopClipRect();
    const std::optional<std::size_t> typed = drawTransport(view, commands);
    const std::optional<std::size_t> dragged = drawTrack(view, window, trackHeight, commands);
    drawFindings(view, commands);
    return typed ? typed : dragged;
}

} // namespace graze::viewer
