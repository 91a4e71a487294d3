#include "draw/paint_shapes.hpp"

#include "draw/paint_facets.hpp"
#include "draw/paint_mesh.hpp"
#include "draw/volumes.hpp"
#include "interaction/handles.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::size_t crowdSize = 300;
constexpr std::size_t mostNames = 40;

void paintCorners(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style, double radius) {
    for (const Vec& corner : style.brief || style.follows ? std::vector<Vec>() : verticesOf(geometry)) {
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
    if (style.follows) {
        return;
    }
    if (const auto arrow = directionArrow(geometry, canvas.projection()); span.direction != Vec(0)) {
        canvas.arrowhead(arrow->first, arrow->second, pen);
    }
    canvas.dot(span.origin, span.first == 0 || span.direction == Vec(0) ? 4 : 2.5, style.color, Layer::Scene);
}

/// A sheet with a border, which nothing else has. Its back is fainter, and has a dashed border.
void paintPlaneSheet(Canvas& canvas, const Plane<double>& plane, const ShapeStyle& style) {
    const Projection& projection = canvas.projection();
    const Vec center = footOn(plane, projection.camera().target);
    const Vec normal = unit(plane.normal);
    const double facing = -glm::dot(projection.sightTo(center), normal);
    const std::vector<Vec> sheet = sheetOf(plane, projection.camera());
    canvas.polygon(sheet, faded(style.color, (facing > 0 ? 0.17 : 0.1) * (style.brief ? 0.5 : 1)));
    canvas.polyline(sheet, {faded(style.color, 0.6), 0.7 * style.weight, facing > 0 ? 0.0 : 9.0}, true);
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
        paintPlaneSheet(canvas, plane, style);
    }
    if (style.follows) {
        return;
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
    const double step = camera.distance / (camera.flat ? 50 : 32);
    const int across = camera.flat ? 0 : 6;
    const int along = camera.flat ? 60 : 6;
    for (int i = -along; i <= along; ++i) {
        for (int j = -across; j <= across; ++j) {
            const Vec start = center + axes * Vec(0, i, j) * step;
            const double opacity = camera.flat ? 0.7 : 0.7 * (1 - std::hypot(i, j) / 7.5);
            canvas.fadingLine(start,
                              start + axes * Vec(-1, -0.6, 0) * (camera.distance / (camera.flat ? 24 : 40)),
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

/// Less for what is higher, and infinite for what is near the view's edge or beyond it.
double heightOnScreen(const Canvas& canvas, const Vec& point) {
    const auto pixel = canvas.projection().toPixel(point);
    return pixel && canvas.onScreen(*pixel, -20) ? pixel->y : infinity;
}

/// The middle of the highest edge of a segment or triangle, whose corners have letters of their own.
std::pair<Vec, Pixel> besideEdge(const Canvas& canvas, const Geometry& geometry) {
    const Span edge = std::ranges::min(
        edgesOf(geometry), {}, [&](const Span& each) { return heightOnScreen(canvas, each.at(0.5)); });
    const Vec point = edge.at(isLinear(kindOf(geometry)) ? 0.7 : 0.5); // A midpoint is often there.
    const Pixel along = canvas.awayFrom(edge.at(0), edge.at(1));
    const Pixel across(along.y, -along.x);
    const Pixel outward =
        isLinear(kindOf(geometry)) ? Pixel(0, -1) : canvas.awayFrom(anchorOf(geometry), point);
    return {point, glm::dot(across, outward) < 0 ? -across : across};
}

/// Where the name of an endless shape goes: at its arrow or, if it has none, clear of the point that it
/// goes through.
Vec besideArrow(const Canvas& canvas, const Shape& shape, const Vec& base, const Vec& tip) {
    const Projection& projection = canvas.projection();
    const auto plane = equationOf(shape.geometry);
    Vec wanted = plane ? tip : base;
    if (plane && !projection.camera().flat) {
        wanted = std::ranges::min(sheetOf(*plane, projection.camera()), {},
                                  [&](const Vec& corner) { return heightOnScreen(canvas, corner); });
    } else if (shape.from) {
        wanted = base + unit(spanOf(displayed(shape.geometry, projection.camera()))->direction) *
                            (150 * projection.pixelSize(base));
    }
    return heightOnScreen(canvas, wanted) < infinity ? wanted : base;
}

/// Beside the highest part on screen.
void paintName(Canvas& canvas, const Shape& shape, int priority) {
    const Projection& projection = canvas.projection();
    Label label{.text = excerpt(shape.name), .color = canvas.theme().colorOf(shape), .priority = priority};
    const Vec middle = anchorOf(shape.geometry, projection.camera().target);
    if (const auto arrow = directionArrow(shape.geometry, projection)) {
        canvas.label(besideArrow(canvas, shape, arrow->first, arrow->second), label);
        return;
    }
    if (hasCorners(shape.geometry) && !isPoint(kindOf(shape.geometry))) {
        const auto [point, side] = besideEdge(canvas, shape.geometry);
        if (heightOnScreen(canvas, point) < infinity) {
            label.side = side;
            canvas.label(point, label);
            return;
        }
    }
    const auto surface = surfaceOf(shape.geometry);
    std::vector<Vec> corners = surface ? std::vector<Vec>() : verticesOf(shape.geometry);
    for (std::size_t i = 0; surface && i < surface->mesh.triangles().size();
         i += surface->mesh.triangles().size() / 64 + 1) {
        corners.push_back(surface->cornersOf(i)[0]);
    }
    Vec top = *std::ranges::min_element(corners, {},
                                        [&](const Vec& corner) { return heightOnScreen(canvas, corner); });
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
    if (!shape.undefined.empty()) { // That is no fault, and it has no place.
        return;
    }
    const Vec anchor = anchorOf(shape.geometry);
    canvas.ring(anchor, 5, canvas.theme().wrong);
    canvas.label(anchor, {.text = excerpt(shape.name) + ": " + flaw.cause,
                          .color = canvas.theme().wrong,
                          .style = LabelStyle::Tag});
}

/// Shapes fade with depth, which is all that shows it in a crowd. `recedes` makes way for a selection.
void paintInCrowd(Canvas& canvas, const Shape& shape, int dimension, bool selected, bool recedes) {
    if (flawOf(shape, dimension)) {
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

/// The segment AB needs no name beside those of A and B.
bool showsName(const Shape& shape) {
    return shape.showsName && !(shape.from && shape.from->rule == Rule::Through &&
                                (hasCorners(shape.geometry) || pointListOf(shape.geometry) != nullptr));
}

void paintInFull(Canvas& canvas, const Shape& shape, bool bold, bool isPicture) {
    const Color color = canvas.theme().colorOf(shape);
    if (shape.slides() && !isPicture) { // A halo says that it can be dragged, though it follows.
        const Vec point = anchorOf(shape.geometry);
        canvas.line(point, point, {faded(color, 0.28), 22});
    }
    paintGeometry(canvas, shape.geometry,
                  {color, bold ? 2.8 : (shape.isDetermined() ? 1.3 : 1.8), false, shape.isDetermined()});
}

/// With points last, since lines often run through them.
std::vector<const Shape*> inPaintingOrder(const Scene& scene) {
    std::vector<const Shape*> shapes;
    for (const bool points : {false, true}) {
        for (const ShapePtr& shape : scene.shapes) {
            if (shape->visible && (kindOf(shape->geometry) == ShapeKind::Point) == points) {
                shapes.push_back(shape.get());
            }
        }
    }
    return shapes;
}

} // namespace

void paintGeometry(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style) {
    match(
        outlineOf(geometry),
        [&](const Point<double>& point) {
            if (style.brief) {
                canvas.line(point.position, point.position, {style.color, 4});
            } else if (style.follows) {
                canvas.diamond(point.position, 4.5 + style.weight, style.color, Layer::Scene);
            } else {
                paintCorners(canvas, geometry, style, 3 + style.weight);
            }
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
    for (const Shape* shape : inPaintingOrder(scene)) {
        const bool selected = selection.contains(shape->id);
        const bool bold = (selected && fewSelected) || shape->id == attention.hovered;
        const bool singled = bold || std::ranges::count(attention.pair, shape->id) > 0;
        if (!singled && (shape->backdrop || foreground > crowdSize)) {
            paintInCrowd(canvas, *shape, scene.dimension, selected,
                         foreground > crowdSize && !selection.empty());
        } else if (const auto flaw = flawOf(*shape, scene.dimension)) {
            paintFlaw(canvas, *shape, *flaw);
        } else {
            paintInFull(canvas, *shape, (bold || selected) && !attention.isPicture, attention.isPicture);
            if ((singled || foreground <= mostNames) && showsName(*shape)) {
                paintName(canvas, *shape, singled ? 2 : static_cast<int>(foreground <= 12));
            }
            if (selected && fewSelected && !attention.isPicture) {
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
    if (!showsName(shape)) {
        return;
    }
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
                          .style = list != nullptr ? LabelStyle::Name : LabelStyle::Letter,
                          .side = canvas.awayFrom(middle, corner) + Pixel(-0.4, 0)});
        }
    }
}

} // namespace graze::viewer
