#include "draw/canvas.hpp"

#include "scene/convex_hull.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace graze::viewer {
namespace {

std::size_t slot(Layer layer) {
    return static_cast<std::size_t>(layer);
}

} // namespace

Canvas::Canvas(const Projection& projection, const Theme& theme, Medium medium)
    : projection_(projection), theme_(theme) {
    list_.medium = medium;
    list_.size = projection.size();
    list_.focal = projection.focal();
    list_.parallel = projection.camera().parallel();
    list_.flat = projection.camera().flat;
    list_.fadeHidden = !list_.flat;
    list_.background = theme.background;
    list_.sharedColor = theme.shared;
}

Stroke& Canvas::addStroke(const Vec& fromView, const Vec& toView, const Pen& pen) {
    const auto end = [&](const Vec& view) {
        return glm::vec4(projection_.viewToPixel(view), view.z, pen.width);
    };
    return list_.strokes[slot(pen.layer)].emplace_back(
        Stroke{end(fromView), end(toView), pen.color, pen.color, static_cast<float>(pen.dash)});
}

void Canvas::line(const Span& span, const Pen& pen) {
    if (const auto ends = projection_.clip(span)) {
        addStroke(ends->first, ends->second, pen);
    }
}

void Canvas::fadingLine(const Vec& from, const Vec& to, const Pen& pen, double fromOpacity,
                        double toOpacity) {
    const auto ends = projection_.clip(Span{from, to - from});
    if (!ends || from == to) {
        return;
    }
    const Vec start = projection_.toView(from);
    const double length = glm::distance(start, projection_.toView(to));
    const auto colorAt = [&](const Vec& view) {
        return faded(pen.color, glm::mix(fromOpacity, toOpacity, glm::distance(start, view) / length));
    };
    Stroke& stroke = addStroke(ends->first, ends->second, pen);
    stroke.fromColor = colorAt(ends->first);
    stroke.toColor = colorAt(ends->second);
    stroke.roundCaps = 0; // Pieces that join must not overlap.
}

void Canvas::polyline(std::span<const Vec> points, const Pen& pen, bool closed) {
    for (std::size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
        line(points[i], points[(i + 1) % points.size()], pen);
    }
}

void Canvas::arrowhead(const Vec& from, const Vec& to, const Pen& pen) {
    const auto tip = projection_.toPixel(to);
    const Pixel direction = awayFrom(from, to);
    if (tip && onScreen(*tip, 20) && direction != Pixel(0)) {
        const Vec view = projection_.toView(to);
        Stroke& head = addStroke(view, view, pen);
        head.from = glm::vec4(*tip - direction * (7 + 3 * pen.width), view.z, 5 + 2.6 * pen.width);
        head.to.w = 0;
        head.dash = 0;
        head.roundCaps = 0;
    }
}

void Canvas::arrow(const Vec& from, const Vec& to, const Pen& pen) {
    const auto start = projection_.toPixel(from);
    const auto tip = projection_.toPixel(to);
    const double pixels = start && tip ? glm::distance(*start, *tip) : infinity;
    line(from, glm::mix(to, from, std::min(1.0, (4 + 3 * pen.width) / pixels)), pen);
    arrowhead(from, to, pen);
}

void Canvas::rightAngle(const Vec& corner, const Vec& first, const Vec& second, const Color& color) {
    const double size = 10 * projection_.pixelSize(corner);
    if (lengthOf(first - corner) > size && lengthOf(second - corner) > size) {
        const Vec u = unit(first - corner) * size;
        const Vec v = unit(second - corner) * size;
        polyline(std::array{corner + u, corner + u + v, corner + v}, {color, 1.2, 0, Layer::Front});
    }
}

void Canvas::polygon(const std::vector<Vec>& corners, const Color& color, Layer layer) {
    const std::vector<Vec> seen = projection_.clip(corners);
    for (std::size_t i = 2; i < seen.size(); ++i) {
        for (const Vec& view : {seen[0], seen[i - 1], seen[i]}) {
            list_.faces[slot(layer)].push_back({view, color});
        }
    }
}

void Canvas::triangle(const std::array<Vec, 3>& corners, const std::array<Color, 3>& colors, Layer layer) {
    const std::array views{projection_.toView(corners[0]), projection_.toView(corners[1]),
                           projection_.toView(corners[2])};
    if (std::ranges::all_of(views, [&](const Vec& view) { return projection_.inFront(view); })) {
        for (std::size_t i = 0; i < 3; ++i) {
            list_.faces[slot(layer)].push_back({views[i], colors[i]});
        }
    }
}

