#include "interaction/editor.hpp"

#include "interaction/placing.hpp"
#include "interaction/reshape.hpp"
#include "scene/edits.hpp"
#include "scene/rules.hpp"
#include "scene/transform.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

constexpr double clickSlop = 3;

std::string_view handlePhrase(const Handle& handle) {
    switch (handle.kind) {
    case HandleKind::MoveFree:
        return "move it across the view";
    case HandleKind::MoveAxis:
        return "move it along this axis";
    case HandleKind::MovePlane:
        return "move it in this plane";
    case HandleKind::TurnRing:
        return "turn it about this axis";
    case HandleKind::ScaleAxis:
        return "scale it along this axis";
    case HandleKind::ScaleAll:
        return "scale it evenly";
    case HandleKind::Vertex:
        return "move this point; click to give it the arrows";
    case HandleKind::Direction:
        return "aim it";
    case HandleKind::Radius:
        return "change the radius";
    case HandleKind::MotionTip:
        return "set where it goes";
    case HandleKind::MotionTurn:
        return "set how far it turns on its way";
    case HandleKind::BoxSide:
        break;
    }
    return "resize the box";
}

std::string dragPhrase(const Scene& scene, const Shape& shape) {
    if (shape.from) {
        const std::string rule = derivationPhrase(scene, *shape.from);
        return isEditable(shape, scene.dimension) ? "Drag to slide it " + rule : "It follows: " + rule;
    }
    if (shape.locked) {
        return "It is locked";
    }
    return shape.formulas.empty() ? "Drag to move it"
                                  : "A drag changes only its numbers that have no formula";
}

} // namespace

std::vector<Handle> Editor::handles() const {
    return placing_ ? std::vector<Handle>()
                    : handlesFor(document_.scene(), selection_, tool, view_.projection());
}

/// A selected shape can be dragged even from behind another.
std::optional<Pick> Editor::pickToDrag(const std::vector<Pick>& picks) const {
    if (picks.empty()) {
        return std::nullopt;
    }
    const Scene& scene = document_.scene();
    const auto mayBeDragged = [&](const Pick& pick) {
        const ShapePtr shape = scene.find(pick.id);
        return shape && isEditable(*shape, scene.dimension) && pick.rank <= picks.front().rank;
    };
    const auto selected = std::ranges::find_if(
        picks, [&](const Pick& pick) { return selection_.contains(pick.id) && mayBeDragged(pick); });
    // A follower often lies right on a shape that it follows, and does not hide that from the pointer.
    const auto first = std::ranges::find_if(picks, [&](const Pick& pick) {
        const ShapePtr shape = scene.find(pick.id);
        return shape && !shape->isDetermined();
    });
    const auto pick = selected != picks.end() ? selected : first;
    return pick != picks.end() && mayBeDragged(*pick) ? std::optional(*pick) : std::nullopt;
}

void Editor::press(Button button, Pixel pointer, Modifiers modifiers) {
    if (press_) {
        return;
    }
    move(pointer, modifiers);
    const Projection projection = view_.projection();
    const bool pans = button != Button::Left || modifiers.shift || view_.camera().flat;
    Press press{button, pointer, modifiers, pans ? Intent::Pan : Intent::Orbit};
    press.knob = axisKnobAt(projection, pointer);
    if (button == Button::Left && !modifiers.alt && !placing_ && !press.knob) {
        press.handle = handleUnder(handles(), pointer);
        press.picks = picksAt(document_.scene(), projection, pointer);
        if (press.handle) {
            press.intent = Intent::DragHandle;
        } else if (pickToDrag(press.picks)) {
            press.intent = Intent::DragShape;
        }
    }
    press_ = std::move(press);
}

