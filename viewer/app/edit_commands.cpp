#include "app/features.hpp"
#include "scene/dependencies.hpp"
#include "scene/edits.hpp"
#include "scene/transform.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

std::string onSelection(const Workspace& w, std::string_view verb) {
    const std::vector<ShapeId>& ids = w.selection.ids();
    return fmt::format("{} {}", verb,
                       ids.size() == 1 ? excerpt(w.scene().find(ids[0])->name)
                                       : counted(ids.size(), "shape"));
}

/// "a, b, c, d, e, f and 3 more"
std::string someOf(std::span<const std::string> names) {
    constexpr std::size_t mostNamed = 6;
    const std::string named = joined(names.first(std::min(names.size(), mostNamed)), ", ", excerpt);
    return names.size() > mostNamed ? fmt::format("{} and {} more", named, names.size() - mostNamed) : named;
}

void addHistory(Workspace& w) {
    const auto withLabel = [](std::string_view verb, std::string_view step) {
        return step.empty() ? std::string(verb) : fmt::format("{}: {}", verb, step);
    };
    const auto canRedo = [&w] { return !w.document.redoLabel().empty(); };
    w.commands.add({.id = "edit.undo",
                    .menu = "Edit",
                    .label = "Undo",
                    .shortcut = {keyOf('Z'), withCtrl},
                    .run = [&w] { w.document.undo(); },
                    .enabled = [&w] { return !w.document.undoLabel().empty(); },
                    .liveLabel = [&w, withLabel] { return withLabel("Undo", w.document.undoLabel()); },
                    .repeats = true});
    w.commands.add({.id = "edit.redo",
                    .menu = "Edit",
                    .label = "Redo",
                    .shortcut = {keyOf('Z'), withCtrlShift},
                    .run = [&w] { w.document.redo(); },
                    .enabled = canRedo,
                    .liveLabel = [&w, withLabel] { return withLabel("Redo", w.document.redoLabel()); },
                    .repeats = true});
    w.commands.add({.id = "edit.redo_y",
                    .shortcut = {keyOf('Y'), withCtrl},
                    .run = [&w] { w.document.redo(); },
                    .enabled = canRedo,
                    .repeats = true});
}

void duplicate(Workspace& w) {
    // A little to the side, so that the copy can be seen and grabbed.
    const Vec right = w.view.camera().basis[0];
    const int axis = std::abs(right.x) == maxAbs(right) ? 0 : (std::abs(right.y) == maxAbs(right) ? 1 : 2);
    const Vec offset = glm::dmat3(w.view.projection().gridStep())[axis];
    w.document.edit(onSelection(w, "Duplicate"), [&](Scene& scene) {
        const std::vector<ShapeId> copies = duplicateShapes(scene, w.selection.ids());
        for (const ShapeId id : copies) {
            scene.setGeometry(id, translated(scene.find(id)->geometry, offset));
        }
        w.selection.set(copies);
    });
}

/// The selected shape, if it is alone and may be edited.
ShapePtr soleShape(const Workspace& w) {
    const ShapePtr shape = w.selection.ids().size() == 1 ? w.scene().find(w.selection.primary()) : nullptr;
    return shape && !shape->locked && !shape->from ? shape : nullptr;
}

/// 0 unless that is a valid hull.
std::size_t hullPoints(const Workspace& w) {
    const ShapePtr shape = soleShape(w);
    const std::vector<Vec>* points = shape && !flawOf(*shape) ? pointListOf(shape->geometry) : nullptr;
    return points != nullptr ? points->size() : 0;
}

void reshape(Workspace& w, std::string_view verb, const Geometry& geometry) {
    w.document.edit(onSelection(w, verb),
                    [&](Scene& scene) { scene.setGeometry(w.selection.primary(), geometry); });
}

/// The selected one, or else the last.
void removePoint(Workspace& w) {
    Geometry geometry = soleShape(w)->geometry;
    std::vector<Vec>& points = *pointListOf(geometry);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(std::min(
                                      w.selection.vertex().value_or(points.size()), points.size() - 1)));
    w.selection.setVertex(std::nullopt);
    reshape(w, "Remove a point of", geometry);
}

