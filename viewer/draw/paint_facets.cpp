#include "draw/paint_facets.hpp"

#include "draw/facets.hpp"
#include "scene/convex_hull.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr std::size_t mostCreases = 3000;
/// Of faces and walls. Beyond it, the shared region is not drawn.
constexpr std::size_t mostCuts = 20'000'000;

/// Enough to keep a circle of the shape's size within a third of a pixel.
int stepsFor(const Geometry& geometry, const Projection& projection, int most) {
    const Bounds bounds = visibleBounds(geometry);
    const double pixels = lengthOf(bounds.max - bounds.min) / projection.pixelSize(bounds.center());
    return 4 * static_cast<int>(pixels >= 0 ? std::clamp(std::sqrt(pixels), 3.0, most / 4.0) : 3);
}

/// As in shaders/volume.glsl.
double lightOn(const Vec& normal, const Projection& projection) {
    return projection.camera().flat
               ? 0.55
               : 0.5 + 0.5 * glm::dot(projection.directionToView(normal), unit({-0.45, 0.7, -0.55}));
}

/// As in shaders/solid.frag.
Color shaded(const Color& color, double light, bool isRound) {
    const double gloss = isRound ? std::pow(light, 14) : 0;
    const Color lit = glm::mix(color, Color(1, 1, 1, color.a), static_cast<float>(gloss / 2));
    return faded(lit, 0.1 + 0.3 * light * light + 0.1 * gloss);
}

bool facesEye(const Facet& face, const Projection& projection) {
    return glm::dot(face.normal, projection.sightTo(face.corners[0])) < 0;
}

void fillFacet(Canvas& canvas, const Facet& face, const Color& color) {
    const Projection& projection = canvas.projection();
    const auto isAhead = [&](const Vec& corner) { return projection.inFront(projection.toView(corner)); };
    if (face.normals.empty() || !std::ranges::all_of(face.corners, isAhead)) {
        canvas.polygon(face.corners, shaded(color, lightOn(face.normal, projection), false));
        return;
    }
    const auto colorAt = [&](std::size_t i) {
        return shaded(color, lightOn(face.normals[i], projection), true);
    };
    for (std::size_t i = 2; i < face.corners.size(); ++i) {
        canvas.triangle({face.corners[0], face.corners[i - 1], face.corners[i]},
                        {colorAt(0), colorAt(i - 1), colorAt(i)});
    }
}

/// The line across a round facet at which its normal turns away from the eye.
void paintSilhouette(Canvas& canvas, const Facet& face, const Pen& pen) {
    const auto facing = [&](std::size_t i) {
        return glm::dot(face.normals[i], canvas.projection().sightTo(face.corners[i])) + 1e-9;
    };
    std::vector<Vec> ends;
    for (std::size_t i = 0; i < face.normals.size(); ++i) {
        const std::size_t next = (i + 1) % face.normals.size();
        if ((facing(i) < 0) != (facing(next) < 0)) {
            ends.push_back(
                glm::mix(face.corners[i], face.corners[next], facing(i) / (facing(i) - facing(next))));
        }
    }
    canvas.polyline(ends, pen);
}

