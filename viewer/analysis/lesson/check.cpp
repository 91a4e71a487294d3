#include "analysis/lesson/check.hpp"

#include "analysis/lesson/step_view.hpp"

#include <fmt/core.h>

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

void checkStep(const Lesson& lesson, std::size_t index) {
    const std::optional<Goal>& goal = lesson.steps[index].goal;
    const auto fail = [&](std::string_view fault) {
        lesson.source.fail(goal->check.place, fmt::format("step {}: the goal is {}", index + 1, fault));
    };
    Scene scene = lesson.steps[index].startingScene();
    if (viewStep(lesson, index, scene).goalMet) {
        fail("met before the student has done anything");
    }
    if (!goal) {
        return;
    }
    applySettings(scene, goal->solution);
    if (!viewStep(lesson, index, scene, goal->answer).goalMet) {
        fail("not met by its solution");
    }
    for (const double answer : wrongAnswers(*goal)) {
        if (viewStep(lesson, index, scene, answer).goalMet) {
            fail(fmt::format("met by the wrong answer {} too", shortestText(answer)));
        }
    }
}

} // namespace

std::vector<std::string> checkLesson(const Lesson& lesson) {
    std::vector<std::string> faults;
    for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
        try {
            checkStep(lesson, i);
        } catch (const Failure& failure) {
            faults.emplace_back(failure.what());
        }
    }
    return faults;
}

} // namespace graze::viewer
