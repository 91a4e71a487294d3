// Where the timeline moves the camera.
#include "app/timeline.hpp"

namespace graze::viewer {

/// Frames of a hunt, or from a debugger, may have nothing to do with each other.
void Timeline::keepInView(const std::vector<ShapeId>& ids) {
    View& view = workspace_.view;
    const Bounds bounds = boundsToShow(workspace_.scene(), ids);
    if (bounds.empty()) {
        return;
    }
    const Projection projection(view.destination(), view.size);
    const auto seen = [&](const ShapePtr& shape) {
        const auto pixel = projection.toPixel(anchorOf(shape->geometry, view.destination().target));
        return (ids.empty() || shape->id == ids[0]) && pixel && Rect{Pixel(0), view.size}.contains(*pixel);
    };
    // Someone who has zoomed in on a detail is still inside the scene, and is left there.
    const Vec& target = view.destination().target;
    const bool inside = ids.empty() && bounds.overlaps({target, target});
    const double pixels = lengthOf(bounds.max - bounds.min) / projection.pixelSize(target);
    const bool speck = pixels > 0 && pixels < 4;
    const bool unrelated =
        ids.empty() && open_->previous && matchByName(open_->scene, *open_->previous).empty();
    if (speck || unrelated || (!inside && std::ranges::none_of(workspace_.scene().shapes, seen))) {
        Camera moved = view.destination();
        moved.target = bounds.center();
        view.flyTo(ids.empty() || speck ? framing(moved, bounds, view.aspect()) : moved);
    }
}

/// From the side, a shape and its ghost show on either side of what it went through.
void Timeline::lookAcross(const Segment<double>& path) {
    const std::string& mover = open_->marks[0].shapes[0];
    Bounds bounds = visibleBounds(open_->scene.findByName(mover)->geometry);
    bounds.include(visibleBounds(open_->previous->findByName(mover)->geometry));
    Camera camera = workspace_.view.destination();
    const Vec along = unit(path.b - path.a);
    const Vec side = unit(camera.basis[2] - along * glm::dot(camera.basis[2], along));
    constexpr double tilt = 0.2;
    constexpr double margin = 1.25;
    camera = framing(camera.flat
                         ? camera
                         : lookingFrom(camera, (side == Vec(0) ? perpendicular(along) : side) - tilt * along),
                     bounds, workspace_.view.aspect());
    workspace_.view.flyTo(zoomed(camera, margin, camera.target));
}

void Timeline::followSelected() {
    const ShapePtr shape = following_ && !workspace_.selection.empty()
                               ? workspace_.scene().find(workspace_.selection.ids().front())
                               : nullptr;
    if (shape && !flawOf(*shape)) {
        Camera camera = workspace_.view.destination();
        camera.target = anchorOf(shape->geometry, camera.target);
        workspace_.view.jumpTo(camera);
    }
}

} // namespace graze::viewer