void addShapeCommands(Workspace& w) {
    w.commands.add({.id = "edit.hull",
                    .menu = "Add",
                    .section = 1,
                    .label = "Hull of the selection",
                    .run =
                        [&w] {
                            const Geometry hull = hullOf(w.scene(), w.selection.ids());
                            w.document.edit("Add hull",
                                            [&](Scene& scene) { w.selection.set({addShape(scene, hull)}); });
                        },
                    .enabled = [&w] { return !w.selection.empty(); }});
    w.commands.add({.id = "edit.add_point",
                    .menu = "Edit",
                    .section = 3,
                    .label = "Add a point to the hull",
                    .run =
                        [&w] {
                            reshape(w, "Add a point to",
                                    withPointAdded(soleShape(w)->geometry, w.scene().dimension));
                            w.selection.setVertex(hullPoints(w) - 1);
                        },
                    .enabled = [&w] { return hullPoints(w) > 0; }});
    w.commands.add({.id = "edit.remove_point",
                    .menu = "Edit",
                    .section = 3,
                    .label = "Remove a point of the hull",
                    .run = [&w] { removePoint(w); },
                    .enabled = [&w] { return hullPoints(w) > 1; },
                    .help = "The selected point, or else the last"});
    w.commands.add({.id = "edit.pose",
                    .menu = "Edit",
                    .section = 3,
                    .label = "Pose",
                    .run =
                        [&w] {
                            Geometry geometry = soleShape(w)->geometry;
                            geometry.pose = geometry.pose ? std::nullopt : std::optional(Pose<double>{});
                            reshape(w, geometry.pose ? "Give a pose to" : "Take the pose from", geometry);
                        },
                    .enabled = [&w] { return soleShape(w) != nullptr; },
                    .checked = [&w] { return soleShape(w) && soleShape(w)->geometry.pose; },
                    .help = "With a pose, the gizmos leave the shape's own numbers alone"});
}

void removeSelection(Workspace& w) {
    if (w.selection.vertex() && hullPoints(w) > 1) {
        removePoint(w);
        return;
    }
    std::vector<ShapeId> ids = w.selection.ids();
    const std::size_t locked = std::erase_if(ids, [&](ShapeId id) { return w.scene().find(id)->locked; });
    const auto removing = [&w, locked, label = onSelection(w, "Delete")](const std::vector<ShapeId>& doomed) {
        return [&w, locked, label, doomed] {
            w.document.edit(label, [&](Scene& scene) { scene.remove(doomed); });
            if (locked > 0) {
                w.notices.warn(
                    fmt::format("Kept {}. Unlock with L to delete.", counted(locked, "locked shape")));
            }
        };
    };
    std::vector<ShapeId> followers = Dependencies(w.scene()).followersOf(ids);
    if (followers.empty()) {
        removing(ids)();
        return;
    }
    std::vector<std::string> names(followers.size());
    std::ranges::transform(followers, names.begin(), [&](ShapeId id) { return w.scene().find(id)->name; });
    const bool isOne = followers.size() == 1;
    const std::string message =
        fmt::format("{} {} what you are deleting. {} can stay where {}, or go too.", someOf(names),
                    isOne ? "follows" : "follow", isOne ? "It" : "They", isOne ? "it is" : "they are");
    followers.insert(followers.end(), ids.begin(), ids.end());
    w.dialogs.ask(w.commands, "Free or delete the followers?", message,
                  {{"Free", removing(ids)}, {"Delete too", removing(followers)}, {"Cancel"}});
}

void addSelectionCommands(Workspace& w) {
    const auto any = [&w] { return !w.selection.empty(); };
    const auto addSwitch = [&](std::string id, std::string label, char key, bool Shape::* member,
                               bool checkedValue) {
        const auto checked = [&w, member, checkedValue] {
            return !w.selection.empty() && (*w.scene().find(w.selection.primary())).*member == checkedValue;
        };
        const auto flip = [&w, member, label] {
            const bool value = !((*w.scene().find(w.selection.primary())).*member);
            w.document.edit(onSelection(w, label), [&](Scene& scene) {
                restyleShapes(scene, w.selection.ids(), [&](Shape& shape) { shape.*member = value; });
            });
        };
        w.commands.add({std::move(id), "Edit", 3, std::move(label), {keyOf(key)}, flip, any, checked});
    };
    w.commands.add(
        {"edit.duplicate", "Edit", 2, "Duplicate", {keyOf('D'), withCtrl}, [&w] { duplicate(w); }, any});
    w.commands.add({"edit.delete", "Edit", 2, "Delete", {Key::Delete}, [&w] { removeSelection(w); }, any});
    w.commands.add({"edit.select_all", "Edit", 2, "Select all", {keyOf('A'), withCtrl}, [&w] {
                        std::vector<ShapeId> ids(w.scene().shapes.size());
                        std::ranges::transform(w.scene().shapes, ids.begin(), &Shape::id);
                        w.selection.set(std::move(ids));
                    }});
    w.commands.add({"edit.select_none",
                    "Edit",
                    2,
                    "Select nothing",
                    {Key::Escape},
                    [&w] { w.selection.set({}); },
                    [&w] { return !w.selection.empty() && !w.presenting; }});
    addSwitch("edit.hide", "Hide", 'H', &Shape::visible, false);
    addSwitch("edit.lock", "Lock", 'L', &Shape::locked, true);
}