void Editor::beginDrag() {
    Handle handle = press_->handle.value_or(Handle{});
    Vec grip = handle.position;
    if (press_->intent == Intent::DragShape) {
        const auto pick = pickToDrag(press_->picks);
        if (!pick) {
            return;
        }
        selection_.set(selection_.contains(pick->id) ? selection_.ids() : std::vector{pick->id});
        const Geometry& geometry = document_.scene().find(pick->id)->geometry;
        handle.position = hasEquation(kindOf(geometry)) ? pick->point : anchorOf(geometry);
        grip = pick->point;
        // A corner is a corner even before its shape is selected.
        std::vector<Handle> corners = hasCorners(geometry) ? handles() : std::vector<Handle>();
        std::erase_if(corners, [](const Handle& each) { return each.kind != HandleKind::Vertex; });
        if (const auto corner = handleUnder(corners, press_->start)) {
            handle = *corner;
            grip = handle.position;
        }
    }
    if (!editableShapes(document_.scene(), selection_).empty()) {
        document_.commitGesture();
        drag_.emplace(document_.scene(), selection_, handle, view_.projection(), press_->start, grip);
    }
}

void Editor::move(Pixel pointer, Modifiers modifiers) {
    Pixel step = pointer - pointer_.value_or(pointer);
    pointer_ = pointer;
    modifiers_ = modifiers;
    if (!press_) {
        const std::vector<Pick> picks = picksAt(document_.scene(), view_.projection(), pointer);
        hovered_ = picks.empty() ? 0 : pickToDrag(picks).value_or(picks.front()).id;
        return;
    }
    if (!press_->moved) {
        if (glm::distance(pointer, press_->start) < clickSlop) {
            return;
        }
        press_->moved = true;
        step = pointer - press_->start;
        if (press_->intent == Intent::DragHandle || press_->intent == Intent::DragShape) {
            beginDrag();
        }
    }
    if (drag_) {
        drag_->follow(document_.scene(), pointer, modifiers.shift, snaps());
        document_.preview(drag_->label(), [&](Scene& scene) { drag_->apply(scene); });
    } else if (press_->intent == Intent::Orbit) {
        view_.jumpTo(orbited(view_.camera(), -step.x * orbitPerPixel, step.y * orbitPerPixel));
    } else if (press_->intent == Intent::Pan) {
        Camera camera = view_.camera();
        camera.target += camera.basis * Vec(-step.x, step.y, 0) * view_.projection().pixelSize(camera.target);
        view_.jumpTo(camera);
    }
}

void Editor::release(Button button) {
    if (!press_ || press_->button != button) {
        return;
    }
    const Press press = *std::exchange(press_, std::nullopt);
    if (drag_) {
        drag_.reset();
        document_.commitGesture();
    } else if (!press.moved && button == Button::Left) {
        click(press);
    } else if (!press.moved) {
        placing_.reset();
    }
}

void Editor::click(const Press& press) {
    if (press.knob) {
        view_.flyTo(axisView(view_.destination(), press.knob->direction()));
    } else if (placing_) {
        const Geometry geometry = newShapeAt(press.start);
        const std::string label = fmt::format("Add {}", kindName(*placing_, document_.scene().dimension));
        placing_.reset();
        document_.edit(label, [&](Scene& scene) { selection_.set({addShape(scene, geometry)}); });
    } else if (press.handle && press.handle->kind == HandleKind::Vertex && !press.modifiers.shift) {
        selection_.setVertex(static_cast<std::size_t>(press.handle->index));
    } else if (selection_.vertex() && !press.picks.empty()) {
        selection_.setVertex(std::nullopt);
    } else if (press.picks.empty()) {
        selection_.set(press.modifiers.shift || press.handle ? selection_.ids() : std::vector<ShapeId>());
    } else if (press.modifiers.shift) {
        selection_.toggle(press.picks.front().id);
    } else { // Clicking the selected shape again picks the one behind it.
        const auto current = std::ranges::find(
            press.picks, selection_.ids().size() == 1 ? selection_.primary() : 0, &Pick::id);
        const bool hasNext = current != press.picks.end() && current + 1 != press.picks.end();
        selection_.set({(hasNext ? *(current + 1) : press.picks.front()).id});
    }
}

