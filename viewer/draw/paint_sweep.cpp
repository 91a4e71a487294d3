#include "draw/paint_sweep.hpp"

#include "draw/facets.hpp"
#include "draw/paint_shapes.hpp"
#include "interaction/handles.hpp"
#include "scene/motion.hpp"

#include <graze/precompiled.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// Points whose hull is the shape's core, or for a mesh its box.
std::vector<Vec> corePoints(const Geometry& geometry) {
    const Outline outline = outlineOf(geometry);
    if (const auto* surface = std::get_if<MeshSurface>(&outline)) {
        return cornersOf(surface->boxOf());
    }
    if (const auto* curved = std::get_if<CurvedSolid>(&outline)) {
        std::vector<Vec> points;
        for (const Ring& ring : curved->profile) {
            std::ranges::copy(ringPoints(*curved, ring, 16), std::back_inserter(points));
        }
        return points;
    }
    return verticesOf(geometry);
}

/// A shape that does not turn sweeps the hull of its two ends.
void paintSweptHull(Canvas& canvas, const Geometry& geometry, const Color& color) {
    constexpr std::size_t mostPoints = 600;
    std::vector<Vec> points = corePoints(geometry);
    const Vec& way = geometry.motion->translation;
    const double radius = roundingRadiusOf(geometry);
    if (points.size() > mostPoints || way == Vec(0)) {
        return;
    }
    for (std::size_t i = 0, count = points.size(); i < count; ++i) {
        points.push_back(points[i] + way);
    }
    const Geometry swept = points.size() == 2 ? Geometry(Capsule<double>{points[0], points[1], radius})
                                              : Hull<double>{points, radius};
    if (!flawOf(swept) && (points.size() > 2 || radius > 0)) {
        paintGeometry(canvas, swept, {faded(color, 0.22), 1});
    }
}

/// Any other is shown by the tracks of its corners, and by a ribbon along each edge.
void paintTracks(Canvas& canvas, const Geometry& geometry, const Color& color) {
    constexpr std::size_t mostTracks = 12;
    const double angle = lengthOf(geometry.motion->turn);
    const int steps = static_cast<int>(std::clamp(angle * 12, 12.0, 240.0));
    std::vector<Vec> before;
    for (int step = 0; step <= steps; ++step) {
        const Geometry placed = placeAt(geometry, static_cast<double>(step) / steps);
        const std::vector<Vec> now = meshOf(placed) != nullptr ? corePoints(placed) : verticesOf(placed);
        for (std::size_t i = 0; i < before.size() && now.size() <= mostTracks; ++i) {
            canvas.line(before[i], now[i], {faded(color, 0.45), 1.2});
            if (const std::size_t next = (i + 1) % now.size();
                now.size() <= 3 && (next > i || now.size() == 3)) {
                canvas.polygon({before[i], before[next], now[next]}, faded(color, 0.08));
                canvas.polygon({before[i], now[next], now[i]}, faded(color, 0.08));
            }
        }
        if (step > 0 && step < steps && step % std::max(steps / 6, 1) == 0 && meshOf(placed) == nullptr &&
            !flawOf(placed)) {
            paintGeometry(canvas, placed, {faded(color, 0.14), 1, true});
        }
        before = now;
    }
}

void paintArrows(Canvas& canvas, const Geometry& geometry, const Color& color) {
    const Pen pen{color, 1.8, 0, Layer::Front};
    const Motion<double>& motion = *geometry.motion;
    if (motion.to) {
        for (const Field& field : motionFieldsOf(geometry)) {
            canvas.arrow(verticesOf(geometry)[static_cast<std::size_t>(field.item)], field.vector(geometry),
                         pen);
        }
    } else if (motion.translation != Vec(0)) {
        const Vec start = anchorOf(geometry, canvas.projection().camera().target);
        canvas.arrow(start, start + motion.translation, pen);
    }
    if (motion.turns()) {
        const std::vector<Vec> arc = turnArc(geometry, canvas.projection());
        canvas.polyline(arc, pen);
        canvas.arrowhead(arc[arc.size() - std::min<std::size_t>(arc.size(), 5)], arc.back(), pen);
        canvas.dot(pivotOf(geometry), 2.5, color);
    }
}

void tag(Canvas& canvas, const Vec& point, std::string text, const Color& color) {
    canvas.label(point, {.text = std::move(text),
                         .color = color,
                         .style = LabelStyle::Tag,
                         .side = {0.3, -1},
                         .priority = 4});
}

} // namespace

void paintSweeps(Canvas& canvas, const Scene& scene) {
    constexpr std::ptrdiff_t crowd = 12;
    const auto isMoving = [&](const ShapePtr& shape) {
        return shape->visible && shape->geometry.motion && !flawOf(*shape, scene.dimension);
    };
    const bool isCrowd = std::ranges::count_if(scene.shapes, isMoving) > crowd;
    for (const ShapePtr& shape : scene.shapes) {
        if (!isMoving(shape)) {
            continue;
        }
        const Geometry& geometry = shape->geometry;
        const Color color = canvas.theme().colorOf(*shape);
        if (!isCrowd && !isUnbounded(kindOf(geometry))) {
            geometry.motion->onlyTranslates() ? paintSweptHull(canvas, geometry, color)
                                              : paintTracks(canvas, geometry, color);
        }
        if (const Geometry end = placeAt(geometry, 1); !flawOf(end) && travelOf(geometry) > 0) {
            paintGeometry(canvas, end, {faded(color, 0.35), 1.2, isCrowd});
        }
        paintArrows(canvas, geometry, color);
    }
}

void paintMoment(Canvas& canvas, const PairReport& report, std::optional<double> t) {
    const Theme& theme = canvas.theme();
    const std::optional<Impact<double>>& impact = report.exact.impact;
    if (!t && !impact) {
        return;
    }
    const PairCase then = pairAt(report.pair, t ? *t : impact->t);
    if (!isValid(then) || (t ? *t : impact->t) == 0) {
        return;
    }
    for (const auto& [shape, placed] : {std::pair{report.a, &then.a}, {report.b, &then.b}}) {
        if (shape->geometry.motion) {
            paintGeometry(canvas, *placed, {faded(theme.colorOf(*shape), 0.8), 1.8});
        }
    }
    if (!t) {
        const Vec tip = impact->point + impact->normal * (46 * canvas.projection().pixelSize(impact->point));
        canvas.arrow(impact->point, tip, {theme.text, 1.6, 0, Layer::Front});
        canvas.line(impact->point, impact->point, {faded(theme.shared, 0.3), 22, 0, Layer::Front});
        canvas.dot(impact->point, 5.5, theme.shared);
        tag(canvas, impact->point, "impact t " + steadyText(impact->t), theme.shared);
        return;
    }
    const ClosestPoints<double> closest = precompiled::closestPoints(then.a, then.b);
    const Color color = closest.distance > 0 ? theme.text : theme.shared;
    canvas.line(closest.pointA, closest.pointB, {color, 2, 10, Layer::Front});
    canvas.dot(closest.pointA, 4, color);
    canvas.dot(closest.pointB, 4, color);
    tag(canvas, closest.pointA / 2.0 + closest.pointB / 2.0, "t " + steadyText(*t), color);
}

} // namespace graze::viewer
