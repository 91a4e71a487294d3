#include "tools/lesson/check.hpp"

#include "tools/lesson/step_view.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

std::vector<double> wrongAnswers(const Goal& goal) {
    std::vector<double> wrong;
    for (std::size_t choice = 1; choice <= goal.choices.size(); ++choice) {
        wrong.push_back(static_cast<double>(choice));
    }
    if (goal.answer && wrong.empty()) {
        const double wide = 10 * (1 + std::abs(*goal.answer));
        wrong.push_back(*goal.answer + wide);
    }
    std::erase(wrong, goal.answer);
    return wrong;
}

void checkStep(const Lesson& lesson, std::size_t index, std::size_t& effort) {
    const std::optional<Goal>& goal = lesson.steps[index].goal;
    const auto fail = [&](std::string_view fault) {
        lesson.source.fail(goal->check.place, fmt::format("step {}: the goal is {}", index + 1, fault));
    };
    Scene scene = lesson.steps[index].startingScene();
    const auto isMet = [&](std::optional<double> answer) {
        const LessonView view = viewStep(lesson, index, scene, answer);
        effort += view.effort;
        if (effort > maxCheckEffort) {
            lesson.source.fail(
                lesson.steps[index].place,
                fmt::format("step {}: the check has passed its limit of {} operations; split the lesson",
                            index + 1, maxCheckEffort));
        }
        return view.goalMet;
    };
    if (isMet(std::nullopt)) {
        fail("met before the student has done anything");
    }
    if (!goal) {
        return;
    }
    applySettings(scene, goal->solution);
    if (!isMet(goal->answer)) {
        fail("not met by its solution");
    }
    for (const double answer : wrongAnswers(*goal)) {
        if (isMet(answer)) {
            fail(fmt::format("met by the wrong answer {} too", shortestText(answer)));
        }
    }
}

} // namespace

std::vector<std::string> checkLesson(const Lesson& lesson) {
    std::vector<std::string> faults;
    std::size_t effort = 0;
    for (std::size_t i = 0; i < lesson.steps.size() && effort <= maxCheckEffort; ++i) {
        if (faults.size() == maxCheckFaults) {
            faults.push_back(fmt::format("{}: step {}: the check stops here, after {} faults",
                                         lesson.source.place(lesson.steps[i].place), i + 1, maxCheckFaults));
            break;
        }
        try {
            checkStep(lesson, i, effort);
        } catch (const Failure& failure) {
            faults.emplace_back(failure.what());
        }
    }
    return faults;
}

} // namespace graze::viewer