void addTools(Workspace& w) {
    const auto addTool = [&](std::string id, std::string label, char key, Tool tool) {
        const auto choose = [&w, tool] {
            w.editor.cancel();
            w.editor.tool = tool;
        };
        w.commands.add({std::move(id), "Edit", 4, std::move(label), {keyOf(key)}, choose, {}, [&w, tool] {
                            return w.editor.tool == tool && !w.editor.placing();
                        }});
    };
    addTool("tool.move", "Move", 'W', Tool::Move);
    addTool("tool.turn", "Turn", 'E', Tool::Turn);
    addTool("tool.scale", "Scale", 'R', Tool::Scale);
    w.commands.add({.id = "tool.snap",
                    .menu = "Edit",
                    .section = 4,
                    .label = "Snap",
                    .shortcut = {keyOf('S')},
                    .run = [&w] { w.editor.snapping = !w.editor.snapping; },
                    .checked = [&w] { return w.editor.snapping; },
                    .help = "Snap drags to the grid, to 15° and to other shapes' vertices, edges and faces"});
    for (const ShapeKind kind : allShapeKinds) {
        const auto label = [&w, kind] {
            std::string name(hasEquation(kind) && isFlat(kind) && w.scene().dimension == 2
                                 ? "equation of a line"
                                 : kindName(kind, w.scene().dimension));
            return capitalised(std::move(name));
        };
        w.commands.add({.id = "add." + std::string(typeKey(kind)),
                        .menu = "Add",
                        .run = [&w, kind] { w.editor.startPlacing(kind); },
                        .enabled = [&w, kind] { return w.scene().dimension == 3 || !needsSpace(kind); },
                        .checked = [&w, kind] { return w.editor.placing() == kind; },
                        .liveLabel = label});
    }
}

void storeAs(Workspace& w, Precision precision) {
    Disturbance disturbance;
    w.document.edit(fmt::format("Store as {}", toString(precision)),
                    [&](Scene& scene) { disturbance = setPrecision(scene, precision); });
    const std::string message = fmt::format("Stored as {}. {}{}", toString(precision), describe(disturbance),
                                            disturbance.changed.empty() ? "" : " Ctrl+Z undoes it.");
    disturbance.invalidated.empty() ? w.notices.inform(message) : w.notices.warn(message);
}

void switchDimension(Workspace& w) {
    const int dimension = w.scene().dimension == 2 ? 3 : 2;
    const auto apply = [&w, dimension] {
        w.document.edit(fmt::format("Switch to {}D", dimension),
                        [&](Scene& scene) { setDimension(scene, dimension); });
    };
    Scene trial = w.scene();
    const Disturbance disturbance = setDimension(trial, dimension);
    if (disturbance.changed.empty()) {
        apply();
        return;
    }
    w.dialogs.ask(w.commands, "Flatten the scene?",
                  fmt::format("A 2D scene lies in z = 0, and boxes turn only about z. This would flatten {}, "
                              "moving a point by up to {}. Ctrl+Z undoes it.",
                              someOf(disturbance.changed), briefText(disturbance.largestMove, 3)),
                  {{"Flatten", apply}, {"Cancel"}});
}

void addSceneSwitches(Workspace& w) {
    w.commands.add({.id = "edit.2d",
                    .menu = "Edit",
                    .section = 5,
                    .label = "2D scene",
                    .shortcut = {keyOf('2')},
                    .run = [&w] { switchDimension(w); },
                    .checked = [&w] { return w.scene().dimension == 2; },
                    .help = "Work in the plane z = 0"});
    for (const Precision precision : {Precision::Float32, Precision::Float64}) {
        w.commands.add({.id = fmt::format("edit.{}", toString(precision)),
                        .menu = "Edit",
                        .section = 5,
                        .label = fmt::format("Store as {}", toString(precision)),
                        .run = [&w, precision] { storeAs(w, precision); },
                        .checked = [&w, precision] { return w.scene().precision == precision; },
                        .help = "The type that your program keeps its numbers in"});
    }
}

} // namespace

void addEditCommands(Workspace& workspace) {
    addHistory(workspace);
    addSelectionCommands(workspace);
    addShapeCommands(workspace);
    addTools(workspace);
    addSceneSwitches(workspace);
}

} // namespace graze::viewer