void Canvas::silhouette(std::span<const Vec> points, Silhouette look, Layer layer) {
    constexpr double margin = 24; // So that the outline of a cut is off screen.
    std::vector<Vec> pixels;
    for (const Vec& point : points) {
        if (const auto pixel = projection_.toPixel(point)) {
            pixels.emplace_back(*pixel, 0);
        }
    }
    for (const Vec& corner : flatHullOf(pixels)) {
        look.corners.emplace_back(corner);
    }
    for (const int axis : {0, 1}) {
        look.corners = clipped(look.corners, [&](Pixel p) { return p[axis] + margin; });
        look.corners = clipped(look.corners, [&](Pixel p) { return list_.size[axis] + margin - p[axis]; });
    }
    if (look.corners.size() > 2) {
        list_.silhouettes[slot(layer)].push_back(std::move(look));
    }
}

void Canvas::occluder(const std::vector<Vec>& corners) {
    const std::vector<Vec> seen = projection_.clip(corners);
    for (std::size_t i = 2; i < seen.size(); ++i) {
        list_.occluders.insert(list_.occluders.end(), {seen[0], seen[i - 1], seen[i]});
    }
}

void Canvas::diamond(const Vec& point, double radius, const Color& color, Layer layer) {
    const auto center = projection_.toPixel(point);
    if (!center || !onScreen(*center, radius)) {
        return;
    }
    for (const auto& [reach, fill] :
         {std::pair{radius + 2, faded(theme_.background, 0.85 * color.a)}, {radius, color}}) {
        const Vec view = projection_.toView(point);
        Stroke& stroke = addStroke(view, view, {fill, reach * std::numbers::sqrt2, 0, layer});
        stroke.from -= glm::vec4(reach / 2, reach / 2, 0, 0);
        stroke.to += glm::vec4(reach / 2, reach / 2, 0, 0);
        stroke.roundCaps = 0;
    }
}

void Canvas::dot(const Vec& point, double radius, const Color& color, Layer layer) {
    line(point, point, {faded(theme_.background, 0.85 * color.a), 2 * radius + 3, 0, layer});
    line(point, point, {color, 2 * radius, 0, layer});
}

void Canvas::ring(const Vec& point, double radius, const Color& color) {
    dot(point, radius, color);
    line(point, point, {theme_.background, 2 * radius - 4, 0, Layer::Front});
}

void Canvas::square(const Vec& point, double radius, const Color& color) {
    const auto center = projection_.toPixel(point);
    if (!center || !onScreen(*center, radius)) {
        return;
    }
    for (const auto& [half, fill] : {std::pair{radius + 1.5, theme_.background}, {radius, color}}) {
        screenLine(*center - Pixel(half, 0), *center + Pixel(half, 0), {fill, 2 * half, 0, Layer::Front});
        list_.strokes[slot(Layer::Front)].back().roundCaps = 0;
    }
}

void Canvas::label(const Vec& point, Label label) {
    if (const auto anchor = projection_.toPixel(point); anchor && onScreen(*anchor)) {
        label.anchor = *anchor;
        list_.labels.push_back(std::move(label));
    }
}

Pixel Canvas::awayFrom(const Vec& from, const Vec& to) const {
    const Vec view = projection_.toView(to);
    const Vec step = projection_.directionToView(unit(to - from));
    const Vec onScreen =
        unit(list_.parallel ? Vec(step.x, -step.y, 0)
                            : Vec(step.x * view.z - view.x * step.z, view.y * step.z - step.y * view.z, 0));
    return {onScreen.x, onScreen.y};
}

void Canvas::screenLine(Pixel from, Pixel to, const Pen& pen) {
    list_.strokes[slot(pen.layer)].push_back({glm::vec4(from, 1, pen.width), glm::vec4(to, 1, pen.width),
                                              pen.color, pen.color, static_cast<float>(pen.dash)});
}

bool Canvas::onScreen(Pixel pixel, double margin) const {
    return pixel.x >= -margin && pixel.y >= -margin && pixel.x <= list_.size.x + margin &&
           pixel.y <= list_.size.y + margin;
}

} // namespace graze::viewer
