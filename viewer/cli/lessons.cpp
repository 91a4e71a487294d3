#include "cli/subcommand.hpp"
#include "formats/scene/scene_open.hpp"
#include "text/text.hpp"
#include "tools/lesson/check.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

struct LessonsOptions {
    std::string lesson;
    bool check = false;
};

std::vector<OpenedScene> chosenLessons(const std::string& argument) {
    std::vector<OpenedScene> lessons;
    if (argument.empty()) {
        for (const BuiltIn& lesson : builtInLessons()) {
            lessons.push_back(openExample(lesson.name));
        }
    } else if (!lessons.emplace_back(openScene(argument)).lesson) {
        throw Failure(argument + ":1:1: this is a scene; a lesson has steps");
    }
    return lessons;
}

ExitStatus runLessons(const LessonsOptions& options, Console console) {
    ExitStatus status = ExitStatus::Fine;
    for (const OpenedScene& opened : chosenLessons(options.lesson)) {
        console.warn(opened.warnings);
        const Lesson& lesson = *opened.lesson;
        const std::string steps = counted(lesson.steps.size(), "step");
        if (!options.check) {
            console.out << fmt::format("{:<23} {:<8} {}\n", opened.name, steps, excerpt(lesson.title));
            continue;
        }
        const std::vector<std::string> faults = checkLesson(lesson);
        const auto goals =
            std::ranges::count_if(lesson.steps, [](const LessonStep& step) { return step.goal.has_value(); });
        console.out << fmt::format("{:<23} {:<6} {}, {}\n", opened.name, faults.empty() ? "ok" : "FAILED",
                                   steps, counted(static_cast<std::size_t>(goals), "goal"));
        for (const std::string& fault : faults) {
            console.err << fault << '\n';
            status = ExitStatus::CheckFailed;
        }
    }
    return status;
}

} // namespace

Subcommand lessonsCommand() {
    const auto options = std::make_shared<LessonsOptions>();
    return {"lessons",
            "List the built-in lessons, or check their goals",
            {{"LESSON", &options->lesson, "One lesson, by its file or its name"},
             {"--check", &options->check, "Prove each goal unmet at the start, and met by its solution"}},
            [options](Console console) { return runLessons(*options, console); }};
}

} // namespace graze::viewer
