#include "draw/paint_editor.hpp"

#include "draw/paint_shapes.hpp"

#include <glm/geometric.hpp>

namespace graze::viewer {
namespace {

/// The half that faces away is fainter, which shows how the ring lies.
void paintRing(Canvas& canvas, const Handle& handle, const Pen& pen) {
    const std::vector<Vec> points = linesOf(handle);
    const Vec sight = canvas.projection().sightTo(handle.position);
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        if (glm::dot(points[i] - handle.position, sight) > 0.1 * handle.size) {
            canvas.fadingLine(points[i], points[i + 1], {pen.color, pen.width - 1, 0, pen.layer}, 0.35, 0.35);
        } else {
            canvas.line(points[i], points[i + 1], pen);
        }
    }
}

void paintHandle(Canvas& canvas, const Handle& handle, bool hot, const Color& own) {
    const Theme& theme = canvas.theme();
    const bool onAxis = handle.belongsToGizmo() && handle.index < 3 && handle.axis != Vec(0);
    const Color base = onAxis ? theme.axes[static_cast<std::size_t>(handle.index)] : own;
    const Color color = hot ? glm::mix(base, theme.text, 0.55F) : base;
    const Pen pen{color, hot ? 4 : 2.6, 0, Layer::Front};
    const double grow = hot ? 2 : 0;
    const std::vector<Vec> outline = linesOf(handle);
    switch (handle.kind) {
    case HandleKind::MoveAxis:
        canvas.arrow(outline[0], outline[1], pen);
        break;
    case HandleKind::ScaleAxis:
        canvas.line(outline[0], outline[1], pen);
        canvas.square(outline[1], 5 + grow, color);
        break;
    case HandleKind::MovePlane:
        canvas.polygon(outline, faded(color, hot ? 0.75 : 0.3), Layer::Front);
        canvas.polyline(outline, {color, 1.2, 0, Layer::Front});
        break;
    case HandleKind::TurnRing:
        paintRing(canvas, handle, pen);
        break;
    case HandleKind::MoveFree:
        canvas.ring(handle.position, 5.5 + grow, theme.text);
        break;
    case HandleKind::ScaleAll:
        canvas.square(handle.position, 5 + grow, theme.text);
        break;
    case HandleKind::BoxSide:
        handle.axis == Vec(0) ? canvas.ring(handle.position, 4 + grow, color)
                              : canvas.square(handle.position, 3.5 + grow, color);
        break;
    default:
        canvas.ring(handle.position, 5.5 + grow, color);
    }
}

} // namespace

void paintEditor(Canvas& canvas, const EditorOverlay& overlay, const Color& own) {
    const Theme& theme = canvas.theme();
    if (overlay.ghost && !flawOf(*overlay.ghost)) {
        paintGeometry(canvas, *overlay.ghost, {faded(theme.text, 0.55), 1.5});
    }
    if (overlay.dragging && overlay.hotHandle->kind == HandleKind::MoveAxis) {
        canvas.line(Span{overlay.hotHandle->position, overlay.hotHandle->axis, -infinity, infinity},
                    {faded(theme.quiet, 0.5), 1, 0, Layer::Back});
    }
    for (const Handle& handle : overlay.handles) {
        const bool hot = overlay.hotHandle && overlay.hotHandle->sameAs(handle);
        if (hot || !overlay.dragging) { // During a drag the others would only hide the answer.
            paintHandle(canvas, handle, hot, own);
        }
    }
    if (overlay.snapTarget) {
        canvas.square(overlay.snapTarget->point, 5, theme.warning);
    }
}

void paintAxisMarker(Canvas& canvas, const std::optional<AxisKnob>& hot) {
    const Theme& theme = canvas.theme();
    for (const AxisKnob& knob : axisKnobs(canvas.projection())) {
        const bool isHot = hot && hot->axis == knob.axis && hot->sign == knob.sign;
        const Color color =
            glm::mix(theme.axes[static_cast<std::size_t>(knob.axis)], theme.text, isHot ? 0.5F : 0.0F);
        if (knob.sign < 0) {
            canvas.screenDot(knob.position, isHot ? axisKnobRadius : 5, faded(color, isHot ? 1 : 0.35));
            continue;
        }
        canvas.screenLine(axisMarkerCenter(canvas.projection()), knob.position, {color, 2, 0, Layer::Front});
        canvas.screenDot(knob.position, axisKnobRadius, color);
        canvas.list().labels.push_back(
            {knob.position, std::string(1, "XYZ"[knob.axis]), theme.background, LabelStyle::Small});
    }
}

} // namespace graze::viewer