/// The circle in which the lines of sight touch a ball, to a tenth of a pixel. None from inside it.
std::vector<Vec> rimOf(const Vec& center, double radius, const Projection& projection) {
    const Camera& camera = projection.camera();
    const double distance =
        camera.parallel() ? infinity : lengthOf(projection.toView(center)) * camera.distance;
    const double sine = radius / distance;
    const double pixels = radius / projection.pixelSize(camera.target);
    const Vec sight = projection.sightTo(center);
    return sine < 1
               ? circlePoints(center - sight * (radius * sine), sight, radius * std::sqrt(1 - sine * sine),
                              static_cast<int>(std::clamp(8 * std::sqrt(pixels), 24.0, 10'000.0)))
               : std::vector<Vec>();
}

using Walls = std::vector<Plane<double>>;

/// None if the faces enclose nothing.
Walls wallsAround(const Geometry& geometry, const Facets& facets) {
    Walls walls;
    bool encloses = hasEquation(kindOf(geometry));
    for (const Facet& face : facets.faces) {
        const auto height = [&](const Vec& corner) { return glm::dot(face.normal, corner); };
        walls.push_back({face.normal, -height(std::ranges::max(face.corners, {}, height))});
        encloses = encloses || lengthOf(glm::cross(face.normal, walls[0].normal)) > 1e-6;
    }
    return encloses && isSolid(kindOf(geometry)) ? walls : Walls();
}

/// Gives the part of a polygon that is behind all the walls, and draws the line along which they cut it.
std::vector<Vec> paintCut(Canvas& canvas, std::vector<Vec> corners, const Walls& walls, bool seen) {
    Bounds bounds;
    for (const Vec& corner : corners) {
        bounds.include(corner);
    }
    const Vec center = bounds.center();
    const double size = lengthOf(bounds.max - bounds.min) / 2;
    const auto room = [](const Plane<double>& wall, const Vec& point) {
        return -glm::dot(wall.normal, point) - wall.w;
    };
    Walls near;
    for (const Plane<double>& wall : walls) {
        const double clear = room(wall, center);
        if (clear < -size) {
            return {};
        }
        if (clear < size) {
            near.push_back(wall);
        }
    }
    const double slack = 1e-9 * size;
    for (std::size_t i = 0; i < near.size() && !corners.empty(); ++i) {
        corners = clipped(corners, [&](const Vec& point) { return room(near[i], point) + slack; });
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec& next = corners[(i + 1) % corners.size()];
        if (std::ranges::any_of(near, [&](const Plane<double>& wall) {
                return std::max(room(wall, corners[i]), room(wall, next)) < -slack / 2;
            })) {
            canvas.line(corners[i], next,
                        {faded(canvas.theme().shared, seen ? 1 : 0.35), 2, 0, Layer::Front});
        }
    }
    return corners;
}

/// A shape of a 2D scene as a polygon.
std::vector<Vec> outlineInPlane(const Geometry& geometry, const Bounds& reach) {
    if (const auto plane = equationOf(geometry)) {
        return clipped(circlePoints({reach.center().x, reach.center().y, 0}, {0, 0, 1},
                                    lengthOf(reach.max - reach.min), 8),
                       [&](const Vec& point) { return -glm::dot(plane->normal, point) - plane->w; });
    }
    const double radius = roundingRadiusOf(geometry);
    std::vector<Vec> corners = verticesOf(geometry);
    for (const int steps : {1, radius > 0 ? 96 : 1}) { // First without the radius, which leaves few corners.
        std::vector<Vec> points;
        for (const Vec& corner : corners) {
            std::ranges::copy(circlePoints(corner, {0, 0, 1}, steps > 1 ? radius : 0, steps),
                              std::back_inserter(points));
        }
        corners = flatHullOf(points);
    }
    return corners;
}

void paintSharedInPlane(Canvas& canvas, const Geometry& a, const Geometry& b, const Bounds& reach) {
    std::vector<Vec> shared = outlineInPlane(a, reach);
    const std::vector<Vec> other = outlineInPlane(b, reach); // Counterclockwise.
    for (std::size_t i = 0; i < other.size(); ++i) {
        const Vec side = unit(other[(i + 1) % other.size()] - other[i]);
        shared = clipped(shared, [&](const Vec& point) { return glm::cross(side, point - other[i]).z; });
    }
    canvas.polygon(shared, faded(canvas.theme().shared, 0.55), Layer::Front);
    canvas.polyline(shared, {canvas.theme().shared, 2, 0, Layer::Front}, true);
}

} // namespace

bool isRayCast(const Geometry& geometry) {
    const std::optional<Solid> solid = solidOf(geometry);
    const auto isSquare = [&](int i) {
        return std::abs(glm::dot(solid->axes[i], solid->axes[(i + 1) % 3])) < 1e-4;
    };
    return solid ? isSquare(0) && isSquare(1) && isSquare(2) : !isSolid(kindOf(geometry));
}

void paintFacets(Canvas& canvas, const Geometry& geometry, const ShapeStyle& style) {
    const Facets facets = facetsOf(geometry, stepsFor(geometry, canvas.projection(), style.brief ? 24 : 160));
    std::vector<Vec> round; // As paths, all round facets together are one tint and one outline.
    for (const Facet& face : facets.faces) {
        if (canvas.makesPaths() && !face.normals.empty()) {
            round.insert(round.end(), face.corners.begin(), face.corners.end());
            canvas.occluder(face.corners);
            continue;
        }
        if (facesEye(face, canvas.projection())) {
            fillFacet(canvas, face, style.color);
        }
        paintSilhouette(canvas, face, {style.color, style.weight});
    }
    canvas.silhouette(round, {.color = style.color, .isRound = true, .outline = style.weight});
    // The lines of a fine hull would otherwise cover it.
    const double crowding = isCurved(kindOf(geometry))
                                ? 0
                                : glm::smoothstep(40.0, 400.0, static_cast<double>(facets.creases.size()));
    for (std::size_t i = 0; i < facets.creases.size() && facets.creases.size() <= mostCreases; ++i) {
        canvas.line(facets.creases[i],
                    {faded(style.color, 1 - 0.5 * crowding), glm::mix(style.weight, 1.0, crowding)});
    }
}

void paintSolidAsPaths(Canvas& canvas, const Solid& solid, const Color& color, double outline) {
    const Projection& projection = canvas.projection();
    if (solid.radius == 0) {
        const Facets box = facetsOf(Hull<double>{cornersOf(BoxSolid{solid})}, 0);
        for (const Facet& face : box.faces) {
            if (facesEye(face, projection)) {
                fillFacet(canvas, face, color);
            }
        }
        for (const Span& edge : outline > 0 ? box.creases : std::vector<Span>()) {
            canvas.line(edge, {color, outline});
        }
        return;
    }
    std::vector<Vec> rims;
    for (const double end : {-1, 1}) {
        std::ranges::copy(rimOf(solid.at({end, 0, 0}), solid.radius, projection), std::back_inserter(rims));
    }
    canvas.silhouette(rims, {.color = color, .isRound = true, .outline = outline});
    for (const Facet& face :
         facetsOf(Capsule<double>{solid.at({-1, 0, 0}), solid.at({1, 0, 0}), solid.radius}, 32).faces) {
        canvas.occluder(face.corners);
    }
}

void paintSharedFacets(Canvas& canvas, const Geometry& a, const Geometry& b) {
    const Projection& projection = canvas.projection();
    const Camera& camera = projection.camera();
    Bounds reach{camera.target - camera.distance / 2, camera.target + camera.distance / 2};
    for (const Geometry* shape : {&a, &b}) {
        reach = isUnbounded(kindOf(*shape)) ? reach : visibleBounds(*shape);
    }
    if (camera.flat) {
        paintSharedInPlane(canvas, a, b, reach);
        return;
    }
    const Facets ofA = facetsOf(a, stepsFor(a, projection, 64), reach);
    const Facets ofB = facetsOf(b, stepsFor(b, projection, 64), reach);
    if (ofA.faces.size() * ofB.faces.size() > mostCuts) {
        return;
    }
    std::vector<Vec> region;
    const auto paintInside = [&](const Geometry& shape, const Facets& facets, const Walls& walls) {
        for (std::size_t i = 0; i < facets.faces.size() && !walls.empty(); ++i) {
            const Facet& face = facets.faces[i];
            const bool seen =
                facesEye(face, projection) || (hasEquation(kindOf(shape)) && isFlat(kindOf(shape)));
            const double light = lightOn(face.normal, projection);
            const std::vector<Vec> inside = paintCut(canvas, face.corners, walls, seen);
            if (canvas.makesPaths()) {
                region.insert(region.end(), inside.begin(), inside.end());
            } else if (seen) {
                canvas.polygon(inside, faded(canvas.theme().shared, 0.6 + 0.2 * light * light), Layer::Front);
            }
        }
    };
    paintInside(a, ofA, wallsAround(b, ofB));
    paintInside(b, ofB, wallsAround(a, ofA));
    canvas.silhouette(region, {.color = faded(canvas.theme().shared, 0.62)}, Layer::Front);
}

} // namespace graze::viewer
