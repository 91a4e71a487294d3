#include "app/learn/author.hpp"

#include "formats/lesson/lesson_read.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

std::string nameOf(const Path& file) {
    return decodeText(file.filename().string());
}

LessonView preview(const std::string& step) {
    try {
        const std::string text = newLessonText("", step);
        const LoadedScene loaded = readLesson({"", text});
        return viewStep(*loaded.lesson, 0, loaded.scene);
    } catch (const Failure& failure) { // A place in a text that nobody has seen would only puzzle.
        constexpr std::string_view owner = "step 1: ";
        const std::string message = failure.what();
        const std::size_t at = message.find(owner);
        throw Failure(at == std::string::npos ? message : message.substr(at + owner.size()));
    }
}

} // namespace

LessonAuthor::LessonAuthor(Workspace& workspace, SceneFiles& files, const std::optional<Attempt>& attempt)
    : workspace_(workspace), files_(files), attempt_(attempt) {
    workspace.commands.add(
        {.id = "lesson.add_step",
         .menu = "Learn",
         .section = 3,
         .label = "Add this view as a step…",
         .run = [this] { askToAdd(); },
         .help = "The shapes, the camera and the selection go into a lesson file of your own"});
    const auto copy = [this] {
        files_.chooseOutput(
            "Save a copy of the lesson", "lesson.json",
            [this, text = attempt_->lesson().text, index = attempt_->index()](const Path& file) {
                writeAndPlay(file, text, index);
                workspace_.notices.inform(fmt::format("This is your copy, {}. Arrange a step and choose Edit "
                                                      "step, or open the file in a text editor.",
                                                      nameOf(file)));
            });
    };
    workspace.commands.add({.id = "lesson.copy",
                            .menu = "Learn",
                            .section = 3,
                            .label = "Edit a copy…",
                            .run = copy,
                            .enabled = [this] { return attempt_.has_value(); },
                            .help = "Saves the lesson that is under way as a file of your own"});
    workspace.commands.add(
        {.id = "lesson.edit_step",
         .menu = "Learn",
         .section = 3,
         .label = "Edit step…",
         .run = [this] { askToEdit(); },
         .enabled = [this] { return attempt_ && playing_; },
         .help = "Puts this view, with new words, in place of the step in your lesson's file"});
    workspace.commands.add(
        {.id = "lesson.play_own",
         .menu = "Learn",
         .section = 3,
         .run = [this] { files_.open(*file_); },
         .enabled = [this] { return file_.has_value(); },
         .liveLabel = [this] { return "Play " + (file_ ? nameOf(*file_) : std::string("your lesson")); }});
}

void LessonAuthor::adopt(const Path& file) {
    std::error_code error;
    file_ = std::filesystem::absolute(file, error);
    draft_.startsLesson = false;
}

void LessonAuthor::notePlaying(const std::optional<Path>& file) {
    playing_.reset();
    if (file) {
        adopt(*file);
        playing_ = file_;
    }
}

void LessonAuthor::leaveStep(const std::function<void()>& leave) {
    if (!attempt_ || !playing_ || playing_ != written_ || !workspace_.document.modified()) {
        leave();
        return;
    }
    workspace_.dialogs.ask(workspace_.commands, "Keep this arrangement?",
                           fmt::format("The shapes of this step differ from those in {}.", nameOf(*playing_)),
                           {{"Edit step…", [this] { askToEdit(); }}, {"Discard", leave}, {"Cancel"}});
}

StepRequest LessonAuthor::requestFor(KeptParts kept, const std::function<void(const std::string&)>& write,
                                     StepDraft& draft) {
    Scene scene = files_.sceneToSave();
    scene.title.clear();
    scene.notes.clear(); // The step's text takes their place.
    const bool hasParts =
        !kept.values.empty() || !kept.formulas.empty() || !kept.marks.empty() || !kept.goal.empty();
    const auto step = [scene, selection = workspace_.selection.ids(), kept = std::move(kept), &draft] {
        return writeStep(draft.words, scene, selection, draft.keepsParts ? kept : KeptParts());
    };
    return {.scene = scene,
            .hasParts = hasParts,
            .preview = [step] { return preview(step()); },
            .write = [step, write] { write(step()); }};
}

void LessonAuthor::askToAdd() {
    KeptParts kept = attempt_ ? partsOf(attempt_->lesson(), attempt_->index()) : KeptParts();
    kept.goal.clear(); // This view may be its solution.
    StepRequest request =
        requestFor(std::move(kept), [this](const std::string& step) { append(step); }, draft_);
    request.existingLesson = file_ ? nameOf(*file_) : "";
    askForStep(workspace_.dialogs, workspace_.commands, draft_, std::move(request));
}

void LessonAuthor::askToEdit() {
    const std::size_t index = attempt_->index();
    const KeptParts kept = partsOf(attempt_->lesson(), index);
    edited_ = {.words = kept.words, .startsLesson = false};
    StepRequest request =
        requestFor(kept, [this, index](const std::string& step) { replace(index, step); }, edited_);
    request.replaces = true;
    askForStep(workspace_.dialogs, workspace_.commands, edited_, std::move(request));
}

void LessonAuthor::append(const std::string& step) {
    const auto add = [this](const Path& file, const std::string& text) {
        const std::size_t count = readLesson({file.string(), text}).lesson->steps.size();
        if (attempt_ && playing_ == file) {
            writeAndPlay(file, text, count - 1);
        } else {
            write(file, text);
        }
        draft_.words = {};
        workspace_.notices.inform(fmt::format("Saved step {} in {}", count, decodeText(file.string())));
    };
    if (draft_.startsLesson) {
        files_.chooseOutput(
            "Save the lesson", "lesson.json",
            [add, text = newLessonText(draft_.lessonTitle, step)](const Path& file) { add(file, text); });
        return;
    }
    // It is read anew, since its author may have an editor open on it.
    const std::string text = decodeText(readFile(*file_));
    add(Path(*file_), textWithStep(*readLesson({file_->string(), text}).lesson, step));
}

void LessonAuthor::replace(std::size_t index, const std::string& step) {
    if (!attempt_ || !playing_) {
        return;
    }
    const Path file = *playing_;
    const std::string text = decodeText(readFile(file));
    const LessonPtr lesson = readLesson({file.string(), text}).lesson;
    if (index >= lesson->steps.size() ||
        lesson->steps[index].place != attempt_->lesson().steps[index].place) {
        throw Failure(fmt::format(
            "This step has changed in {} since it was opened. Play the lesson again first.", nameOf(file)));
    }
    writeAndPlay(file, textWithStepReplaced(*lesson, index, step), index);
    workspace_.notices.inform(fmt::format("Saved step {} in {}", index + 1, decodeText(file.string())));
}

LoadedScene LessonAuthor::write(const Path& file, const std::string& text) {
    LoadedScene loaded = readLesson({file.string(), text});
    writeFile(file, text);
    adopt(file);
    written_ = file_;
    return loaded;
}

void LessonAuthor::writeAndPlay(const Path& file, const std::string& text, std::size_t index) {
    OpenedScene opened{write(file, text), file, file.filename().string()};
    opened.input = file;
    opened.step = index;
    files_.show(std::move(opened));
}

} // namespace graze::viewer
