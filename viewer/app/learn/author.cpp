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

LessonAuthor::LessonAuthor(Workspace& workspace, SceneFiles& files) : workspace_(workspace), files_(files) {
    workspace.commands.add(
        {.id = "lesson.add_step",
         .menu = "Learn",
         .section = 3,
         .label = "Add this view as a step…",
         .run = [this] { ask(); },
         .help = "The shapes, the camera and the selection go into a lesson file of your own"});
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

void LessonAuthor::ask() {
    Scene scene = files_.sceneToSave();
    scene.title.clear();
    scene.notes.clear(); // The step's text takes their place.
    const auto stepFor = [scene, selection = workspace_.selection.ids()](const StepWords& words) {
        return writeStep(words, scene, selection);
    };
    askForStep(workspace_.dialogs, workspace_.commands, draft_,
               {scene, file_ ? nameOf(*file_) : "",
                [stepFor](const StepWords& words) { return preview(stepFor(words)); },
                [this, stepFor] { append(stepFor(draft_.words)); }});
}

void LessonAuthor::append(const std::string& step) {
    if (draft_.startsLesson) {
        const auto create = [this, text = newLessonText(draft_.lessonTitle, step)](const Path& file) {
            write(file, text);
        };
        files_.chooseOutput("Save the lesson", "lesson.json", create);
        return;
    }
    // It is read anew, since its author may have an editor open on it.
    const std::string text = decodeText(readFile(*file_));
    write(Path(*file_), textWithStep(*readLesson({file_->string(), text}).lesson, step));
}

void LessonAuthor::write(const Path& file, const std::string& text) {
    const std::size_t count = readLesson({file.string(), text}).lesson->steps.size();
    writeFile(file, text);
    adopt(file);
    draft_.words = {};
    workspace_.notices.inform(fmt::format("Saved step {} in {}", count, decodeText(file.string())));
}

} // namespace graze::viewer
