// Lesson files out. They only ever grow by a step, so that comments and layout stay as they were typed.
#pragma once

#include "formats/lesson/lesson.hpp"

namespace graze::viewer {

/// What an author types for a step. All of it may be empty.
struct StepWords {
    std::string title;
    std::string text;
    std::string formula;

    friend bool operator==(const StepWords&, const StepWords&) = default;
};

std::string writeStep(const StepWords& words, const Scene& scene, const std::vector<ShapeId>& selection);

/// The text of a lesson with that one step.
std::string newLessonText(std::string_view title, std::string_view step);
std::string textWithStep(const Lesson& lesson, std::string_view step);

} // namespace graze::viewer
