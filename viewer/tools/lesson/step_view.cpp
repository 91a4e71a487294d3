#include "tools/lesson/step_view.hpp"

#include "scene/measure.hpp"
#include "text/formula/formula.hpp"
#include "text/text.hpp"
#include "tools/lesson/step_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

enum class Setting : std::uint8_t { Label, Prose, Formula, MaskedFormula };

/// Whether the words open or close a $formula$.
bool switchesMode(std::string_view words) {
    bool switched = false;
    for (std::size_t i = 0; i < words.size(); i += words[i] == '\\' ? 2 : 1) {
        switched = switched != (words[i] == '$');
    }
    return switched;
}

/// What is not a number or a vector, in words.
std::string wordsFor(const Value& value) {
    if (const auto* truth = std::get_if<bool>(&value)) {
        return *truth ? "true" : "false";
    }
    if (const auto* shape = std::get_if<ShapePtr>(&value)) {
        const std::string& name = (*shape)->name;
        return name.size() > maxTermBytes ? excerpt(name) : name;
    }
    return isNone(value) ? "none" : textIn(value);
}

class StepViewer {
public:
    StepViewer(const Lesson& lesson, std::size_t step, const Scene& scene, std::optional<double> answer)
        : step_(lesson.steps[step]), scene_(scene), values_(lesson, step, scene, answer) {}

    LessonView view() {
        for (const auto& [name, expression] : step_.values) {
            if (values_.shapes().find(name) || scene_.findSlider(name) != nullptr) {
                values_.fail(expression.place, excerpt(name) + " is the name of a shape or slider already");
            }
            values_.evaluate(expression);
        }
        LessonView view{.text = filled(step_.text, Setting::Prose)};
        for (const LiveText& formula : step_.formulas) {
            view.formulas.push_back(filled(formula, Setting::Formula));
            view.maskedFormulas.push_back(filled(formula, Setting::MaskedFormula));
        }
        for (const LessonMark& mark : step_.marks) {
            if (auto placed = place(mark)) {
                view.marks.push_back(std::move(*placed));
            }
        }
        if (const auto& goal = step_.goal) {
            view.task = filled(goal->task, Setting::Prose);
            view.hint = filled(goal->hint, Setting::Prose);
            view.conclusion = filled(goal->conclusion, Setting::Prose);
            for (const LiveText& choice : goal->choices) {
                view.choices.push_back(filled(choice, Setting::Prose));
            }
            view.goalMet = holds(goal->check);
        }
        view.effort = values_.effort() + bytesFilled_;
        return view;
    }

private:
    bool holds(const Expression& condition) {
        bool truth = false;
        values_.evaluate(condition, [&](const Value& value) { truth = truthIn(value); });
        return truth;
    }

    std::string written(const Value& value, const LiveText::Piece& piece, Setting setting,
                        bool inFormula) const {
        const auto number = [&](double x, bool factor) {
            x = x == 0 || std::isnan(x) ? std::abs(x) : x; // Their signs are only noise here.
            if (setting == Setting::Label && !inFormula) {
                return briefText(x, piece.digits);
            }
            return factor ? factorMarkup(x, piece.digits) : numberMarkup(x, piece.digits);
        };
        std::string text;
        if (const auto* x = std::get_if<double>(&value)) {
            text = number(*x, piece.isFactor);
        } else if (const auto* v = std::get_if<Vec>(&value)) {
            text = fmt::format("({}, {}{})", number(v->x, false), number(v->y, false),
                               scene_.dimension == 2 && v->z == 0 ? "" : ", " + number(v->z, false));
        } else if (setting == Setting::Label && !inFormula) {
            return wordsFor(value);
        } else {
            return inFormula ? textMarkup(wordsFor(value)) : escapedMarkup(wordsFor(value));
        }
        return setting == Setting::Prose && !inFormula ? '$' + text + '$' : text;
    }

    std::string filled(const LiveText& live, Setting setting) {
        std::string text;
        bool inFormula = setting == Setting::Formula;
        for (const LiveText::Piece& piece : live.pieces) {
            text += piece.words;
            inFormula = inFormula != (setting <= Setting::Prose && switchesMode(piece.words));
            if (piece.value && setting == Setting::MaskedFormula) {
                text += textMarkup("?");
            } else if (piece.value) {
                values_.evaluate(*piece.value, [&](const Value& value) {
                    text += written(value, piece, setting, inFormula);
                });
            }
        }
        bytesFilled_ += text.size() + 1;
        try {
            if (setting != Setting::Label) {
                setting == Setting::Prose ? parseProse(text) : parseFormula(text);
            }
        } catch (const Failure& failure) {
            values_.fail(live.place, failure.what());
        }
        return text;
    }

    std::optional<PlacedMark> place(const LessonMark& mark) {
        PlacedMark placed{.mark = &mark, .label = filled(mark.label, Setting::Label)};
        bool shown = !mark.condition || holds(*mark.condition);
        for (std::size_t i = 0; i < mark.arguments.size(); ++i) {
            values_.evaluate(mark.arguments[i], [&](const Value& value) {
                if (isNone(value)) {
                    shown = false;
                } else if (mark.kind == LessonMarkKind::Circle && i == 1) {
                    placed.radius = numberIn(value);
                } else {
                    placed.points.push_back(vectorIn(value));
                }
            });
        }
        shown = shown && std::isfinite(placed.radius) && std::ranges::all_of(placed.points, isFinite);
        return shown ? std::optional(std::move(placed)) : std::nullopt;
    }

    const LessonStep& step_;
    const Scene& scene_;
    StepValues values_;
    std::size_t bytesFilled_ = 0;
};

} // namespace

LessonView viewStep(const Lesson& lesson, std::size_t step, const Scene& scene,
                    std::optional<double> answer) {
    return StepViewer(lesson, step, scene, answer).view();
}

} // namespace graze::viewer
