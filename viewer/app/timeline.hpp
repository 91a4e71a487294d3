// Plays a recording. Each frame in turn becomes the document, so every other tool works on it unchanged.
#pragma once

#include "analysis/recording/recording.hpp"
#include "app/scene_files.hpp"
#include "formats/recording/looks.hpp"
#include "interaction/playhead.hpp"

namespace graze::viewer {

class Timeline : public WindowFeature {
public:
    /// `wake` asks for a frame from another thread. Without it, frames run until the survey is complete.
    Timeline(Workspace& workspace, SceneFiles& files, std::function<void()> wake);

    void update(double seconds) override;
    std::optional<double> wakeIn() const override;
    void sceneReplaced() override;
    void paintOwnAnswers(Canvas& canvas) override;
    void paint(Canvas& canvas) override;
    double bottomHeight() const override;
    void drawBottom() override;

private:
    /// A recording, and all that is forgotten when another is opened.
    struct Open {
        Open(const FramePlace& place, std::function<void()> wake)
            : source(place.source), recording(*source, place.file, std::move(wake)), frame(place.frame) {}

        std::shared_ptr<const Path> source;
        Recording recording;
        Survey survey;
        std::size_t frame;
        bool shown = false; ///< The document holds that frame.
        Scene scene;        ///< As recorded, whatever the user has done to the document.
        std::optional<Scene> previous;
        std::vector<Mark> marks;
        Looks looks;
        JudgingRules rules; ///< What the user has set in place of the recording's own.
        TimeWindow window;
        std::vector<std::string> selectedNames; ///< Kept through frames that lack them.
        std::vector<ShapeId> selectedIds;
        bool selectionChanged = false;
    };

    void addCommands();
    void addSteps();
    std::size_t lastFrame() const;
    /// Whether the user has changed more of the frame than how it looks.
    bool hasEdits();
    /// Stops playing, and asks before edits are given up.
    void goTo(std::size_t frame, const std::function<void()>& then = {});
    std::optional<std::size_t> nextMark(bool forward) const;
    void jumpToMark(bool forward);
    void show(std::size_t frame);
    void noteSelection();
    void selectByName();
    void choosePair();
    void keepInView(const std::vector<ShapeId>& ids);
    /// If the first mark of this frame is a shape that tunnelled.
    std::optional<Segment<double>> tunnelPath() const;
    void lookAcross(const Segment<double>& path);
    void openSweep();
    /// For every frame, from now on.
    void judgeBy(const JudgingRules& rules);
    void plotNext();
    void followSelected();
    void followFile();

    Workspace& workspace_;
    SceneFiles& files_;
    std::function<void()> wake_;
    std::optional<Open> open_;
    Playhead playhead_;
    bool ghosts_ = true;
    bool following_ = false;
    std::uint64_t judgedRevision_ = 0; ///< The revision that `edited_` is about.
    bool edited_ = false;
};

} // namespace graze::viewer
