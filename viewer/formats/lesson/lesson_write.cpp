#include "formats/lesson/lesson_write.hpp"

#include "formats/scene/scene_write.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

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

} // namespace

std::string writeStep(const StepWords& words, const Scene& scene, const std::vector<ShapeId>& selection) {
    std::string step = "{";
    const auto add = [&](std::string_view key, std::string_view json) {
        step += fmt::format("{}{}{}: {}", step == "{" ? "" : ",", memberStart, jsonString(key), json);
    };
    add("title", jsonString(words.title));
    add("text", jsonString(words.text));
    if (!words.formula.empty()) {
        add("formulas", '[' + jsonString(words.formula) + ']');
    }
    if (!selection.empty() && selection.size() <= maxStepItems) {
        const auto nameOf = [&](ShapeId id) { return jsonString(scene.find(id)->name); };
        add("select", '[' + joined(selection, ", ", nameOf) + ']');
    }
    add("depth", "true");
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
    const auto end = static_cast<std::size_t>(last.data() - lesson.text.data()) + last.size();
    return std::string(lesson.text).insert(end, fmt::format(",\n    {}", step));
}

} // namespace graze::viewer
