#include "draw/paint_construction.hpp"

#include "draw/paint_shapes.hpp"
#include "scene/measure.hpp"
#include "scene/sliding.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

void paintAngle(Canvas& canvas, const Measured& angle, const Color& color) {
    const Vec& vertex = angle.points[1];
    const Vec u = unit(angle.points[0] - vertex);
    const Vec v = unit(angle.points[2] - vertex);
    const Vec across = v - u * glm::dot(u, v);
    const Vec w =
        lengthOf(across) > 1e-9 ? unit(across) : unit(glm::cross(canvas.projection().camera().basis[2], u));
    const double radius = 34 * canvas.projection().pixelSize(vertex);
    std::vector<Vec> arc;
    constexpr int steps = 24;
    for (int i = 0; i <= steps; ++i) {
        const double turn = glm::radians(angle.value) * i / steps;
        arc.push_back(vertex + (u * std::cos(turn) + w * std::sin(turn)) * radius);
    }
    const Vec middle = arc[steps / 2];
    if (std::abs(angle.value - 90) < 1e-9) {
        arc = {vertex + u * (radius / 2), vertex + (u + v) * (radius / 2), vertex + v * (radius / 2)};
    }
    canvas.polyline(arc, {color, 1.5, 0, Layer::Front});
    arc.insert(arc.begin(), vertex);
    canvas.polygon(arc, faded(color, 0.16), Layer::Front);
    canvas.label(middle, {.text = steadyText(angle.value) + "°",
                          .color = color,
                          .side = canvas.awayFrom(vertex, middle),
                          .priority = 3});
}

} // namespace

void paintLinks(Canvas& canvas, const Scene& scene, const Shape& follower) {
    constexpr std::size_t mostLinks = 24;
    std::vector<ShapePtr> parents;
    for (const ShapeId id : follower.from ? std::span(follower.from->parents) : std::span<const ShapeId>()) {
        parents.push_back(scene.find(id));
    }
    for (const FieldFormula& formula : follower.formulas) {
        std::ranges::transform(formula.shapes, std::back_inserter(parents),
                               [&](const auto& name) { return scene.findByName(name); });
    }
    const Vec to = anchorOf(follower.geometry, canvas.projection().camera().target);
    for (const ShapePtr& parent : std::span(parents).first(std::min(parents.size(), mostLinks))) {
        if (!parent || flawOf(*parent)) {
            continue;
        }
        const Color color = canvas.theme().colorOf(*parent);
        const Vec from = anchorOf(parent->geometry, to);
        if (isPoint(kindOf(parent->geometry))) {
            canvas.line(from, from, {faded(color, 0.3), 24, 0, Layer::Back});
            canvas.line(from, to, {faded(color, 0.6), 1.2, 6});
        } else { // It glows, and shows even if it is hidden.
            paintGeometry(canvas, parent->geometry, {faded(color, 0.25), 8, false, true});
        }
    }
}

void paintParameters(Canvas& canvas, const Scene& scene) {
    constexpr std::size_t most = 20;
    std::size_t count = 0;
    for (const ShapePtr& shape : scene.shapes) {
        const auto t = shape->visible && shape->undefined.empty() ? parameterOf(scene, *shape) : std::nullopt;
        if (t && ++count <= most) {
            canvas.label(anchorOf(shape->geometry), {.text = "$t$ = " + briefText(*t, 3),
                                                     .color = canvas.theme().colorOf(*shape),
                                                     .side = {0.3, 1},
                                                     .priority = 1});
        }
    }
}

void paintMeasurement(Canvas& canvas, const Measurement& measurement, const Measured& measured) {
    const Color color = canvas.theme().text;
    const std::vector<Vec>& points = measured.points;
    if (measurement.kind == Measure::Angle) {
        paintAngle(canvas, measured, color);
        return;
    }
    Vec middle(0);
    for (const Vec& point : points) {
        middle += point / static_cast<double>(points.size());
    }
    Label label{.text = steadyText(measured.value), .color = color, .priority = 3};
    if (measurement.kind == Measure::Area) {
        label.text = "area " + label.text;
        label.side = {0, 1};
        canvas.polygon(points, faded(color, 0.05), Layer::Back);
    } else {
        const Pixel along = canvas.awayFrom(points[0], points[1]);
        label.side = Pixel(along.y, -along.x) * (along.x > 0 ? -1.0 : 1.0); // Below, as names go above.
    }
    if (measurement.of.size() > 1) { // No shape of the scene shows what is measured.
        canvas.polyline(points, {faded(color, 0.7), 1.2, 7, Layer::Back}, points.size() > 2);
    }
    canvas.label(middle, std::move(label));
}

void paintTrace(Canvas& canvas, std::span<const std::optional<Geometry>> places, const Color& color) {
    constexpr std::size_t mostGhosts = 150;
    const std::size_t stride = places.size() / mostGhosts + 1;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!places[i]) {
            continue;
        }
        if (!isPoint(kindOf(*places[i]))) {
            if (i % stride == 0) {
                paintGeometry(canvas, *places[i], {faded(color, 0.25), 1, true, true});
            }
        } else if (i > 0 && places[i - 1]) {
            canvas.line(anchorOf(*places[i - 1]), anchorOf(*places[i]),
                        {glm::mix(color, canvas.theme().background, 0.3F), 2});
        }
    }
}

} // namespace graze::viewer
