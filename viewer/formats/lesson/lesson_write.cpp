#include "formats/lesson/lesson_write.hpp"

#include "formats/scene/scene_write.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>

namespace graze::viewer {
namespace {

constexpr std::string_view memberStart = "\n      ";

std::string indented(std::string_view json) {
    std::string text;
    for (const char c : trimmed(json)) {
        text += c == '\n' ? memberStart : std::string_view(&c, 1);
    }
    return text;
}

/// The values that a step's expressions lead to.
class UsedValues {
public:
    UsedValues(const Lesson& lesson, std::size_t index) : steps_(lesson.steps.data(), index + 1) {
        const LessonStep& step = steps_.back();
        for (const auto& [name, expression] : step.values) {
            addName(name);
        }
        add(step.text);
        std::ranges::for_each(step.formulas, [this](const LiveText& text) { add(text); });
        for (const LessonMark& mark : step.marks) {
            add(mark.label);
            add(mark.condition.value_or(Expression{}).term);
            std::ranges::for_each(mark.arguments, [this](const Expression& each) { add(each.term); });
        }
        if (step.goal) {
            std::ranges::for_each(step.goal->choices, [this](const LiveText& text) { add(text); });
            for (const LiveText* text : {&step.goal->task, &step.goal->hint, &step.goal->conclusion}) {
                add(*text);
            }
            add(step.goal->check.term);
        }
        while (!waiting_.empty()) {
            const Term& term = *waiting_.back();
            waiting_.pop_back();
            add(term);
        }
    }

    Extras found;

private:
    void add(const LiveText& text) {
        for (const LiveText::Piece& piece : text.pieces) {
            add(piece.value.value_or(Expression{}).term);
        }
    }

    void add(const Term& term) {
        if (term.kind == Term::Kind::Name) {
            addName(term.word);
        }
        std::ranges::for_each(term.operands, [this](const Term& operand) { add(operand); });
    }

    void addName(const std::string& name) {
        const auto step = std::ranges::find_if(steps_.rbegin(), steps_.rend(),
                                               [&](const auto& each) { return each.values.contains(name); });
        if (step != steps_.rend() && seen_.insert(name).second) {
            const Expression& value = step->values.at(name);
            found.emplace_back(name, value.place);
            waiting_.push_back(&value.term);
        }
    }

    std::span<const LessonStep> steps_;
    std::set<std::string> seen_;
    std::vector<const Term*> waiting_;
};

/// One item a line, between the two brackets.
std::string blockOf(std::string_view brackets, const std::vector<std::string>& items) {
    return fmt::format("{0}{1}  {2}{1}{3}", brackets[0], memberStart,
                       fmt::join(items, fmt::format(",{}  ", memberStart)), brackets[1]);
}

std::size_t offsetOf(const Lesson& lesson, std::string_view place) {
    return static_cast<std::size_t>(place.data() - lesson.text.data());
}

} // namespace

KeptParts partsOf(const Lesson& lesson, std::size_t step) {
    const Json json = parseJson({lesson.source.name, lesson.steps[step].place});
    const auto itemsOf = [&](std::string_view key) {
        std::vector<std::string> texts;
        if (const Json* value = json.find(key); value != nullptr && value->kind != Json::Kind::Null) {
            for (const Json& item :
                 value->kind == Json::Kind::Array ? std::span(value->items) : std::span(value, 1)) {
                texts.emplace_back(item.text);
            }
        }
        return texts;
    };
    const LessonStep& own = lesson.steps[step];
    return {.words = {own.title, own.text.pieces.empty() ? "" : json.find("text")->string()},
            .values = UsedValues(lesson, step).found,
            .formulas = itemsOf("formulas"),
            .marks = itemsOf("draw"),
            .goal = own.goal ? std::string(json.find("goal")->text) : "",
            .showsDepth = own.showsDepth};
}

std::string writeStep(const StepWords& words, const Scene& scene, const std::vector<ShapeId>& selection,
                      const KeptParts& kept) {
    std::string step = "{";
    const auto add = [&](std::string_view key, std::string_view json) {
        step += fmt::format("{}{}{}: {}", step == "{" ? "" : ",", memberStart, jsonString(key), json);
    };
    add("title", jsonString(words.title));
    add("text", jsonString(words.text));
    std::vector<std::string> values;
    for (const auto& [name, json] : kept.values) {
        values.push_back(jsonString(name) + ": " + json);
    }
    std::vector<std::string> formulas = kept.formulas;
    if (!words.formula.empty()) {
        formulas.push_back(jsonString(words.formula));
    }
    const auto addBlock = [&](std::string_view key, std::string_view brackets,
                              const std::vector<std::string>& items) {
        if (!items.empty()) {
            add(key, blockOf(brackets, items));
        }
    };
    addBlock("values", "{}", values);
    addBlock("formulas", "[]", formulas);
    addBlock("draw", "[]", kept.marks);
    if (!kept.goal.empty()) {
        add("goal", kept.goal);
    }
    if (!selection.empty() && selection.size() <= maxStepItems) {
        const auto nameOf = [&](ShapeId id) { return jsonString(scene.find(id)->name); };
        add("select", '[' + joined(selection, ", ", nameOf) + ']');
    }
    add("depth", kept.showsDepth ? "true" : "false");
    add("scene", indented(writeScene(scene)));
    return step + "\n    }";
}

std::string newLessonText(std::string_view title, std::string_view step) {
    // The step's scene says its own format.
    return fmt::format("{{\n  \"graze\": 1,\n  \"title\": {},\n  \"steps\": [\n    {}\n  ]\n}}\n",
                       jsonString(title), step);
}

std::string textWithStep(const Lesson& lesson, std::string_view step) {
    const std::string_view last = lesson.steps.back().place;
    return std::string(lesson.text)
        .insert(offsetOf(lesson, last) + last.size(), fmt::format(",\n    {}", step));
}

std::string textWithStepReplaced(const Lesson& lesson, std::size_t index, std::string_view step) {
    const LessonStep& old = lesson.steps[index];
    std::string text = lesson.text;
    if (index + 1 < lesson.steps.size() && lesson.steps[index + 1].scene == old.scene) {
        text.insert(offsetOf(lesson, lesson.steps[index + 1].place) + 1,
                    fmt::format(R"({}"scene": {},)", memberStart, indented(writeScene(*old.scene))));
    }
    return text.replace(offsetOf(lesson, old.place), old.place.size(), step);
}

} // namespace graze::viewer
