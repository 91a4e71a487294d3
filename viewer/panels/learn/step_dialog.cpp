#include "panels/learn/step_dialog.hpp"

#include "panels/fields.hpp"
#include "panels/frames.hpp"
#include "panels/learn/lesson_panel.hpp"

namespace graze::viewer {
namespace {

class StepDialog {
public:
    StepDialog(Commands& commands, StepDraft& draft, StepRequest request)
        : commands_(commands), draft_(draft), request_(std::move(request)) {}

    bool operator()() {
        drawDestination();
        field("Step title", draft_.words.title, {.focus = !previewed_});
        field("Text", draft_.words.text, {.hint = "Words, with $formulas$ and live numbers in `backticks`"});
        field("Formula", draft_.words.formula,
              {.font = Font::Mono,
               .hint =
                   request_.hasParts ? "One more, such as d = `norm(A - B)`" : "Such as d = `norm(A - B)`"});
        const std::string_view parts = request_.replaces
                                           ? "Keep its marks, values, formulas and goal"
                                           : "Keep the marks, values and formulas that are showing";
        if (request_.hasParts && checkbox(parts, draft_.keepsParts)) {
            previewed_.reset();
        }
        drawPreview();
        const auto pressed = dialogButtons(
            {request_.replaces ? "Save" : (draft_.startsLesson ? "Choose a file…" : "Add"), "Cancel"});
        if (pressed == 0 && fault_.empty()) {
            commands_.later(request_.write);
            return true;
        }
        return pressed == 1;
    }

private:
    static void field(std::string_view name, std::string& value, const TextFieldStyle& style) {
        ImGui::Dummy({84, ImGui::GetFrameHeight()});
        const Rect label = lastItemRect();
        drawText(label, name, theme().quiet);
        ImGui::SameLine();
        liveTextField(name, value, style);
    }

    void drawDestination() {
        if (!request_.existingLesson.empty()) {
            if (chip("Add to " + fitted(request_.existingLesson, 300), !draft_.startsLesson)) {
                draft_.startsLesson = false;
            }
            ImGui::SameLine();
            if (chip("Start a new lesson", draft_.startsLesson)) {
                draft_.startsLesson = true;
            }
        }
        if (draft_.startsLesson) {
            field("Lesson title", draft_.lessonTitle, {});
        }
    }

    void drawPreview() {
        if (previewed_ != draft_.words) {
            previewed_ = draft_.words;
            fault_.clear();
            try {
                view_ = request_.preview();
            } catch (const Failure& failure) {
                fault_ = failure.what();
            }
        }
        heading("Preview");
        scrollingPart("preview", 200, [&] {
            fault_.empty() ? drawStepWords(view_, request_.scene, false) : paragraph(fault_, theme().wrong);
        });
    }

    Commands& commands_;
    StepDraft& draft_;
    StepRequest request_;
    std::optional<StepWords> previewed_;
    LessonView view_;
    std::string fault_;
};

} // namespace

void askForStep(Dialogs& dialogs, Commands& commands, StepDraft& draft, StepRequest request) {
    std::string title = request.replaces ? "Edit this step" : "Add this view as a step";
    dialogs.open(std::move(title), 680, StepDialog(commands, draft, std::move(request)));
}

} // namespace graze::viewer
