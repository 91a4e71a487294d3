// Lesson files out. They change by one step at a time, so that comments and layout elsewhere stay as they
// were typed.
#pragma once

#include "formats/lesson/lesson.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

/// What an author types for a step. All of it may be empty.
struct StepWords {
    std::string title;
    std::string text;
    std::string formula;

    friend bool operator==(const StepWords&, const StepWords&) = default;
};

/// What a new step takes over from one that is showing, as JSON in its author's own words.
struct KeptParts {
    StepWords words; ///< Its title and text.
    Extras values;   ///< Its own, and those of earlier steps that it uses.
    std::vector<std::string> formulas;
    std::vector<std::string> marks;
    std::string goal;
    bool showsDepth = true;
};

KeptParts partsOf(const Lesson& lesson, std::size_t step);

std::string writeStep(const StepWords& words, const Scene& scene, const std::vector<ShapeId>& selection,
                      const KeptParts& kept = {});

/// The text of a lesson with that one step.
std::string newLessonText(std::string_view title, std::string_view step);

std::string textWithStep(const Lesson& lesson, std::string_view step);

/// A next step that went on with the old scene is given that as its own.
std::string textWithStepReplaced(const Lesson& lesson, std::size_t index, std::string_view step);

} // namespace graze::viewer
