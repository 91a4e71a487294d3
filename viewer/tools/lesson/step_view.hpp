// A step as it stands for one scene: its markup with the numbers filled in, its drawing, and its verdict.
#pragma once

#include "formats/lesson/lesson.hpp"

namespace graze::viewer {

struct PlacedMark {
    const LessonMark* mark = nullptr;
    std::vector<Vec> points; ///< Its arguments that are vectors.
    double radius = 0;
    std::string label;
};

struct LessonView {
    std::string text;
    std::vector<std::string> formulas;
    std::vector<std::string> maskedFormulas; ///< With a question mark for each live number.
    std::vector<PlacedMark> marks;           ///< Without those that have no place now.

    std::string task;
    std::string hint;
    std::string conclusion;
    std::vector<std::string> choices;
    bool goalMet = false;
    std::size_t effort = 0; ///< What it took to work out, in operations and bytes of text.
};

/// `answer` is the student's prediction. Throws a Failure that gives the place of a fault in the lesson.
LessonView viewStep(const Lesson& lesson, std::size_t step, const Scene& scene,
                    std::optional<double> answer = std::nullopt);

} // namespace graze::viewer
