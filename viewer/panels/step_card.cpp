#include "panels/step_card.hpp"

#include "panels/widgets.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr double padding = 10;

struct Reading {
    std::function<std::string(int digits)> text; ///< Empty if the run has nothing to show.
    std::string remark;                          ///< "yes", "no", or why there is nothing.
    bool dissents = false;
};

class Card {
public:
    Card(const ExplanationReader& reader, const ColorLookup& colors)
        : reader_(reader), explanation_(reader.explanation()), colors_(colors),
          width_(availableWidth() - padding) {}

    std::optional<Arithmetic> clicked;

    void overview() {
        text("Overview", theme().text, Font::Title);
        prose(planOf(explanation_), theme().text);

        table([&](Arithmetic arithmetic) {
            const Claim& answer = explanation_.run(arithmetic)->answer;
            return Reading{
                [&answer, arithmetic](int digits) { return answerText(answer, arithmetic, digits); }, "",
                explanation_.hasOtherVerdict(arithmetic)};
        });
        if (const std::string warning = flawWithoutRounding(explanation_); !warning.empty()) {
            prose("▲ " + warning, theme().warning);
        }
    }

    void step(StepRef at) {
        const Story story = explanation_.story(at);
        drawProse(story.title, colors_, {20, width_});
        prose(story.text, theme().text);
        formula(story.formula);
        if (!story.given.empty()) {
            drawFormula(story.given, colors_, {14, width_, theme().quiet});
        }
        if (!story.conclusion.empty()) {
            prose(story.conclusion, theme().text);
        }
        const std::vector<StepRef> dissenters = explanation_.dissenters(at);
        if (!explanation_.step(at).values.empty()) {
            table([&](Arithmetic arithmetic) {
                return readingOf(explanation_.counterpart(at, arithmetic), dissenters);
            });
        }
        for (const Divergence& divergence : reader_.divergencesHere()) {
            ImGui::Spacing();
            prose("▲ " + divergence.text, theme().warning);
            formula(divergence.formula);
            prose(divergence.effect, theme().quiet);
        }
    }

private:
    void prose(std::string_view markup, const Color& color) const {
        drawProse(markup, colors_, {.width = width_, .color = color});
    }

    void formula(std::string_view markup) const {
        if (!markup.empty()) {
            ImGui::Spacing();
            drawFormula(markup, colors_, {.width = width_});
            ImGui::Spacing();
        }
    }

    Reading readingOf(std::optional<StepRef> at, const std::vector<StepRef>& dissenters) const {
        if (!at) {
            return {nullptr, "took another way"};
        }
        const RecordedStep& step = explanation_.step(*at);
        return {[&step, at](int digits) { return readingText(step, at->run, digits); },
                !step.isDecision() ? "" : (step.outcome ? "yes" : "no"),
                std::ranges::count(dissenters, *at) > 0};
    }

    void row(Arithmetic arithmetic, const Reading& reading) {
        const std::string name(toString(arithmetic));
        const bool followed = arithmetic == reader_.followed();
        if (ImGui::InvisibleButton(name.c_str(), toImGui(Pixel(std::max(width_, 1.0), 22)))) {
            clicked = arithmetic;
        }
        nameItem(name + " run");
        const Rect rect = lastItemRect();
        const Color plain = followed || ImGui::IsItemHovered() ? theme().control : theme().panel;
        drawBox(rect, reading.dissents ? faded(theme().warning, 0.2) : plain);
        const std::string remark = (reading.dissents ? "▲ " : "") + reading.remark;
        const Rect inner{rect.min + Pixel(6, 0), rect.max - Pixel(6, 0)};
        drawText(inner, name, followed ? theme().text : theme().quiet, Font::Small);
        drawText(inner, remark,
                 reading.dissents ? theme().warning : (reading.text ? theme().text : theme().quiet),
                 Font::Small, 1);
        if (reading.text) {
            const Rect cell{inner.min + Pixel(52, 0),
                            inner.max - Pixel(textSize(remark, Font::Small).x + 6, 0)};
            int digits = 17;
            while (digits > 2 && textSize(reading.text(digits), Font::MonoSmall).x > cell.size().x) {
                --digits;
            }
            drawText(cell, reading.text(digits), theme().text, Font::MonoSmall);
            tooltip(reading.text(17) + (followed ? "" : "\nClick to follow this run"), Font::Mono);
        }
    }

    void table(const std::function<Reading(Arithmetic)>& readingIn) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 2});
        ImGui::Spacing();
        for (const Arithmetic arithmetic : allArithmetics) {
            row(arithmetic, explanation_.run(arithmetic) != nullptr ? readingIn(arithmetic)
                                                                    : Reading{nullptr, "out of its range"});
        }
        ImGui::Spacing();
        ImGui::PopStyleVar();
    }

    const ExplanationReader& reader_;
    const Explanation& explanation_;
    const ColorLookup& colors_;
    double width_;
};

} // namespace

std::optional<Arithmetic> drawStepCard(const ExplanationReader& reader, const ColorLookup& colors) {
    // The background is drawn last, when the height is known, but into the lower channel.
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.ChannelsSplit(2);
    list.ChannelsSetCurrent(1);
    const double width = availableWidth();
    ImGui::BeginGroup();
    ImGui::Dummy(toImGui(Pixel(width, 2)));
    ImGui::Indent(padding);
    Card card(reader, colors);
    reader.current() ? card.step(*reader.current()) : card.overview();
    ImGui::Unindent(padding);
    ImGui::Dummy({0, 2});
    ImGui::EndGroup();
    list.ChannelsSetCurrent(0);
    drawBox(lastItemRect(), theme().well, 6);
    list.ChannelsMerge();
    return card.clicked;
}

} // namespace graze::viewer
