// A lesson's step: in the Learn tab, and beside the view while presenting.
#pragma once

#include "interaction/commands.hpp"
#include "panels/ui.hpp"
#include "tools/lesson/attempt.hpp"

namespace graze::viewer {

class LessonPanel {
public:
    /// Both run between frames.
    struct Actions {
        std::function<void(std::size_t)> goTo;
        std::function<void(const std::string&)> predict; ///< A number as typed, or that of a choice.
    };

    LessonPanel(Commands& commands, Actions actions) : commands_(commands), actions_(std::move(actions)) {}

    /// Forgets the hint, the typed answer and the scrolling of the last step.
    void startStep();
    void draw(const Attempt& attempt, const Scene& scene, bool answersHidden, bool presenting);

private:
    void drawHeader(const Attempt& attempt, bool presenting);
    void drawStepNumbers(const Attempt& attempt);
    void drawGoalHeader(const Attempt& attempt, double width);
    void drawGoal(const Attempt& attempt, const Scene& scene);
    void drawChoices(const Attempt& attempt, const Scene& scene, double width);
    void drawAnswerField();
    void drawFooter(const Attempt& attempt, bool answersHidden, bool presenting);

    Commands& commands_;
    Actions actions_;
    std::string typed_;
    bool hintShown_ = false;
    bool fresh_ = true;
    double goalHeight_ = 0;
};

/// The text and the formulas.
void drawStepWords(const LessonView& view, const Scene& scene, bool answersHidden);

/// A reminder in the viewport's corner.
void drawAnswersHidden(const Rect& viewport);

} // namespace graze::viewer
