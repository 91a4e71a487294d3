#include "app/scene_files.hpp"

#include "app/share.hpp"
#include "formats/scene/scene_save.hpp"
#include "panels/file_dialog.hpp"
#include "platform/system.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <cassert>

namespace graze::viewer {
namespace {

Scene seenFrom(Scene scene, const Camera& camera) {
    Viewpoint viewpoint = viewpointOf(camera);
    viewpoint.extras = scene.camera ? scene.camera->extras : Extras();
    scene.camera = std::move(viewpoint);
    return scene;
}

} // namespace

SceneFiles::SceneFiles(Workspace& workspace, std::function<void()> replaced)
    : workspace_(workspace), replaced_(std::move(replaced)) {
    addCommands();
}

void SceneFiles::addCommands() {
    Commands& commands = workspace_.commands;
    commands.add({"file.new", "File", 0, "New", {keyOf('N'), withCtrl}, [this] {
                      afterSaving([this] { show({.name = "Untitled"}); });
                  }});
    commands.add(
        {"file.open", "File", 0, "Open…", {keyOf('O'), withCtrl}, [this] {
             chooseFile(workspace_.dialogs, workspace_.commands,
                        {"Open a scene", false, folder(), "", {".json", ".jsonl"}, [this](const Path& path) {
                             open(path);
                         }});
         }});
    commands.add({"file.save", "File", 1, "Save", {keyOf('S'), withCtrl}, [this] { save([] {}); }});
    commands.add(
        {"file.save_as", "File", 1, "Save as…", {keyOf('S'), withCtrlShift}, [this] { saveAs([] {}); }});
    if (!inBrowser) { // A page cannot close its tab.
        commands.add({"file.quit", "File", 9, "Quit", {keyOf('Q'), withCtrl}, [this] {
                          afterSaving([this] { workspace_.quitting = true; });
                      }});
    }
}

void SceneFiles::show(OpenedScene opened) {
    Warnings remarks = opened.invalidShapes;
    remarks.insert(remarks.end(), opened.warnings.begin(), opened.warnings.end());
    if (!opened.lesson && !opened.input.empty()) {
        inputs_.clear();
    }
    if (opened.lesson || !opened.path) { // A scene may be saved to its own file.
        protect(opened.input);
    }
    if (opened.lesson) {
        startLesson_(opened);
    } else {
        waiting_.reset();
        replace(std::move(opened));
    }
    if (const std::size_t count = remarks.size(); count > 0) {
        workspace_.notices.warn(remarks.front() + (count > 1 ? fmt::format("\nand {} more", count - 1) : ""));
    }
}

void SceneFiles::lend(Scene scene, std::string name) {
    if (!waiting_) {
        workspace_.editor.cancel();
        workspace_.document.commitGesture();
        waiting_ = {workspace_.document, workspace_.view.destination(), workspace_.selection, origin_};
    }
    replace({{std::move(scene)}});
    origin_.name = std::move(name);
}

void SceneFiles::giveBack() {
    if (!waiting_) {
        return;
    }
    Waiting own = *std::exchange(waiting_, std::nullopt);
    workspace_.editor.cancel();
    workspace_.document.restore(std::move(own.document));
    workspace_.view.jumpTo(own.camera);
    workspace_.selection = own.selection;
    origin_ = own.origin;
    replaced_();
}

void SceneFiles::replace(OpenedScene opened) {
    workspace_.editor.cancel();
    workspace_.view.jumpTo(cameraFor(opened.scene, workspace_.upAxis(), workspace_.view.aspect()));
    workspace_.selection.set({});
    origin_.recording = opened.place;
    recordingName_ = decodeText(opened.name);
    origin_.name = opened.path || origin_.recording || opened.scene.title.empty()
                       ? opened.name
                       : excerpt(opened.scene.title);
    origin_.path.reset();
    if (opened.path) {
        adopt(*opened.path, opened.stamp);
    }
    workspace_.document.reset(std::move(opened.scene));
    if (opened.view) {
        restoreView(workspace_, *opened.view);
    }
    workspace_.notices.clear();
    replaced_();
}

void SceneFiles::showFrame(Scene frame, std::size_t index) {
    assert(origin_.recording);
    origin_.recording->frame = index;
    origin_.name = recordingName_;
    origin_.path.reset();
    workspace_.document.reset(std::move(frame));
}

void SceneFiles::adopt(const Path& path, const FileStamp& stamp) {
    std::error_code error;
    origin_.path = std::filesystem::absolute(path, error);
    origin_.name = decodeText(path.filename().string());
    origin_.stamp = stamp;
}

void SceneFiles::open(const Path& path) {
    if (intercept && intercept(path)) {
        return;
    }
    loadingName_ = decodeText(path.filename().string());
    loading_.emplace([path](Progress& progress) { return openSceneFile(path, &progress); });
    loading_->finished(std::chrono::milliseconds(100)); // Most files are there before a bar would show.
}

void SceneFiles::update(double /*seconds*/) {
    std::optional<OpenedScene> opened;
    try {
        opened = takeIfFinished(loading_);
    } catch (const Cancelled&) {
        workspace_.notices.inform("Stopped opening " + loadingName_);
    } catch (const std::exception& error) {
        workspace_.notices.fail(error.what());
    }
    if (opened) {
        showAfterSaving(std::move(*opened));
    }
}

void SceneFiles::follow(std::string_view link) {
    showAfterSaving(openLink(link));
}

void SceneFiles::showAfterSaving(OpenedScene opened) {
    if (opened.lesson) { // The user's scene waits behind it.
        show(std::move(opened));
    } else {
        afterSaving(
            [this, scene = std::make_shared<OpenedScene>(std::move(opened))] { show(std::move(*scene)); });
    }
}

std::optional<double> SceneFiles::wakeIn() const {
    return loading_ ? std::optional(0.05) : std::nullopt;
}

void SceneFiles::drawOverlay(const Rect& viewport) {
    if (loading_ && drawProgress(viewport, "Opening " + loadingName_, loading_->progress().fraction())) {
        loading_->progress().cancel();
    }
}

void SceneFiles::afterSaving(std::function<void()> proceed) {
    if (!ownDocument().modified()) {
        proceed();
        return;
    }
    giveBack(); // So that the user sees what the question is about.
    workspace_.dialogs.ask(workspace_.commands, "Save your changes?",
                           origin_.name + " has changes that are not saved.",
                           {{"Save", [this, proceed] { save(proceed); }}, {"Discard", proceed}, {"Cancel"}});
}

Path SceneFiles::folder() const {
    std::error_code error;
    const Path here = std::filesystem::current_path(error);
    return origin_.path ? origin_.path->parent_path() : (error ? homeFolder() : here);
}

void SceneFiles::chooseOutput(std::string title, const Path& suggestion,
                              std::function<void(const Path&)> chosen) {
    std::vector<Path> inputs = inputs_;
    inputs.push_back(origin_.path.value_or(""));
    inputs.push_back(waiting_ ? waiting_->origin.path.value_or("") : "");
    chooseFile(workspace_.dialogs, workspace_.commands,
               {std::move(title),
                true,
                folder(),
                suggestion.string(),
                {suggestion.extension().string()},
                std::move(chosen),
                std::move(inputs)});
}

Scene SceneFiles::sceneToSave() const {
    return seenFrom(workspace_.scene(), workspace_.view.destination());
}

Scene SceneFiles::ownScene() const {
    return waiting_ ? seenFrom(waiting_->document.scene(), waiting_->camera) : sceneToSave();
}

void SceneFiles::save(const std::function<void()>& then) {
    if (!origin_.path) {
        saveAs(then);
        return;
    }
    const auto overwrite = [this, then] {
        write(Path(*origin_.path));
        then();
    };
    std::error_code error;
    if (std::filesystem::exists(*origin_.path, error) && FileStamp::of(*origin_.path) != origin_.stamp) {
        workspace_.dialogs.ask(
            workspace_.commands, "The file has changed",
            "Another program has changed " + origin_.name +
                " since it was opened. Saving over it would lose those changes.",
            {{"Save as…", [this, then] { saveAs(then); }}, {"Overwrite", overwrite}, {"Cancel"}});
    } else {
        overwrite();
    }
}

void SceneFiles::saveAs(const std::function<void()>& then) {
    chooseFile(workspace_.dialogs, workspace_.commands,
               {"Save the scene",
                true,
                folder(),
                origin_.path ? origin_.name : "scene.json",
                {".json"},
                [this, then](const Path& path) {
                    write(path);
                    then();
                },
                inputs_});
}

void SceneFiles::write(const Path& path) {
    workspace_.document.commitGesture();
    saveScene(path, sceneToSave());
    adopt(path, FileStamp::of(path));
    workspace_.document.markSaved();
    workspace_.notices.inform("Saved " + decodeText(path.string()));
}

} // namespace graze::viewer
