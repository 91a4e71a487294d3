// New, open and save: which file the document belongs to, and the questions that keep work from being lost.
#pragma once

#include "app/feature.hpp"
#include "scene/scene_open.hpp"

namespace graze::viewer {

class SceneFiles : public Feature {
public:
    /// `replaced` is called whenever another scene has been shown.
    SceneFiles(Workspace& workspace, std::function<void()> replaced);

    /// Shows the scene at once, with its camera, whatever was there.
    void show(OpenedScene opened);
    /// Puts another frame of the open recording in the document, and leaves the camera alone.
    void showFrame(Scene frame);
    /// Loads the file beside the window. If that fails, the scene stays as it was.
    void open(const Path& path);
    /// Runs `proceed` now, or once the user has saved or given up their changes.
    void afterSaving(std::function<void()> proceed);

    /// The file's name, or the scene's title.
    const std::string& name() const { return name_; }
    const std::optional<Path>& path() const { return path_; }
    /// The recording that was opened, and the frame that it was opened at.
    const std::optional<FramePlace>& recording() const { return recording_; }
    /// Sees each file before it is opened, and returns true if it has dealt with it.
    std::function<bool(const Path&)> intercept;
    /// Where a file dialog should start.
    Path folder() const;
    /// The document with the camera as it is now.
    Scene sceneToSave() const;

    void update(double seconds) override;
    std::optional<double> wakeIn() const override;
    void drawOverlay(const Rect& viewport) override;

private:
    void addCommands();
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void write(const Path& path);
    void adopt(const Path& path);

    Workspace& workspace_;
    std::function<void()> replaced_;
    std::string name_ = "Untitled";
    std::optional<Path> path_;
    std::optional<FramePlace> recording_;
    std::string recordingName_;
    std::filesystem::file_time_type writeTime_; ///< The file's, when it was last read or written here.
    std::optional<Job<OpenedScene>> loading_;
    std::string loadingName_;
};

} // namespace graze::viewer
