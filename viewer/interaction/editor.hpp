// The pointer in the viewport: events in; selections, camera moves and edits out.
#pragma once

#include "interaction/axis_marker.hpp"
#include "interaction/drag.hpp"
#include "interaction/view.hpp"
#include "scene/document.hpp"

namespace graze::viewer {

/// What the viewport draws on top of the scene for the pointer's sake.
struct EditorOverlay {
    std::vector<Handle> handles;
    std::optional<Handle> hotHandle; ///< Under the pointer, or being dragged.
    bool dragging = false;
    ShapeId hoveredShape = 0;
    std::optional<AxisKnob> hotKnob;
    std::optional<Geometry> ghost; ///< The shape that a click would place.
    std::optional<SnapTarget> snapTarget;
};

class Editor {
public:
    Editor(Document& document, Selection& selection, View& view)
        : document_(document), selection_(selection), view_(view) {}

    Tool tool = Tool::Move;
    bool snapping = false; ///< Ctrl reverses it.

    void press(Button button, Pixel pointer, Modifiers modifiers);
    void move(Pixel pointer, Modifiers modifiers);
    void release(Button button);
    void scroll(double notches);
    /// The pointer is over something else.
    void leave();
    /// Gives up the drag or the placing. False if there was neither.
    bool cancel();

    /// The next click puts a new shape there.
    void startPlacing(ShapeKind kind);
    std::optional<ShapeKind> placing() const { return placing_; }

    /// Whether a button went down in the viewport and is still down.
    bool holdsPointer() const { return press_.has_value(); }
    bool dragging() const { return drag_.has_value(); }

    EditorOverlay overlay() const;
    /// What the mouse will do, for the status line.
    std::string hint() const;

private:
    enum class Intent : std::uint8_t { Orbit, Pan, DragHandle, DragShape };
    struct Press {
        Button button;
        Pixel start;
        Modifiers modifiers;
        Intent intent;
        std::optional<Handle> handle;
        std::optional<AxisKnob> knob;
        std::vector<Pick> picks;
        bool moved = false;
    };

    std::vector<Handle> handles() const;
    std::optional<Pick> pickToDrag(const std::vector<Pick>& picks) const;
    void beginDrag();
    void click(const Press& press);
    Geometry newShapeAt(Pixel pointer) const;
    std::optional<Handle> handleUnder(const std::vector<Handle>& handles, Pixel pointer) const;
    bool snaps() const { return snapping != modifiers_.ctrl; }

    Document& document_;
    Selection& selection_;
    View& view_;
    std::optional<Pixel> pointer_;
    Modifiers modifiers_;
    std::optional<Press> press_;
    std::optional<Drag> drag_;
    std::optional<ShapeKind> placing_;
    ShapeId hovered_ = 0;
};

} // namespace graze::viewer
