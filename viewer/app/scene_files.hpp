// New, open and save: which file the document belongs to, and the questions that keep work from being lost.
#pragma once

#include "app/feature.hpp"
#include "formats/scene/scene_open.hpp"

namespace graze::viewer {

class SceneFiles : public WindowFeature {
public:
    /// `replaced` is called whenever another scene has been shown.
    SceneFiles(Workspace& workspace, std::function<void()> replaced);

    /// Shows the scene at once, with its camera, whatever was there.
    void show(OpenedScene opened);
    /// Puts another frame of the open recording in the document, and leaves the camera alone.
    void showFrame(Scene frame, std::size_t index);
    /// Loads the file beside the window. If that fails, the scene stays as it was.
    void open(const Path& path);
    /// Opens what a link holds, or throws a Failure.
    void follow(std::string_view link);
    /// Runs `proceed` now, or once the user has saved or given up their changes.
    void afterSaving(std::function<void()> proceed);

    /// The file's name, or the scene's title.
    const std::string& name() const { return origin_.name; }
    const std::optional<Path>& path() const { return origin_.path; }
    /// The recording that was opened, and the frame that is showing.
    const std::optional<FramePlace>& recording() const { return origin_.recording; }
    /// Sees each file before it is opened, and returns true if it has dealt with it.
    std::function<bool(const Path&)> intercept;
    /// Where a file dialog should start.
    Path folder() const;
    /// Asks where to save something that is not the scene. The suggested name's extension is its format.
    void chooseOutput(std::string title, const Path& suggestion, std::function<void(const Path&)> chosen);
    /// No save replaces this file until another is opened.
    void protect(const Path& input) { inputs_.push_back(input); }
    /// The document with the camera as it is now.
    Scene sceneToSave() const;

    /// From now on, a lesson that is opened goes to `start`.
    void takeLessons(std::function<void(const OpenedScene&)> start) { startLesson_ = std::move(start); }
    /// Shows a scene that is there to be played with, and never asks to be saved. The user's own waits,
    /// with its history, until giveBack().
    void lend(Scene scene, std::string name);
    void giveBack();
    bool lending() const { return waiting_.has_value(); }
    /// The user's work, whether it is showing or waiting.
    const Document& ownDocument() const { return waiting_ ? waiting_->document : workspace_.document; }
    Scene ownScene() const;

    void update(double seconds) override;
    std::optional<double> wakeIn() const override;
    void drawOverlay(const Rect& viewport) override;

private:
    struct Origin {
        std::string name = "Untitled";
        std::optional<Path> path;
        FileStamp stamp; ///< The file's, when it was last read or written here.
        std::optional<FramePlace> recording;
    };
    struct Waiting {
        Document document;
        Camera camera;
        Selection selection;
        Origin origin;
    };

    void showAfterSaving(OpenedScene opened);
    void replace(OpenedScene opened);
    void addCommands();
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void write(const Path& path);
    void adopt(const Path& path, const FileStamp& stamp);

    Workspace& workspace_;
    std::function<void()> replaced_;
    Origin origin_;
    std::string recordingName_;
    std::vector<Path> inputs_; ///< The recordings, lessons and imports behind what is showing.
    std::optional<Job<OpenedScene>> loading_;
    std::string loadingName_;
    std::function<void(const OpenedScene&)> startLesson_;
    std::optional<Waiting> waiting_;
};

} // namespace graze::viewer
