// The things that can be grabbed on a selection: its gizmo, and the handles of its own fields.
// They are sized in pixels, so they look the same at every zoom.
#pragma once

#include "interaction/projection.hpp"
#include "interaction/selection.hpp"

namespace graze::viewer {

enum class Tool : std::uint8_t { Move, Turn, Scale };

enum class HandleKind : std::uint8_t {
    MoveFree, ///< Across the view: the gizmo's centre, or the shape itself.
    MoveAxis,
    MovePlane,
    TurnRing,
    ScaleAxis,
    ScaleAll,
    Vertex,
    Direction, ///< The tip of a direction or a normal.
    Radius,
    BoxSide,    ///< A face or a corner.
    MotionTip,  ///< Where the shape ends, or one of its corners.
    MotionTurn, ///< A knob on the arc of its turn.
};

struct Handle {
    HandleKind kind = HandleKind::MoveFree;
    int index = 0;    ///< Tells handles of one kind apart: the axis, the field or the side.
    Vec position{0};  ///< The pivot of a gizmo; otherwise the handle itself.
    Vec axis{0};      ///< A unit vector: along an arrow, or across a ring or a square. Zero if free.
    double size = 0;  ///< In the world: an arrow's length, a ring's radius, a direction's shown length.
    Vec sides{0};     ///< BoxSide: -1, 0 or 1 on each of the box's axes.
    double start = 0; ///< How far from the pivot an arrow or a square begins, to be clear of a small shape.

    bool sameAs(const Handle& other) const { return kind == other.kind && index == other.index; }
    bool belongsToGizmo() const { return kind < HandleKind::Vertex; }
};

/// Whether it may be edited in the viewport: visible, valid, not locked and not set by a rule.
bool isEditable(const Shape& shape, int dimension);
std::vector<ShapePtr> editableShapes(const Scene& scene, const Selection& selection);

std::vector<Handle> handlesFor(const Scene& scene, const Selection& selection, Tool tool,
                               const Projection& projection);

/// Where a shape's direction or normal is drawn from and to. Empty if it has neither.
std::optional<std::pair<Vec, Vec>> directionArrow(const Geometry& geometry, const Projection& projection);

/// The arc that shows a motion's turn, from its start to its end. It spirals outwards, so that whole turns
/// show.
std::vector<Vec> turnArc(const Geometry& geometry, const Projection& projection);

/// The line that is drawn and grabbed: two ends of an arrow, a closed ring or square, or one point.
std::vector<Vec> linesOf(const Handle& handle);

/// Over a shape that could be dragged itself, a line takes the pointer only where it is drawn.
std::optional<Handle> handleAt(const std::vector<Handle>& handles, const Projection& projection, Pixel pixel,
                               bool overShape = false);

} // namespace graze::viewer
