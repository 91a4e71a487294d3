#include "app/run.hpp"

#include "app/workbench.hpp"
#include "gl/offscreen_context.hpp"
#include "platform/clipboard.hpp"

#include <iostream>

namespace graze::viewer {
namespace {

constexpr glm::ivec2 windowSize(1280, 800);
constexpr auto catchUpTime = std::chrono::milliseconds(8);

/// The welcome starts with its first shape selected, so that a gizmo invites a drag.
void showFirst(Workbench& workbench, OpenedScene scene) {
    const bool welcome = !scene.path && !scene.view && scene.name == welcomeExample;
    workbench.files().show(std::move(scene));
    if (welcome) {
        workbench.workspace().selection.set({workbench.workspace().scene().shapes.front()->id});
    }
}

void keepSettings(const Settings& settings) {
    try {
        saveSettings(settingsFile(), settings);
    } catch (const Failure& failure) {
        std::cerr << "The settings were not kept: " << failure.what() << '\n';
    }
}

/// A window with a workbench in it.
class Session : public WindowContent {
public:
    Session(OpenedScene scene, WorkbenchOptions options)
        : workbench_(completed(std::move(options)), window.framebufferSize(), window.density()) {
        showFirst(workbench_, std::move(scene));
    }

    bool frame(std::vector<InputEvent> events) override {
        const Workspace& workspace = workbench_.workspace();
        for (InputEvent& event : events) {
            workbench_.push(std::move(event));
        }
        const auto now = std::chrono::steady_clock::now();
        workbench_.resize(window.framebufferSize(), window.density());
        workbench_.advance(std::chrono::duration<double>(now - std::exchange(last_, now)).count());
        // Quick typing or clicking needs many frames. Drawing each would leave the window behind.
        while (workbench_.hasInput() && !workspace.quitting &&
               std::chrono::steady_clock::now() < now + catchUpTime) {
            workbench_.advance(0);
        }
        workbench_.draw();
        window.present();
        window.setTitle(workbench_.title());
        if (workspace.settings != keptSettings_ && (workspace.quitting || workbench_.wakeIn() != 0)) {
            keptSettings_ = workspace.settings;
            keepSettings(keptSettings_);
        }
        return !workspace.quitting;
    }

    std::optional<double> wakeIn() const override { return workbench_.wakeIn(); }

    std::vector<std::pair<std::string, Pixel>> shown() const override {
        std::vector<std::pair<std::string, Pixel>> items;
        for (const ShownItem& item : workbench_.ui().shownItems()) {
            items.emplace_back(item.name, item.rect.center());
        }
        return items;
    }

    Window window{"Graze", windowSize};

private:
    WorkbenchOptions completed(WorkbenchOptions options) {
        options.settings = keptSettings_;
        options.clipboard = {[this] { return window.clipboard(); },
                             [this](const std::string& text) { window.setClipboard(text); }, copyPicture};
        options.wake = [this] { window.wake(); };
        options.recoveryFolder = stateFolder() / "recovery";
        return options;
    }

    Settings keptSettings_ = loadSettings(settingsFile());
    Workbench workbench_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

} // namespace

void runWindow(std::optional<OpenedScene> scene, WorkbenchOptions options) {
    const auto session = std::make_shared<Session>(scene ? std::move(*scene) : openExample(welcomeExample),
                                                   std::move(options));
    session->window.run(session);
}

std::string renderScene(OpenedScene scene, const WorkbenchOptions& options, const RenderRequest& request) {
    const auto& [size, asSvg, panels, style, reveal] = request;
    const OffscreenContext context;
    // A larger picture has the same composition in finer pixels.
    const double density = std::max(1.0, std::min(size.x / 1440.0, size.y / 900.0));
    Workbench workbench(options, size, density);
    if (!panels) {
        workbench.workspace().view.size = Pixel(size) / density;
    }
    showFirst(workbench, std::move(scene));
    if (reveal) {
        workbench.workspace().predicting = false;
    }
    if (!panels) {
        return asSvg ? workbench.svg(size, density, style)
                     : encodePng(workbench.picture(size, density, style));
    }
    const Framebuffer target(size);
    const Framebuffer::Binding binding(target);
    while (workbench.wakeIn() == 0) {
        workbench.advance(0.1);
    }
    workbench.draw(); // Only once, as the driver would hold every frame that nobody has read.
    return encodePng(target.read());
}

} // namespace graze::viewer
