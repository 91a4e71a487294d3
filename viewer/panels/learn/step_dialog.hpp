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
};

struct StepRequest {
    Scene scene;
    std::string existingLesson; ///< The name of a file to which the step could go.
    /// Throws a Failure for words that cannot be shown.
    std::function<LessonView(const StepWords&)> preview;
    std::function<void()> add; ///< Runs between frames.
};

/// The draft is edited in place, so that what was typed outlasts Cancel and a failed save.
void askForStep(Dialogs& dialogs, Commands& commands, StepDraft& draft, StepRequest request);

} // namespace graze::viewer
