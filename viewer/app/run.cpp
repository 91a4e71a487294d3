#include "app/run.hpp"

#include "app/workbench.hpp"
#include "gl/offscreen_context.hpp"

#include <iostream>

namespace graze::viewer {
namespace {

constexpr glm::ivec2 windowSize(1280, 800);
constexpr auto catchUpTime = std::chrono::milliseconds(8);

/// The welcome starts with its first shape selected, so that a gizmo invites a drag.
void showFirst(Workbench& workbench, OpenedScene scene) {
    const bool welcome = !scene.path && scene.name == welcomeExample;
    workbench.files().show(std::move(scene));
    if (welcome) {
        workbench.workspace().selection.set({workbench.workspace().scene().shapes.front()->id});
    }
}

void keepSettings(const Path& file, const Settings& settings) {
    try {
        saveSettings(file, settings);
    } catch (const Failure& failure) {
        std::cerr << "The settings were not kept: " << failure.what() << '\n';
    }
}

} // namespace

void runWindow(std::optional<OpenedScene> scene, WorkbenchOptions options) {
    Window window("Graze", windowSize);
    const Path settingsFile = configFolder() / "settings.json";
    options.settings = loadSettings(settingsFile);
    options.clipboard = {[&] { return window.clipboard(); },
                         [&](const std::string& text) { window.setClipboard(text); }};
    options.wake = [&] { window.wake(); };
    options.recoveryFolder = stateFolder() / "recovery";
    Workbench workbench(options, window.framebufferSize(), window.density());
    showFirst(workbench, scene ? std::move(*scene) : openExample(welcomeExample));

    const Workspace& workspace = workbench.workspace();
    auto last = std::chrono::steady_clock::now();
    while (!workspace.quitting) {
        for (InputEvent& event : window.waitForEvents(workbench.wakeIn())) {
            workbench.push(std::move(event));
        }
        const auto now = std::chrono::steady_clock::now();
        workbench.resize(window.framebufferSize(), window.density());
        workbench.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count());
        // Quick typing or clicking needs many frames. Drawing each would leave the window behind.
        while (workbench.hasInput() && !workspace.quitting &&
               std::chrono::steady_clock::now() < now + catchUpTime) {
            workbench.advance(0);
        }
        workbench.draw();
        window.present();
        window.setTitle(workbench.title());
        if (workspace.settings != options.settings && (workspace.quitting || workbench.wakeIn() != 0)) {
            options.settings = workspace.settings;
            keepSettings(settingsFile, options.settings);
        }
    }
}

Image renderScene(OpenedScene scene, const WorkbenchOptions& options, glm::ivec2 size, bool panels) {
    const OffscreenContext context;
    // A larger picture has the same composition in finer pixels.
    const double density = std::max(1.0, std::min(size.x / 1440.0, size.y / 900.0));
    Workbench workbench(options, size, density);
    if (!panels) {
        workbench.workspace().view.size = Pixel(size) / density;
        showFirst(workbench, std::move(scene));
        return workbench.picture(size, density);
    }
    showFirst(workbench, std::move(scene));
    const Framebuffer target(size);
    const Framebuffer::Binding binding(target);
    while (workbench.wakeIn() == 0) {
        workbench.advance(0.1);
    }
    workbench.draw(); // Only once, as the driver would hold every frame that nobody has read.
    return target.read();
}

} // namespace graze::viewer
