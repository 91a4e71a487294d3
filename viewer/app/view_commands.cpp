#include "app/features.hpp"

#include "panels/small_dialogs.hpp"

namespace graze::viewer {
namespace {

void addAxisViews(Workspace& w) {
    const auto spatial = [&w] { return w.scene().dimension == 3; };
    const auto add = [&](std::string id, std::string label, char key, Vec withYUp, Vec withZUp) {
        const auto look = [&w, withYUp, withZUp] {
            w.view.flyTo(axisView(w.view.destination(), w.view.camera().upAxis == 1 ? withYUp : withZUp));
        };
        w.commands.add({.id = std::move(id),
                        .menu = "View",
                        .section = 1,
                        .label = std::move(label),
                        .shortcut = {keyOf(key)},
                        .run = look,
                        .enabled = spatial,
                        .help = "Again for the opposite side"});
    };
    add("view.front", "From the front", '1', {0, 0, 1}, {0, -1, 0});
    add("view.side", "From the side", '3', {1, 0, 0}, {1, 0, 0});
    add("view.top", "From the top", '7', {0, 1, 0}, {0, 0, 1});
    const auto toggleProjection = [&w] {
        Camera camera = w.view.destination();
        camera.orthographic = !camera.orthographic;
        w.view.jumpTo(camera);
    };
    w.commands.add(
        {"view.orthographic", "View", 1, "Orthographic", {keyOf('5')}, toggleProjection, spatial, [&w] {
             return w.view.camera().orthographic;
         }});
    const auto toggleUp = [&w] {
        Camera camera = w.view.destination();
        w.settings.zUp = camera.upAxis == 1;
        camera.upAxis = w.upAxis();
        camera.basis = defaultCamera(camera.upAxis).basis;
        w.view.flyTo(camera);
    };
    w.commands.add({"view.z_up", "View", 1, "Z is up", {}, toggleUp, spatial, [&w] {
                        return w.view.camera().upAxis == 2;
                    }});
}

} // namespace

void addViewCommands(Workspace& workspace) {
    Workspace& w = workspace;
    const auto frame = [&w](const std::vector<ShapeId>& ids) {
        Camera camera = w.view.destination();
        const Bounds bounds = boundsToShow(w.scene(), ids);
        if (bounds.empty() && ids.empty()) { // With nothing to show, it is the way back to the origin.
            camera.target = Camera{}.target;
            camera.distance = Camera{}.distance;
        }
        w.view.flyTo(framing(camera, bounds, w.view.aspect()));
    };
    w.commands.add({"view.frame", "View", 0, "Frame the selection", {keyOf('F')}, [&w, frame] {
                        frame(w.selection.ids());
                    }});
    w.commands.add(
        {"view.frame_all", "View", 0, "Frame everything", {keyOf('F'), withShift}, [frame] { frame({}); }});
    addAxisViews(w);
    const auto addSwitch = [&](std::string id, int section, std::string label, Shortcut shortcut,
                               bool& value) {
        w.commands.add({std::move(id),
                        "View",
                        section,
                        std::move(label),
                        shortcut,
                        [&value] { value = !value; },
                        {},
                        [&value] { return value; }});
    };
    addSwitch("view.grid", 5, "Grid", {keyOf('G')}, w.settings.grid);
    addSwitch("view.light", 5, "Light theme", {}, w.settings.lightTheme);
    addSwitch("view.left", 6, "Shapes panel", {keyOf('[')}, w.settings.leftOpen);
    addSwitch("view.right", 6, "Results panel", {keyOf(']')}, w.settings.rightOpen);
    addSwitch("view.present", 6, "Present", {keyOf('P')}, w.presenting);
    w.commands.add({.id = "view.stop_presenting",
                    .shortcut = {Key::Escape},
                    .run = [&w] { w.presenting = false; },
                    .enabled = [&w] { return w.presenting; }});
    w.commands.add(
        {"help.controls", "Help", 0, "Controls", {Key::F1}, [&w] { showControls(w.dialogs, w.commands); }});
    w.commands.add({"help.about", "Help", 1, "About Graze", {}, [&w] {
                        w.dialogs.ask(
                            w.commands, "Graze " GRAZE_VERSION,
                            "A visualizer and debugger for geometry queries, under the MIT licence.",
                            {{"Close"}});
                    }});
}

} // namespace graze::viewer
