#include "draw/paint_lost.hpp"

#include "scene/measure.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

bool isInView(const Geometry& geometry, const Projection& projection) {
    if (const auto span = spanOf(displayed(geometry, projection.camera()))) {
        return projection.clip(*span).has_value();
    }
    if (const auto plane = equationOf(geometry)) {
        return !projection.clip(sheetOf(*plane, projection.camera())).empty();
    }
    const Bounds bounds = visibleBounds(geometry);
    const double radius = lengthOf(bounds.max / 2.0 - bounds.min / 2.0);
    // Straight ahead but that far away, a shape is a speck that nobody finds.
    const double depth = projection.toView(bounds.center()).z - radius / projection.camera().distance;
    return projection.sees(bounds.center(), radius) &&
           (depth < 20 || radius > 3 * projection.pixelSize(bounds.center()));
}

} // namespace

void paintWayBack(Canvas& canvas, const Scene& scene, const Shape* selected) {
    const Projection& projection = canvas.projection();
    const auto isShown = [&](const Shape& shape) { return shape.visible && !flawOf(shape, scene.dimension); };
    const Shape* lost = selected != nullptr && isShown(*selected) ? selected : nullptr;
    const bool isSelected = lost != nullptr;
    for (std::size_t i = 0; !isSelected && i < scene.shapes.size(); ++i) {
        lost = isShown(*scene.shapes[i]) ? scene.shapes[i].get() : lost;
        if (lost == scene.shapes[i].get() && isInView(lost->geometry, projection)) {
            return;
        }
    }
    if (lost == nullptr || isInView(lost->geometry, projection)) {
        return;
    }
    const Vec toward = projection.directionToView(
        unit(anchorOf(lost->geometry, projection.camera().target) - projection.camera().target));
    const Pixel way = Pixel(toward) == Pixel(0) || !isFinite(toward)
                          ? Pixel(0, 1)
                          : glm::normalize(Pixel(toward.x, -toward.y));
    const Pixel room =
        glm::max(projection.size() / 2.0 - Pixel(16, 130), 1.0); // Clear of the cards above and below.
    const Pixel tip =
        projection.size() / 2.0 + way / std::max(std::abs(way.x) / room.x, std::abs(way.y) / room.y);
    const Color color = isSelected ? canvas.theme().colorOf(*lost) : canvas.theme().text;
    canvas.arrow(projection.sightAt(tip - way * 34.0).origin, projection.sightAt(tip).origin,
                 {color, 3, 0, Layer::Front});
    canvas.list().labels.push_back({tip - way * 34.0,
                                    isSelected ? excerpt(lost->name) + " is out of view. F shows it"
                                               : "All shapes are out of view. F shows them",
                                    color, LabelStyle::Tag, -way, 5});
}

} // namespace graze::viewer
