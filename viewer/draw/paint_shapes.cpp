#include "draw/paint_shapes.hpp"

#include "draw/paint_facets.hpp"
#include "draw/paint_grid.hpp"
#include "draw/paint_mesh.hpp"
#include "draw/volumes.hpp"
#include "interaction/handles.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::size_t crowdSize = 300;
constexpr std::size_t mostNames = 40;

void paintCorners(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style, double radius) {
    for (const Vec& corner : style.brief ? std::vector<Vec>() : verticesOf(geometry)) {
        canvas.dot(corner, radius, style.color, Layer::Scene);
    }
}

void paintEdges(Canvas& canvas, const Geometry& geometry, const Pen& pen) {
    for (const Span& edge : edgesOf(geometry)) {
        canvas.line(edge, pen);
    }
}

void paintSpan(Canvas& canvas, const Geometry& geometry, const Span& span, const ShapeStyle& style) {
    if (span.last < infinity) {
        canvas.line(span, {style.color, style.weight + 0.5});
        paintCorners(canvas, geometry, style, 4);
        return;
    }
    const Pen pen{style.color, style.weight};
    canvas.line(span, pen);
    if (const auto arrow = directionArrow(geometry, canvas.projection()); span.direction != Vec(0)) {
        canvas.arrowhead(arrow->first, arrow->second, pen);
    }
    canvas.dot(span.origin, span.first == 0 || span.direction == Vec(0) ? 4 : 2.5, style.color, Layer::Scene);
}

/// The side that the normal points to is brighter and has solid lines; the back has dashed ones.
void paintPlanePatch(Canvas& canvas, const Plane<double>& plane, const ShapeStyle& style) {
    const Projection& projection = canvas.projection();
    const Vec center = footOn(plane, projection.camera().target);
    const Vec normal = unit(plane.normal);
    const double radius = planePatchRadius * projection.camera().distance;
    const double facing = -glm::dot(projection.sightTo(center), normal);
    const Color fill = faded(style.color, (facing > 0 ? 0.26 : 0.13) * (style.brief ? 0.4 : 1));
    const std::vector<Vec> rim = circlePoints(Vec(0), normal, radius, 32);
    const std::array<std::pair<double, Color>, 4> rings{
        {{0, fill}, {0.5, faded(fill, 0.85)}, {0.8, faded(fill, 0.3)}, {1, faded(fill, 0)}}};
    for (std::size_t i = 0; i + 1 < rim.size(); ++i) {
        for (std::size_t k = 0; k + 1 < rings.size(); ++k) {
            const auto& [inner, innerColor] = rings[k];
            const auto& [outer, outerColor] = rings[k + 1];
            canvas.triangle({center + rim[i] * inner, center + rim[i] * outer, center + rim[i + 1] * outer},
                            {innerColor, outerColor, outerColor});
            canvas.triangle(
                {center + rim[i] * inner, center + rim[i + 1] * outer, center + rim[i + 1] * inner},
                {innerColor, outerColor, innerColor});
        }
    }
    const Vec u = perpendicular(normal);
    const Vec v = glm::cross(normal, u);
    const Pen pen{faded(style.color, 0.22 * style.weight), 1, facing > 0 ? 0.0 : 7.0, Layer::Back};
    for (const auto& [along, across] : {std::pair{u, v}, {v, u}}) {
        paintFadingLines(canvas, center, along, across, projection.gridStep(), radius,
                         [&](double /*count*/) { return pen; });
    }
    if (std::abs(facing) < 0.05) { // Edge-on, it is a line.
        canvas.line(Span{center, glm::cross(normal, projection.sightTo(center)), -infinity, infinity},
                    {faded(style.color, 1 - std::abs(facing) / 0.05), style.weight});
    }
}

void paintPlane(Canvas& canvas, const Plane<double>& plane, const ShapeStyle& style) {
    const Projection& projection = canvas.projection();
    if (projection.camera().flat) {
        canvas.line(*spanOf(displayed(plane, projection.camera())), {style.color, style.weight});
    } else {
        paintPlanePatch(canvas, plane, style);
    }
    const auto [base, tip] = *directionArrow(plane, projection);
    canvas.arrow(base, tip, {faded(style.color, 0.9), 1.5});
    canvas.dot(base, 2.5, style.color, Layer::Scene);
}

/// Hatching shows which side is solid.
void paintHalfspace(Canvas& canvas, const Plane<double>& plane, const ShapeStyle& style) {
    paintPlane(canvas, plane, style);
    const Camera& camera = canvas.projection().camera();
    const Vec center = footOn(plane, camera.target);
    const glm::dmat3 axes = axesAlong(plane.normal);
    const double step = camera.distance / (camera.flat ? 50 : 14);
    const int across = camera.flat ? 0 : 6;
    const int along = camera.flat ? 60 : 6;
    for (int i = -along; i <= along; ++i) {
        for (int j = -across; j <= across; ++j) {
            const Vec start = center + axes * Vec(0, i, j) * step;
            const double opacity = camera.flat ? 0.7 : 0.7 * (1 - std::hypot(i, j) / 6.5);
            canvas.fadingLine(start, start + axes * Vec(-1, -0.6, 0) * (camera.distance / 24),
                              {style.color, 1.2, 0, Layer::Back}, std::max(opacity, 0.0), 0);
        }
    }
}

