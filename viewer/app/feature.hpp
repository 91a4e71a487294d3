// A part of the window with state of its own. It adds its commands when it is made, and overrides the
// hooks that it needs. app/features.cpp lists them all.
#pragma once

#include "app/workspace.hpp"
#include "draw/canvas.hpp"
#include "panels/results_tab.hpp"

namespace graze::viewer {

/// Of a caption. On a 720p projector, this leaves the view the shape that it has between the panels.
constexpr double presentedWidth = 350;

class WindowFeature {
public:
    WindowFeature() = default;
    WindowFeature(const WindowFeature&) = delete;
    WindowFeature& operator=(const WindowFeature&) = delete;
    virtual ~WindowFeature() = default;

    /// Once a frame, after input and before the results are brought up to date. It may change anything,
    /// and a Failure that it throws is shown to the user.
    virtual void update(double /*seconds*/) {}
    /// In how many seconds it wants another frame without any input: 0 while it animates or works.
    virtual std::optional<double> wakeIn() const { return std::nullopt; }
    /// Another scene has been opened.
    virtual void sceneReplaced() {}

    // The paint hooks also make pictures, when there are no panels. Their theme is the canvas's.

    /// Paints in place of the grid, the shapes, the answers and the gizmo, and returns true if it does.
    virtual bool paintInstead(Canvas& /*canvas*/) { return false; }
    /// Answers of its own, which are hidden along with the others.
    virtual void paintOwnAnswers(Canvas& /*canvas*/) {}
    /// After the shapes and the answers, and under the gizmo.
    virtual void paint(Canvas& /*canvas*/) {}
    /// The markup of what goes under the view in a picture.
    virtual std::vector<std::string> formulas() const { return {}; }
    /// Whether the answers and the scene's notes must not be shown.
    virtual bool hidesAnswers() const { return false; }
    /// Whether an intersection shows only what is shared and the hit, to leave room for the feature's
    /// drawing.
    virtual bool hidesDepth() const { return false; }
    /// Sees the viewport's input before the editor does, with positions from the viewport's corner.
    /// Returns true to keep an event from it.
    virtual bool takeInput(const InputEvent& /*event*/) { return false; }
    /// In place of the editor's hint in the status line, if not empty.
    virtual std::string hint() const { return ""; }

    // The draw hooks only read. They queue changes with Commands::later.

    /// The name of its tab on the right, if it has one.
    virtual std::string tabName() const { return ""; }
    virtual void drawTab() {}
    virtual void drawResults(ResultsSlot /*slot*/, const ReportPtr& /*pair*/) {}
    /// Cards over the viewport.
    virtual void drawOverlay(const Rect& /*viewport*/) {}
    /// A column that stays beside the view while presenting, if its width is not 0.
    virtual double captionWidth() const { return 0; }
    virtual void drawCaption() {}
    /// A bar above the status line, if its height is not 0.
    virtual double bottomHeight() const { return 0; }
    virtual void drawBottom() {}
};

using Features = std::vector<std::unique_ptr<WindowFeature>>;

} // namespace graze::viewer
