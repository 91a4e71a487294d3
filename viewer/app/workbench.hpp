// All of the window but the window itself: input events in, a frame out. The real window, `graze render`
// and the tests each run one, in whatever OpenGL context and framebuffer are current.
#pragma once

#include "app/features.hpp"
#include "app/pictures.hpp"
#include "app/window_panels.hpp"
#include "gl/renderer.hpp"
#include "interaction/event_queue.hpp"

namespace graze::viewer {

class Workbench {
public:
    /// `size` is in real pixels, and `density` is how many of them make a logical one.
    Workbench(const WorkbenchOptions& options, glm::ivec2 size, double density = 1);
    ~Workbench();

    Workspace& workspace() { return workspace_; }
    SceneFiles& files() { return *files_; }
    const Ui& ui() const { return ui_; }
    const Layout& layout() const { return layout_; }

    void resize(glm::ivec2 size, double density);
    void push(InputEvent event);
    bool hasInput() const { return !events_.empty(); }

    /// Takes in some input, brings the results up to date, and lays out a frame. `seconds` have passed.
    void advance(double seconds);
    /// Draws the frame that was laid out last.
    void draw();
    /// In how many seconds it needs another frame; empty if only input can change anything.
    std::optional<double> wakeIn() const;

    /// The viewport alone, at any size.
    Image picture(glm::ivec2 size, double density, const PictureStyle& style = {}) {
        return pictures_.image(size, density, style);
    }
    std::string svg(glm::ivec2 size, double density, const PictureStyle& style = {}) {
        return pictures_.svg(size, density, style, files_->name());
    }

    /// "NAME - Graze", with a star in front if there are unsaved changes.
    std::string title() const;

private:
    double density() const;
    void arrange();
    void route(const InputEvent& event);
    void routePointer(InputEvent event);
    void guarded(const std::function<void()>& action);
    void updateResults(std::chrono::steady_clock::duration budget);

    Workspace workspace_;
    Features features_;
    SceneFiles* files_ = nullptr;
    WindowPanels panels_{workspace_, features_};
    Renderer renderer_;
    Pictures pictures_{workspace_, features_, renderer_, [this] { updateResults(std::chrono::hours(1)); }};
    Ui ui_;
    EventQueue events_;
    Layout layout_;
    DrawList drawList_;
    Placement placement_{};
    glm::ivec2 size_{1};
    double monitorDensity_ = 1;
    Pixel pointer_{-1};
    bool buttonDown_ = false;
    int framesOwed_ = 0;
};

} // namespace graze::viewer
