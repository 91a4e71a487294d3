// Asks for the words of a new step, and shows how they will look.
#pragma once

#include "formats/lesson/lesson_write.hpp"
#include "panels/dialogs.hpp"
#include "tools/lesson/step_view.hpp"

namespace graze::viewer {

struct StepDraft {
    StepWords words;
    std::string lessonTitle = "My lesson";
    bool startsLesson = true;
    bool keepsParts = true; ///< The marks, values and formulas of the step that is showing.
};

struct StepRequest {
    Scene scene;
    std::string existingLesson; ///< The name of a file to which the step could go.
    bool hasParts = false;      ///< Whether a step with marks, values or formulas is showing.
    bool replaces = false;      ///< It takes that step's place.
    /// Of the draft as it is. Throws a Failure for words that cannot be shown.
    std::function<LessonView()> preview;
    std::function<void()> write; ///< Runs between frames.
};

/// The draft is edited in place, so that what was typed outlasts Cancel and a failed save.
void askForStep(Dialogs& dialogs, Commands& commands, StepDraft& draft, StepRequest request);

} // namespace graze::viewer
