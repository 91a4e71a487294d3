#include "draw/volumes.hpp"

#include "draw/paint_facets.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

/// Up to this size in view space, float rays are right to a tenth of a pixel.
constexpr double floatReach = 1000;
constexpr Vec viewTarget(0, 0, 1);

Solid inView(const Solid& solid, const Projection& projection) {
    const double distance = projection.camera().distance;
    const auto turned = [&](int i) { return projection.directionToView(solid.axes[i]); };
    return {projection.toView(solid.center),
            {turned(0), turned(1), turned(2)},
            solid.halfExtents / distance,
            solid.radius / distance};
}

/// A solid that floats can hold and that looks the same around the target: a vast radius gives way to a
/// smaller one that touches it there, and sides that are far away are brought closer.
std::optional<Solid> nearPart(Solid solid) {
    if (solid.radius > floatReach) {
        const Vec local = (viewTarget - solid.center) * solid.axes;
        const Vec outward = local - glm::clamp(local, -solid.halfExtents, solid.halfExtents);
        solid.center += solid.axes * unit(outward) * std::min(solid.radius - floatReach, lengthOf(outward));
        solid.radius = floatReach;
    }
    const Vec local = (viewTarget - solid.center) * solid.axes;
    const Vec low = glm::max(-solid.halfExtents, local - 3 * floatReach);
    const Vec high = glm::min(solid.halfExtents, local + 3 * floatReach);
    if (!glm::all(glm::lessThanEqual(low, high)) || !isFinite(solid.center)) {
        return std::nullopt;
    }
    solid.center += solid.axes * (low + high) / 2.0;
    solid.halfExtents = (high - low) / 2.0;
    return solid;
}

SurfaceKind surfaceKindOf(const Solid& solid) {
    if (solid.radius == 0) {
        return SurfaceKind::Box;
    }
    return solid.halfExtents.x > 0 ? SurfaceKind::Capsule : SurfaceKind::Sphere;
}

Volume volumeOf(const Solid& solid) {
    return {solid.center, solid.axes, glm::vec4(solid.halfExtents, solid.radius)};
}

/// Holds the solid's picture and its outline. Empty if it is off screen.
std::optional<glm::vec4> rectangleOf(const Solid& solid, const Projection& projection) {
    Pixel low(infinity);
    Pixel high(-infinity);
    bool anyInFront = false;
    const auto include = [&](const Vec& view) {
        const bool visible = projection.inFront(view);
        anyInFront = anyInFront || visible;
        low = visible ? glm::min(low, projection.viewToPixel(view)) : Pixel(-infinity);
        high = visible ? glm::max(high, projection.viewToPixel(view)) : Pixel(infinity);
    };
    const double r = solid.radius;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec sides = Vec(corner & 1, corner >> 1 & 1, corner >> 2) * 2.0 - 1.0;
        // Two opposite corners of the near and far faces bound a ball's cube on screen.
        include(r == 0 ? solid.at(sides) : solid.at({sides.x, 0, 0}) + Vec(sides.y, sides.y, sides.z) * r);
    }
    low = glm::max(low - 2.0, Pixel(0));
    high = glm::min(high + 2.0, projection.size());
    return anyInFront && low.x < high.x && low.y < high.y ? std::optional(glm::vec4(low, high))
                                                          : std::nullopt;
}

/// In 2D a solid is a prism, so that no rounding of z can put the plane outside it.
Solid asPrism(Solid solid) {
    solid.halfExtents.z = floatReach;
    return solid;
}

/// A triangle or plane as a flat patch in view space.
std::optional<SharedPatch> flatPatchOf(const Geometry& flat, const Projection& projection) {
    const std::vector<Vec> corners = verticesOf(flat);
    const Vec normal = normalOf(flat);
    if (normal == Vec(0)) {
        return std::nullopt;
    }
    const Vec z = projection.directionToView(normal);
    const Vec x = perpendicular(z);
    const Vec point =
        projection.toView(corners.empty() ? anchorOf(flat, projection.camera().target) : corners[0]);
    const Solid cut{
        viewTarget + z * glm::dot(point - viewTarget, z), {x, glm::cross(z, x), z}, Vec(floatReach)};
    SharedPatch patch{.kind = SurfaceKind::Flat, .surface = volumeOf(cut)};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec outward =
            projection.directionToView(glm::cross(unit(corners[(i + 1) % 3] - corners[i]), normal));
        const double offset = glm::dot(outward, cut.center - projection.toView(corners[i]));
        patch.borders[static_cast<int>(i)] = Vec(
            glm::dot(outward, cut.axes[0]), glm::dot(outward, cut.axes[1]), std::clamp(offset, -1e6, 1e6));
    }
    return patch;
}

void paintSurfaceInside(Canvas& canvas, const Geometry& surface, const Solid& other) {
    const Projection& projection = canvas.projection();
    const bool flat = projection.camera().flat;
    const auto inside = nearPart(inView(other, projection));
    auto rectangle = inside ? rectangleOf(*inside, projection) : std::nullopt;
    if (!rectangle) {
        return;
    }
    std::optional<SharedPatch> patch;
    if (const auto solid = solidOf(surface)) {
        const auto own = nearPart(inView(*solid, projection));
        const auto ownRectangle = own ? rectangleOf(*own, projection) : std::nullopt;
        if (ownRectangle) {
            const glm::vec4 low = glm::max(*rectangle, *ownRectangle);
            const glm::vec4 high = glm::min(*rectangle, *ownRectangle);
            rectangle = glm::vec4(low.x, low.y, std::max(low.x, high.z), std::max(low.y, high.w));
            patch = SharedPatch{.kind = flat ? SurfaceKind::Flat : surfaceKindOf(*own),
                                .surface = volumeOf(flat ? asPrism(*own) : *own)};
        }
    } else if (isFlat(kindOf(surface))) {
        patch = flatPatchOf(surface, projection);
    }
    if (patch) {
        patch->rectangle = *rectangle;
        patch->inside = volumeOf(flat ? asPrism(*inside) : *inside);
        canvas.list().patches.push_back(*patch);
    }
}

} // namespace

double paintSolid(Canvas& canvas, const Solid& solid, const Color& color, double outline) {
    const auto near = nearPart(inView(solid, canvas.projection()));
    const auto rectangle = near ? rectangleOf(*near, canvas.projection()) : std::nullopt;
    if (!rectangle) {
        return 0;
    }
    if (canvas.makesPaths()) {
        const double distance = canvas.projection().camera().distance;
        paintSolidAsPaths(canvas,
                          {canvas.projection().toWorld(near->center), solid.axes,
                           near->halfExtents * distance, near->radius * distance},
                          color, outline);
    } else {
        canvas.list().solids[static_cast<std::size_t>(surfaceKindOf(*near))].push_back(
            {*rectangle, volumeOf(*near), color, static_cast<float>(outline)});
    }
    return std::max(rectangle->z - rectangle->x, rectangle->w - rectangle->y);
}

void paintSharedRegion(Canvas& canvas, const Geometry& a, const Geometry& b) {
    if (canvas.makesPaths() || !isRayCast(a) || !isRayCast(b)) {
        paintSharedFacets(canvas, a, b);
        return;
    }
    const auto solidA = solidOf(a);
    const auto solidB = solidOf(b);
    if (solidB) {
        paintSurfaceInside(canvas, a, *solidB);
    }
    if (solidA && !(solidB && canvas.projection().camera().flat)) { // In 2D, once covers it.
        paintSurfaceInside(canvas, b, *solidA);
    }
}

} // namespace graze::viewer