void Editor::scroll(double notches) {
    if (drag_ || !pointer_) {
        return;
    }
    // Zooming towards the surface under the pointer gets ever closer to it, and never passes through.
    const Projection projection = view_.projection();
    Camera camera = view_.camera();
    const std::vector<Pick> picks = picksAt(document_.scene(), projection, *pointer_);
    const double depth = picks.empty() || notches < 0 ? 1 : projection.toView(picks.front().point).z;
    if (!camera.flat && depth > 0.2 && depth < 5) {
        camera.target -= camera.basis[2] * (camera.distance * (depth - 1));
        camera.distance *= camera.parallel() ? 1 : depth;
    }
    view_.jumpTo(zoomed(camera, std::pow(modifiers_.ctrl ? 0.3 : 0.85, notches),
                        Projection(camera, view_.size).sightAt(*pointer_).origin));
}

void Editor::leave() {
    if (!press_) {
        pointer_.reset();
        hovered_ = 0;
    }
}

bool Editor::cancel() {
    const bool busy = press_ || placing_;
    if (drag_) {
        document_.cancelGesture();
    }
    drag_.reset();
    press_.reset();
    placing_.reset();
    return busy;
}

void Editor::startPlacing(ShapeKind kind) {
    cancel();
    placing_ = kind;
}

Geometry Editor::newShapeAt(Pixel pointer) const {
    return placedAt(document_.scene(), view_.projection(), pointer, *placing_, snaps());
}

std::optional<Handle> Editor::handleUnder(const std::vector<Handle>& handles, Pixel pointer) const {
    return handleAt(handles, view_.projection(), pointer, selection_.contains(hovered_));
}

EditorOverlay Editor::overlay() const {
    EditorOverlay overlay{handles()};
    if (drag_) {
        overlay.dragging = true;
        overlay.hotHandle = drag_->handle();
        overlay.snapTarget = drag_->snapTarget();
        if (drag_->handle().kind == HandleKind::TurnRing) {
            overlay.handles = {drag_->handle()};
        }
    } else if (pointer_ && !(press_ && press_->moved)) {
        overlay.hotKnob = axisKnobAt(view_.projection(), *pointer_);
        overlay.hotHandle = handleUnder(overlay.handles, *pointer_);
        overlay.hoveredShape = overlay.hotHandle || overlay.hotKnob ? 0 : hovered_;
        if (placing_) {
            overlay.ghost = newShapeAt(*pointer_);
        }
    }
    return overlay;
}

std::string Editor::hint() const {
    const Scene& scene = document_.scene();
    const std::string_view modifiers = snapping ? "Ctrl moves freely  ·  Shift is fine  ·  Esc cancels"
                                                : "Ctrl snaps  ·  Shift is fine  ·  Esc cancels";
    if (drag_) {
        const auto& target = drag_->snapTarget();
        const std::string landing =
            target ? fmt::format(" to a {} of {}", target->feature, excerpt(scene.find(target->id)->name))
                   : "";
        return fmt::format("{} by {}{}  ·  {}", drag_->label(), drag_->amountText(), landing, modifiers);
    }
    if (placing_) {
        return fmt::format("Click to place the {} on the grid or on a shape  ·  Esc cancels",
                           kindName(*placing_, scene.dimension));
    }
    const EditorOverlay now = overlay();
    if (now.hotKnob) {
        return fmt::format("Click to look along {}", "xyz"[now.hotKnob->axis]);
    }
    if (const ShapePtr shape = scene.find(selection_.primary());
        now.hotHandle && shape && (shape->slides() ? now.handles.size() == 1 : !shape->formulas.empty())) {
        return fmt::format("{}  ·  {}", dragPhrase(scene, *shape), modifiers);
    }
    if (now.hotHandle) {
        return fmt::format("Drag to {}  ·  {}", handlePhrase(*now.hotHandle), modifiers);
    }
    if (const ShapePtr shape = scene.find(now.hoveredShape)) {
        return fmt::format("Click to select {}  ·  {}  ·  Shift+click pairs it with the selection",
                           excerpt(shape->name), dragPhrase(scene, *shape));
    }
    return scene.dimension == 2 ? "Drag a shape to move it  ·  Drag empty space to pan  ·  Wheel zooms  ·  "
                                  "F1 shows the controls"
                                : "Drag a shape to move it  ·  Drag empty space to orbit  ·  Right drag pans "
                                  " ·  Wheel zooms  ·  F1 shows the controls";
}

} // namespace graze::viewer
