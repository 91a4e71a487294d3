#include "panels/explain_tab.hpp"

#include "analysis/subjects/built_in.hpp"
#include "panels/frames.hpp"
#include "panels/pair_results.hpp"
#include "panels/step_card.hpp"
#include "panels/widgets.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double rowHeight = 24;

std::size_t groupEnd(const std::vector<RecordedStep>& steps, std::size_t first) {
    std::size_t end = first + 1;
    while (end < steps.size() && steps[first].group != 0 && steps[end].group == steps[first].group &&
           steps[end].place.stage == steps[first].place.stage) {
        ++end;
    }
    return end;
}

std::string briefOf(const RecordedStep& step) {
    if (step.isDecision()) {
        return step.outcome ? "yes" : "no";
    }
    if (step.values.size() == 2) {
        return briefText(step.values[0], 3) + " … " + briefText(step.values[1], 3);
    }
    return step.values.size() == 1 ? briefText(step.values[0]) : "";
}

/// An edge's squared distance is in the comparison that ends its group, or for the first edge the next group.
std::string briefOfGroup(const std::vector<RecordedStep>& steps, std::size_t end) {
    const RecordedStep& last = steps[end - 1];
    if (last.figure.kind == FigureKind::Difference) {
        return briefText(lengthOf(last.figure.direction), 3) + " ▸";
    }
    const RecordedStep& next = steps[end < steps.size() ? groupEnd(steps, end) - 1 : end - 1];
    if (last.group == 1 && next.is(Step::Nearer)) {
        return "D² " + briefText(next.values[1], 3) + " ▸";
    }
    return last.is(Step::Nearer) ? "D² " + briefText(last.values[0], 3) + " ▸" : "▸";
}

} // namespace

void ExplainTab::turnTo(std::size_t page) {
    commands_.later([this, page] { reader_.turnTo(page); });
}

bool ExplainTab::isDivergence(std::size_t position) const {
    return !reader_.explanation().dissenters({reader_.followed(), position}).empty();
}

void ExplainTab::drawAlgorithms() {
    const Explanation& explanation = reader_.explanation();
    const PairCase& pair = explanation.report().pair;
    bool isFirst = true;
    for (const FunctionSubject& subject : builtInSubjects()) {
        const std::optional<Textbook> algorithm = subject.info.textbook;
        if (!algorithm || !takes(*algorithm, pair.a, pair.b) || (isSweep(*algorithm) && !moves(pair))) {
            continue;
        }
        if (isFirst && chip("Graze's kernels", !explanation.algorithm())) {
            commands_.later([this] { algorithm_.reset(); });
        }
        const std::string label = (std::exchange(isFirst, false) ? "Textbook: " : "") + subject.info.name;
        ImGui::SameLine(0, 2);
        if (availableWidth() < textSize(label).x + 16) {
            ImGui::NewLine();
        }
        if (chip(label, explanation.algorithm() == algorithm)) {
            commands_.later([this, algorithm] { algorithm_ = algorithm; });
        }
        tooltip(subject.info.summary);
    }
}

void ExplainTab::drawScrubber(const Rect& track) {
    const std::size_t count = reader_.run().steps.size();
    const auto xOf = [&](std::size_t page) {
        return std::lerp(track.min.x, track.max.x, static_cast<double>(page) / static_cast<double>(count));
    };
    const double y = track.center().y;
    drawBox({{track.min.x, y - 2}, {track.max.x, y + 2}}, theme().controlHot, 2);
    drawBox({{track.min.x, y - 2}, {xOf(reader_.progress()), y + 2}}, theme().accent, 2);
    for (std::size_t i = 0; i < count; ++i) {
        if (isDivergence(reader_.pageAfter(i + 1) - 1)) {
            drawBox({{xOf(i + 1) - 1, y - 9}, {xOf(i + 1) + 1, y + 9}}, theme().warning, 0);
        }
    }
    ImGui::GetWindowDrawList()->AddCircleFilled(toImGui(Pixel(xOf(reader_.progress()), y)), 6,
                                                packed(theme().accent));
    if (ImGui::IsItemActive()) {
        const double along = std::clamp((ImGui::GetMousePos().x - track.min.x) / track.size().x, 0.0, 1.0);
        const std::size_t page =
            reader_.pageAfter(static_cast<std::size_t>(std::round(along * static_cast<double>(count))));
        if (page != reader_.page()) {
            turnTo(page);
        }
    }
}

void ExplainTab::drawControls() {
    commandButton(commands_, "explain.back", "←", 34);
    ImGui::SameLine(0, 4);
    commandButton(commands_, "explain.next", "→", 34);
    ImGui::SameLine();
    const std::size_t count = reader_.run().steps.size();
    const double counterWidth = textSize(fmt::format("{0} / {0}", count), Font::MonoSmall).x;
    ImGui::InvisibleButton(
        "steps", toImGui(Pixel(std::max(availableWidth(), counterWidth + 40), ImGui::GetFrameHeight())));
    nameItem("step slider");
    const Rect rect = lastItemRect();
    drawScrubber({rect.min + Pixel(8, 0), rect.max - Pixel(counterWidth + 14, 0)});
    drawText(rect, fmt::format("{} / {}", reader_.progress(), count), theme().quiet, Font::MonoSmall, 1);
}