/// With dashed lines for a core or an axis, and dots at the points that can be dragged.
void paintFacetedShape(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style) {
    constexpr std::size_t mostDots = 64;
    paintFacets(canvas, geometry, style);
    if (style.brief || verticesOf(geometry).size() > mostDots) {
        return;
    }
    const bool hasCore = isCurved(kindOf(geometry)) || roundingRadiusOf(geometry) > 0;
    if (hasCore) {
        paintEdges(canvas, geometry, {faded(style.color, 0.8), 1.5, 7});
    }
    paintCorners(canvas, geometry, style, hasCore ? 2.5 : 3.5);
}

void paintTriangle(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style) {
    const std::vector<Vec> corners = verticesOf(geometry);
    const double light =
        std::abs(glm::dot(canvas.projection().directionToView(normalOf(geometry)), unit({-0.4, 0.6, -0.7})));
    canvas.polygon(corners, faded(style.color, 0.16 + 0.16 * light));
    canvas.polyline(corners, {style.color, style.weight}, true);
    paintCorners(canvas, geometry, style, 3.5);
}

void paintSolidShape(Canvas& canvas, const Geometry& geometry, const Solid& solid, const ShapeStyle& style) {
    const bool hasEdges = solid.radius == 0;
    const double pixels = paintSolid(canvas, solid, style.color, hasEdges && !style.brief ? 0 : style.weight);
    if (style.brief || pixels == 0) {
        return;
    }
    if (hasEdges) {
        paintEdges(canvas, geometry, {style.color, style.weight});
    } else {
        paintEdges(canvas, geometry, {faded(style.color, 0.8), 1.5, 7});
    }
    if (!isBox(kindOf(geometry)) || pixels < 8) {
        paintCorners(canvas, geometry, style, hasEdges || pixels < 8 ? 3.5 : 2.5);
    }
}

/// Beside the highest vertex on screen, or along an endless shape's arrow.
void paintName(Canvas& canvas, const Shape& shape, int priority) {
    const Projection& projection = canvas.projection();
    Label label{.text = excerpt(shape.name), .color = canvas.theme().colorOf(shape), .priority = priority};
    const Vec middle = anchorOf(shape.geometry, projection.camera().target);
    if (const auto arrow = directionArrow(shape.geometry, projection)) {
        const auto tip = projection.toPixel(arrow->second);
        const bool atTip = hasEquation(kindOf(shape.geometry)) && tip && canvas.onScreen(*tip, -10);
        canvas.label(atTip ? arrow->second : arrow->first, label);
        return;
    }
    const auto surface = surfaceOf(shape.geometry);
    std::vector<Vec> corners = surface ? std::vector<Vec>() : verticesOf(shape.geometry);
    for (std::size_t i = 0; surface && i < surface->mesh.triangles().size();
         i += surface->mesh.triangles().size() / 64 + 1) {
        corners.push_back(surface->cornersOf(i)[0]);
    }
    Vec top = *std::ranges::min_element(corners, {}, [&](const Vec& corner) {
        const auto pixel = projection.toPixel(corner);
        return pixel && canvas.onScreen(*pixel, -20) ? pixel->y : infinity;
    });
    const Vec upward = unit(projection.camera().basis * Vec(0.6, 1, 0));
    top += upward * roundingRadiusOf(shape.geometry);
    if (isCurved(kindOf(shape.geometry))) {
        top = supportOf(shape.geometry, upward);
    }
    if (top != middle) {
        label.side = canvas.awayFrom(middle, top) + Pixel(0.7, -0.3);
    }
    canvas.label(top, label);
}

/// An invalid shape cannot be drawn, so its place is marked with the cause.
void paintFlaw(Canvas& canvas, const Shape& shape, const Flaw& flaw) {
    const Vec anchor = anchorOf(shape.geometry);
    canvas.ring(anchor, 5, canvas.theme().wrong);
    canvas.label(anchor, {.text = excerpt(shape.name) + ": " + flaw.cause,
                          .color = canvas.theme().wrong,
                          .style = LabelStyle::Tag});
}

/// Shapes fade with depth, which is all that shows it in a crowd. `recedes` makes way for a selection.
void paintInCrowd(Canvas& canvas, const Shape& shape, int dimension, bool selected, bool recedes) {
    if (flawOf(shape.geometry, dimension)) {
        return;
    }
    const double depth = canvas.projection().toView(anchorOf(shape.geometry)).z;
    const double opacity = (recedes ? 0.45 : 0.85) * (1 - 0.75 * glm::smoothstep(0.8, 1.6, depth));
    paintGeometry(canvas, shape.geometry,
                  {faded(canvas.theme().colorOf(shape), selected ? 1 : opacity), selected ? 2.0 : 1.0, true});
}

