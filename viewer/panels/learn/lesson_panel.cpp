#include "panels/learn/lesson_panel.hpp"

#include "panels/fields.hpp"
#include "panels/formula.hpp"
#include "panels/frames.hpp"
#include "panels/learn/inset.hpp"
#include "panels/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr double formulaSize = 19;
constexpr double numberPitch = 24;
constexpr std::size_t mostStepNumbers = 6;

} // namespace

void drawStepWords(const LessonView& view, const Scene& scene, bool answersHidden) {
    const ColorLookup colors = sceneColors(scene);
    if (!view.text.empty()) {
        drawProse(view.text, colors);
    }
    if (!view.formulas.empty()) {
        inset(
            [&](double width) {
                for (const std::string& formula : answersHidden ? view.maskedFormulas : view.formulas) {
                    drawFormula(formula, colors, {.size = formulaSize, .width = width});
                }
            },
            theme().well);
    }
}

void drawAnswersHidden(const Rect& viewport) {
    card(
        "hidden", {viewport.min.x + 12, viewport.max.y - 12}, {0, 1}, 0,
        [] { text("B reveals the answers", theme().quiet, Font::Small); }, false);
}

void LessonPanel::startStep() {
    typed_.clear();
    hintShown_ = false;
    fresh_ = true;
}

void LessonPanel::drawStepNumbers(const Attempt& attempt) {
    for (std::size_t i = 0; i < attempt.lesson().steps.size(); ++i) {
        ImGui::SameLine(0, 0);
        const std::string name = fmt::format("Step {}", i + 1);
        if (ImGui::InvisibleButton(name.c_str(), toImGui(Pixel(numberPitch, 20)))) {
            commands_.later([this, i] { actions_.goTo(i); });
        }
        nameItem(name);
        tooltip(attempt.lesson().steps[i].title);
        const Rect disc{lastItemRect().min + Pixel(numberPitch - 20, 0), lastItemRect().max};
        const bool current = i == attempt.index();
        const bool ticked = attempt.isDone(i) && !current;
        drawBox(disc,
                current ? theme().accent : (ImGui::IsItemHovered() ? theme().controlHot : theme().control),
                10);
        drawText(disc, ticked ? "✓" : std::to_string(i + 1),
                 current ? theme().panel : (ticked ? theme().right : theme().quiet), Font::Small, 0.5);
    }
}

void LessonPanel::drawHeader(const Attempt& attempt, bool presenting) {
    const std::size_t count = attempt.lesson().steps.size();
    const std::string place = fmt::format("{} of {}", attempt.index() + 1, count);
    const double numbersWidth = count <= mostStepNumbers ? numberPitch * static_cast<double>(count)
                                                         : textSize(place, Font::Small).x + 8;
    if (!presenting) {
        if (chip("← Lessons", false)) {
            commands_.request("lesson.leave");
        }
        tooltip("Back to the list, and to your own scene");
        ImGui::SameLine(0, 4);
    }
    ImGui::Dummy(toImGui(Pixel(std::max(availableWidth() - numbersWidth, 1.0), 20)));
    const Rect title = lastItemRect();
    drawText(title, attempt.lesson().title, theme().quiet, Font::Small);
    tooltip(attempt.lesson().title);
    if (count <= mostStepNumbers) {
        drawStepNumbers(attempt);
    } else {
        drawText({title.min, title.max + Pixel(numbersWidth, 0)}, place, theme().text, Font::Small, 1);
    }
}

void LessonPanel::drawChoices(const Attempt& attempt, const Scene& scene, double width) {
    const std::vector<std::string>& choices = attempt.view().choices;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const bool chosen = attempt.answer() == static_cast<double>(i + 1);
        if (attempt.goalMet() && !chosen) {
            continue;
        }
        const Pixel corner = fromImGui(ImGui::GetCursorScreenPos());
        ImGui::SetCursorScreenPos(toImGui(corner + Pixel(24, 0)));
        drawProse(choices[i], sceneColors(scene), {.width = width - 24});
        const Pixel size(width, std::max(lastItemRect().size().y, 18.0));
        ImGui::SetCursorScreenPos(toImGui(corner));
        const std::string name = fmt::format("Choice {}", i + 1);
        if (ImGui::InvisibleButton(name.c_str(), toImGui(size))) {
            commands_.later([this, i] { actions_.predict(std::to_string(i + 1)); });
        }
        nameItem(name);
        const Rect disc{corner + Pixel(0, size.y / 2 - 8), corner + Pixel(16, size.y / 2 + 8)};
        const Color verdict = attempt.goalMet() ? theme().right : theme().wrong;
        drawBox(disc, chosen ? verdict : (ImGui::IsItemHovered() ? theme().accent : theme().quiet), 8);
        if (chosen) {
            drawText(disc, attempt.goalMet() ? "✓" : "×", theme().panel, Font::Small, 0.5);
        } else {
            drawBox({disc.min + 1.5, disc.max - 1.5}, theme().well, 7);
        }
    }
}