void ExplainTab::drawDivergenceLine() {
    const Explanation& explanation = reader_.explanation();
    const bool parts = !explanation.firstDivergences().empty();
    const bool matters =
        explanation.hasOtherVerdict(Arithmetic::Float32) || explanation.hasOtherVerdict(Arithmetic::Float64);
    if (!parts) {
        ImGui::Dummy(toImGui(Pixel(availableWidth(), 20)));
    } else if (listRow("first divergence", false, 20)) {
        commands_.request("explain.divergence");
    }
    const Rect row = lastItemRect();
    drawText(row, (parts || matters ? "▲ " : "") + summaryOf(explanation),
             matters ? theme().warning : theme().quiet, Font::Small);
    if (parts) {
        drawText({row.min, row.max - Pixel(4, 0)}, reader_.divergencesHere().empty() ? "Show" : "Next",
                 theme().accent, Font::Small, 1);
    }
}

void ExplainTab::drawRow(std::size_t first, std::size_t end, bool indented, const ColorLookup& colors) {
    if (listRow(fmt::format("step {}", first + 1), false, rowHeight)) {
        turnTo(first + 1);
    }
    if (!ImGui::IsItemVisible()) {
        return;
    }
    const Rect row = lastItemRect();
    bool parts = false;
    for (std::size_t i = first; i < end; ++i) {
        parts = parts || isDivergence(i);
    }
    const StepRef at{reader_.followed(), first};
    const std::string brief =
        (parts ? "▲ " : "") +
        (end > first + 1 ? briefOfGroup(reader_.run().steps, end) : briefOf(reader_.explanation().step(at)));
    drawText({row.min, {row.min.x + 24, row.max.y}}, std::to_string(first + 1), theme().quiet,
             Font::MonoSmall, 1);
    drawText({row.min, row.max - Pixel(6, 0)}, brief, parts ? theme().warning : theme().quiet,
             Font::MonoSmall, 1);

    const ImVec2 below = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(toImGui(row.min + Pixel(indented ? 44 : 32, 4)));
    ImGui::PushClipRect(toImGui(row.min),
                        toImGui(row.max - Pixel(textSize(brief, Font::MonoSmall).x + 12, 0)), true);
    drawProse(reader_.explanation().story(at).title, colors, {.width = infinity});
    ImGui::PopClipRect();
    ImGui::SetCursorScreenPos(below);
}

void ExplainTab::drawOpenPage(const ColorLookup& colors) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 6});
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 3);
    const float top = ImGui::GetCursorPosY();
    if (const auto clicked = drawStepCard(reader_, colors)) {
        commands_.later([this, clicked] { reader_.follow(*clicked); });
    }
    ImGui::PopStyleVar();
    if (std::exchange(pageInView_, reader_.page()) != reader_.page()) {
        // The card keeps its place under two rows, unless it needs their room.
        const float least = std::min(ImGui::GetCursorPosY() - ImGui::GetWindowHeight(), top);
        ImGui::SetScrollY(std::max({least, top - static_cast<float>(2 * rowHeight + 3), 0.0F}));
        commands_.later([] {}); // Scrolling shows a frame later.
    }
}

void ExplainTab::drawOutline() {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 0});
    for (const Phase& phase : reader_.phases()) {
        const bool open = &phase == &reader_.openPhase();
        ImGui::PushID(static_cast<int>(phase.first));
        if (listRow(phase.title, open && reader_.current(), rowHeight)) {
            turnTo(phase.first + 1);
        }
        ImGui::PopID();
        tooltip(counted(phase.end - phase.first, "step"));
        bool parts = false;
        for (std::size_t i = phase.first; i < phase.end && !parts; ++i) {
            parts = isDivergence(i);
        }
        const Rect row{lastItemRect().min + Pixel(6, 0), lastItemRect().max - Pixel(6, 0)};
        drawText(row, fmt::format("{} {}", open ? "▾" : "▸", phase.title), theme().text);
        drawText(row, (parts ? "▲ " : "") + phase.outcome, parts ? theme().warning : theme().quiet,
                 Font::Small, 1);
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
}

void ExplainTab::drawSteps(const ColorLookup& colors) {
    const std::vector<RecordedStep>& steps = reader_.run().steps;
    const std::size_t page = reader_.page();
    if (page == 0) {
        drawOpenPage(colors);
    } else {
        if (listRow("step 0", false, rowHeight)) {
            turnTo(0);
        }
        drawText({lastItemRect().min + Pixel(32, 0), lastItemRect().max}, "Overview", theme().text);
    }
    const Phase& phase = reader_.openPhase();
    ImGui::Dummy({0, 4});
    heading(phase.title);
    ImGui::Dummy({0, 2});
    for (std::size_t first = phase.first; first < phase.end; first = groupEnd(steps, first)) {
        const std::size_t end = groupEnd(steps, first);
        if (page <= first || page > end) {
            drawRow(first, end, false, colors);
            continue;
        }
        for (std::size_t i = first; i < end; ++i) {
            i + 1 == page ? drawOpenPage(colors) : drawRow(i, i + 1, i > first, colors);
        }
    }
}

void ExplainTab::draw(const ReportPtr& pair, const Scene& scene) {
    if (!pair) {
        paragraph("Explain shows how Graze works out the answer for two shapes, step by step. Add a shape "
                  "from the row of tools, or Shift+click a second to pair them.",
                  theme().quiet);
        return;
    }
    drawPairHeader(*pair);
    if (!pair->valid()) {
        return;
    }
    drawAlgorithms();
    drawControls();
    drawDivergenceLine();
    drawOutline();
    scrollingPart("steps", 0, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 0});
        drawSteps(sceneColors(scene));
        ImGui::PopStyleVar();
    });
}

} // namespace graze::viewer