void paintDropLine(Canvas& canvas, const Shape& shape) {
    const Camera& camera = canvas.projection().camera();
    if (camera.flat || hasEquation(kindOf(shape.geometry))) {
        return;
    }
    const Vec anchor = anchorOf(shape.geometry);
    Vec foot = anchor;
    foot[camera.upAxis] = canvas.projection().gridLevel(camera.upAxis);
    const Color color = faded(canvas.theme().colorOf(shape), 0.45);
    canvas.line(anchor, foot, {color, 1, 5, Layer::Back});
    canvas.polyline(circlePoints(foot, camera.up(), 7 * canvas.projection().pixelSize(foot), 20),
                    {color, 1, 0, Layer::Back});
}

} // namespace

void paintGeometry(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style) {
    match(
        outlineOf(geometry),
        [&](const Point<double>& point) {
            style.brief ? canvas.line(point.position, point.position, {style.color, 4})
                        : paintCorners(canvas, geometry, style, 3 + style.weight);
        },
        [&](const Span& span) { paintSpan(canvas, geometry, span, style); },
        [&](const Plane<double>& plane) { paintPlane(canvas, plane, style); },
        [&](const Triangle<double>&) { paintTriangle(canvas, geometry, style); },
        [&](const Solid& solid) {
            isRayCast(geometry) ? paintSolidShape(canvas, geometry, solid, style)
                                : paintFacets(canvas, geometry, style);
        },
        [&](const HalfspaceSolid& solid) { paintHalfspace(canvas, solid.border, style); },
        [&](const HullSolid&) { paintFacetedShape(canvas, geometry, style); },
        [&](const CurvedSolid&) { paintFacetedShape(canvas, geometry, style); },
        [&](const MeshSurface& surface) { paintMesh(canvas, surface, style); });
}

void paintShapes(Canvas& canvas, const Scene& scene, const Selection& selection, const Attention& attention) {
    const bool crowd = scene.shapes.size() > crowdSize;
    const bool fewSelected = selection.ids().size() <= mostNames;
    const auto foreground =
        static_cast<std::size_t>(std::ranges::count(scene.shapes, false, &Shape::backdrop));
    canvas.list().fadeHidden = canvas.list().fadeHidden && !crowd;
    for (const ShapePtr& shape : scene.shapes) {
        if (!shape->visible) {
            continue;
        }
        const bool selected = selection.contains(shape->id);
        const bool bold = (selected && fewSelected) || shape->id == attention.hovered;
        const bool singled = bold || std::ranges::count(attention.pair, shape->id) > 0;
        if (!singled && (shape->backdrop || foreground > crowdSize)) {
            paintInCrowd(canvas, *shape, scene.dimension, selected,
                         foreground > crowdSize && !selection.empty());
        } else if (const auto flaw = flawOf(shape->geometry, scene.dimension)) {
            paintFlaw(canvas, *shape, *flaw);
        } else {
            paintGeometry(canvas, shape->geometry,
                          {canvas.theme().colorOf(*shape), bold || selected ? 2.8 : 1.8});
            if (singled || foreground <= mostNames) {
                paintName(canvas, *shape, singled ? 2 : static_cast<int>(foreground <= 8));
            }
            if (selected && fewSelected) {
                paintDropLine(canvas, *shape);
            }
        }
    }
}

void paintOwnArrows(Canvas& canvas, const Scene& scene) {
    constexpr std::size_t mostNamed = 40;
    const Color color = canvas.theme().accent;
    for (const auto& [name, from, vector] : scene.arrows) {
        if (isFinite(from) && isFinite(from + vector)) {
            canvas.arrow(from, from + vector, {color, 1.8, 0, Layer::Front});
            if (scene.arrows.size() <= mostNamed && !name.empty()) {
                canvas.label(
                    from + vector,
                    {.text = excerpt(name), .color = color, .side = canvas.awayFrom(from, from + vector)});
            }
        }
    }
}

void paintCornerNames(Canvas& canvas, const Shape& shape) {
    const Vec middle = anchorOf(shape.geometry);
    constexpr std::size_t mostNumbered = 12;
    const std::vector<Vec>* list = pointListOf(shape.geometry);
    for (const Field& field : localFieldsOf(shape.geometry)) {
        if (field.role == FieldRole::Position &&
            (list != nullptr ? list->size() <= mostNumbered : field.key.size() == 1)) {
            const Vec corner = affineOf(shape.geometry).pointAt(field.vector(shape.geometry));
            canvas.label(corner,
                         {.text = list != nullptr ? std::to_string(field.item) : std::string(field.key),
                          .color = canvas.theme().colorOf(shape),
                          .side = canvas.awayFrom(middle, corner) + Pixel(-0.4, 0)});
        }
    }
}

} // namespace graze::viewer
