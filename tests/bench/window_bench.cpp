// How fast the window is: a drag among 20 shapes, among 10,000 and over a mesh, and how opening grows with
// the scene. With a display the frames go to a real window, and otherwise to an offscreen one.
#include "app/workbench.hpp"
#include "core/support/meshes.hpp"
#include "formats/scene/scene_write.hpp"
#include "gl/offscreen_context.hpp"
#include "platform/system.hpp"
#include "scene/field_formulas.hpp"
#include "scene/follow.hpp"
#include "support/crowd.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

using namespace graze::viewer;

namespace {

constexpr glm::ivec2 windowSize(1280, 800);
constexpr int steps = 60;

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Each measurement gets a process of its own, so that its peak memory is its own.
template <class Work>
void separately(Work work) {
    std::fflush(stdout);
    if (const pid_t child = fork(); child != 0) {
        waitpid(child, nullptr, 0);
        return;
    }
    work();
    std::fflush(stdout);
    _exit(0);
}

class Screen {
public:
    Screen() {
        if (hasDisplay()) {
            window_.emplace("Graze benchmark", windowSize);
        } else {
            context_.emplace();
            binding_.emplace(target_.emplace(windowSize));
        }
    }

    void show(Workbench& workbench) {
        workbench.advance(0.02);
        workbench.draw();
        if (window_) {
            window_->present();
        }
        finishDrawing();
    }

private:
    std::optional<Window> window_;
    std::optional<OffscreenContext> context_;
    std::optional<Framebuffer> target_;
    std::optional<Framebuffer::Binding> binding_;
};

void measureWindow(const Path& file) {
    Screen screen;
    Workbench workbench({}, windowSize);
    screen.show(workbench);
    Workspace& w = workbench.workspace();
    const double open = milliseconds([&] {
        workbench.files().show(openSceneFile(file));
        do {
            screen.show(workbench);
        } while (w.results.table().working());
    });

    // The first shape is dragged by its gizmo's centre, through the middle of the scene.
    w.selection.set({1});
    const Pixel from = workbench.layout().viewport.min +
                       *w.view.projection().toPixel(anchorOf(w.scene().shapes[0]->geometry));
    for (const InputEvent& event :
         {InputEvent{PointerMoved{from}}, InputEvent{ButtonChanged{Button::Left, true}}}) {
        workbench.push(event);
        screen.show(workbench);
    }
    std::vector<double> frames;
    std::vector<double> queries;
    LiveResults alone;
    alone.update(w.document, w.selection.ids(), std::chrono::hours(1));
    for (int step = 1; step <= steps; ++step) {
        workbench.push({PointerMoved{glm::mix(from, 2.0 * workbench.layout().viewport.center() - from,
                                              static_cast<double>(step) / steps)}});
        frames.push_back(milliseconds([&] { screen.show(workbench); }));
        queries.push_back(
            milliseconds([&] { alone.update(w.document, w.selection.ids(), std::chrono::hours(1)); }));
    }
    fmt::print("{:>7} shapes: open {:.0f} ms; drag {:.1f} ms a frame ({:.0f} a second), of which queries "
               "{:.2f} ms; peak {:.0f} MB{}\n",
               w.scene().shapes.size(), open, median(frames), 1000 / median(frames), median(queries),
               peakMegabytes(), w.editor.dragging() ? "" : " (NOT DRAGGING)");
}

void measureEvaluation(const Path& file) {
    const double before = peakMegabytes();
    double best = infinity;
    double memory = 0;
    std::size_t shapes = 0;
    PairTable table;
    for (int pass = 0; pass < 3; ++pass) {
        table = {};
        best = std::min(best, milliseconds([&] {
                            const Scene scene = openSceneFile(file).scene;
                            shapes = scene.shapes.size();
                            table.sync(scene);
                            table.finish();
                        }));
        memory = pass == 0 ? peakMegabytes() - before : memory;
    }
    fmt::print("{:>7} shapes: read and evaluated in {:.0f} ms and {:.1f} MB, {} intersecting pairs\n", shapes,
               best, memory, table.rows().size());
}

/// Each follows the one before: as its midpoint with a fixed point, so that most of them come to coincide, or
/// by formulas that make a wave.
Scene chainOf(int followers, bool converges) {
    Scene scene;
    ShapeId last = scene.add({.name = "head", .geometry = graze::Point<double>{{-3, 1, 0}}});
    const ShapeId goal = scene.add({.name = "goal", .geometry = graze::Point<double>{{3, 0, 0}}});
    for (int i = 0; i < followers; ++i) {
        Shape shape{.name = fmt::format("M{}", i),
                    .geometry = graze::Point<double>{},
                    .color = defaultColor(scene.shapes.size())};
        const ShapeNames names(scene);
        const std::string before = scene.find(last)->name;
        if (converges) {
            shape.from = {Rule::Midpoint, {last, goal}};
        } else {
            shape.formulas = {
                readFormula(scene, names, "position.x", before + ".x + 0.006"),
                readFormula(scene, names, "position.y", fmt::format("{0}.y + cos(3 * {0}.x) / 50", before))};
        }
        last = scene.add(std::move(shape));
    }
    follow(scene);
    return scene;
}

} // namespace

int main() try {
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 0);
    const Path file = std::filesystem::temp_directory_path() / fmt::format("graze-bench-{}.json", getpid());
    const auto with = [&](std::size_t bounded, double spacing, void (*measure)(const Path&)) {
        separately([&] { writeFile(file, writeScene(crowd(bounded, spacing))); });
        separately([&] { measure(file); });
    };
    fmt::print("{}x{}, {}; medians of {} steps\n", windowSize.x, windowSize.y,
               hasDisplay() ? "in a window" : "offscreen", steps);
    with(17, 2, measureWindow);
    with(10'000, 3, measureWindow);
    with(10'000, 3, measureEvaluation);
    with(100'000, 3, measureEvaluation);
    for (const bool sweeps : {false, true}) {
        separately([&] {
            Geometry capsule = graze::Capsule<double>{{-2.3, 0.3, 0}, {-1.7, 0.9, 0}, 0.15};
            if (sweeps) {
                capsule =
                    graze::moving(graze::Capsule<double>{{-2.3, 1.3, 0}, {-1.7, 1.9, 0}, 0.15}, {{1, -3, 1}});
            }
            Scene scene;
            scene.add({.name = "capsule", .geometry = capsule});
            scene.add({.name = "ring", .geometry = graze::test::bumpyRing<double>(224).mesh()});
            writeFile(file, writeScene(scene));
        });
        fmt::print("A capsule {} a mesh of 100,352 triangles:\n", sweeps ? "swept against" : "over");
        separately([&] { measureWindow(file); });
    }
    for (const bool converges : {true, false}) {
        separately([&] { writeFile(file, writeScene(chainOf(1000, converges))); });
        fmt::print("A chain of 1,000 {}:\n", converges ? "midpoints" : "points with formulas");
        separately([&] { measureWindow(file); });
    }
    std::filesystem::remove(file);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