void LessonPanel::drawAnswerField() {
    const bool entered =
        liveTextField("Your answer", typed_, {.width = 150, .font = Font::Mono, .hint = "a number"});
    ImGui::SameLine();
    if (button("Check", true) || entered) {
        commands_.later([this, typed = typed_] { actions_.predict(typed); });
    }
}

void LessonPanel::drawGoalHeader(const Attempt& attempt, double width) {
    ImGui::Dummy({1, 20});
    const Rect row{lastItemRect().min, lastItemRect().min + Pixel(width, 20)};
    if (attempt.goalMet()) {
        drawText(row, "✓ DONE", theme().right, Font::Small);
        return;
    }
    if (attempt.answer()) {
        drawText(row, "✗ NOT QUITE", theme().wrong, Font::Small);
    } else {
        drawText(row, attempt.isPrediction() ? "PREDICT" : "TRY IT", theme().accent, Font::Small);
    }
    const bool hasHint = !attempt.view().hint.empty();
    const auto chipWidth = [](std::string_view label) { return textSize(label, Font::Small).x + 14; };
    ImGui::SameLine(0,
                    static_cast<float>(width - 1 - chipWidth("Show me") - (hasHint ? chipWidth("Hint") : 0)));
    if (hasHint) {
        hintShown_ = hintShown_ != chip("Hint", hintShown_);
        ImGui::SameLine(0, 0);
    }
    if (chip("Show me", false)) {
        commands_.request("lesson.solve");
    }
}

void LessonPanel::drawGoal(const Attempt& attempt, const Scene& scene) {
    const LessonView& view = attempt.view();
    const ColorLookup colors = sceneColors(scene);
    const bool met = attempt.goalMet();
    const bool wrong = !met && attempt.answer();
    const Color color = met ? theme().right : theme().accent;
    const auto body = [&](double width) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 6});
        drawGoalHeader(attempt, width);
        drawProse(view.task, colors, {.width = width, .color = met ? theme().quiet : theme().text});
        drawChoices(attempt, scene, width);
        if (attempt.isPrediction() && view.choices.empty()) {
            met ? text("Answer: " + briefText(attempt.answer().value_or(0), 9), theme().right)
                : drawAnswerField();
        }
        const std::string& remark = met ? view.conclusion : view.hint;
        if (!remark.empty() && (met || wrong || hintShown_)) {
            drawProse(remark, colors, {.width = width, .color = met ? theme().text : theme().warning});
        }
        ImGui::PopStyleVar();
    };
    const double height = inset(body, faded(color, 0.12)).size().y;
    if (std::exchange(goalHeight_, height) != height && (met || wrong || hintShown_)) {
        ImGui::SetScrollHereY(1); // What has just appeared must not be out of sight.
    }
}

void LessonPanel::drawFooter(const Attempt& attempt, bool answersHidden, bool presenting) {
    const double width = (availableWidth() - 18) / 4;
    commandButton(commands_, "lesson.previous", "Back", width);
    ImGui::SameLine();
    commandButton(commands_, "lesson.reset", "Reset", width);
    ImGui::SameLine();
    if (presenting) {
        commandButton(commands_, "view.answers", answersHidden ? "Reveal" : "Hide", width);
    } else {
        commandButton(commands_, "lesson.explain", "Explain", width);
    }
    ImGui::SameLine();
    if (button(attempt.atEnd() ? "Finish" : "Next", attempt.isDone(attempt.index()), width)) {
        commands_.request(attempt.atEnd() ? "lesson.leave" : "lesson.next");
    }
    tooltip(attempt.atEnd() ? "Back to the list, and to your own scene" : "Next step  (PageDown)");
}

void LessonPanel::draw(const Attempt& attempt, const Scene& scene, bool answersHidden, bool presenting) {
    drawHeader(attempt, presenting);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, presenting ? 6.0F : 10.0F});
    scrollingPart("step", -ImGui::GetFrameHeightWithSpacing(), [&] {
        if (std::exchange(fresh_, false)) {
            ImGui::SetScrollY(0);
        }
        if (!attempt.step().title.empty()) {
            paragraph(attempt.step().title, theme().text, Font::Title);
        }
        if (!attempt.fault().empty()) {
            paragraph(attempt.fault(), theme().wrong);
            paragraph("If you removed or renamed a shape, Reset brings it back.", theme().quiet);
            return;
        }
        drawStepWords(attempt.view(), scene, answersHidden);
        if (attempt.step().goal) {
            drawGoal(attempt, scene);
        }
        if (!presenting) {
            const bool isOwn = commands_.find("lesson.edit_step")->isEnabled();
            if (chip(isOwn ? "Edit step" : "Edit a copy", false)) {
                commands_.request(isOwn ? "lesson.edit_step" : "lesson.copy");
            }
            tooltip(commands_.find(isOwn ? "lesson.edit_step" : "lesson.copy")->help);
        }
    });
    ImGui::PopStyleVar();
    drawFooter(attempt, answersHidden, presenting);
}

} // namespace graze::viewer
