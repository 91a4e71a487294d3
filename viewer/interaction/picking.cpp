#include "interaction/picking.hpp"

#include <graze/precompiled.hpp>

#include <glm/geometric.hpp>

#include <tuple>

namespace graze::viewer {
namespace {

constexpr double pointReach = 9;
constexpr double lineReach = 6;

/// A quick test on the shape's bounding sphere, so that hovering over a large scene stays cheap.
bool mayBeNear(const Shape& shape, const Projection& projection, const Line<double>& sight) {
    if (!shape.visible || flawOf(shape)) {
        return false;
    }
    if (isUnbounded(kindOf(shape.geometry))) {
        return true;
    }
    const Bounds bounds = visibleBounds(shape.geometry);
    const double reach =
        lengthOf(bounds.max - bounds.min) / 2 + 2 * pointReach * projection.pixelSize(bounds.center());
    return lengthOf(glm::cross(bounds.center() - sight.origin, unit(sight.direction))) <= reach;
}

struct Nearest {
    double pixels;
    std::optional<Vec> point;

    void consider(double distance, const Vec& candidate) {
        if (distance < pixels) {
            pixels = distance;
            point = candidate;
        }
    }
};

Nearest nearestVertex(const Geometry& geometry, const Projection& projection, Pixel pixel) {
    Nearest nearest{pointReach};
    for (const Vec& vertex : verticesOf(geometry)) {
        if (const auto at = projection.toPixel(vertex)) {
            nearest.consider(glm::distance(*at, pixel), vertex);
        }
    }
    return nearest;
}

Nearest nearestOnEdge(const Geometry& geometry, const Projection& projection, Pixel pixel) {
    Nearest nearest{lineReach};
    for (const Span& edge : edgesOf(geometry)) {
        const auto ends = projection.clip(edge);
        const double distance = ends ? distanceToSegment(pixel, projection.viewToPixel(ends->first),
                                                         projection.viewToPixel(ends->second))
                                     : infinity;
        if (distance < nearest.pixels) {
            const double along =
                projection.alongAxis(pixel, projection.toWorld(ends->first), unit(edge.direction))
                    .value_or(0);
            const double start =
                glm::dot(projection.toWorld(ends->first) - edge.origin, unit(edge.direction));
            const double length = lengthOf(edge.direction);
            nearest.consider(distance,
                             length > 0 ? edge.at(std::clamp((start + along) / length, edge.first, edge.last))
                                        : edge.origin);
        }
    }
    return nearest;
}

/// A solid that the eye is inside is not hit, or nothing else could be.
std::optional<Vec> surfaceUnder(const Geometry& geometry, const Projection& projection,
                                const Line<double>& sight) {
    // A line that starts in a half-space has no first point in it, so its border stands for it.
    const auto border = equationOf(geometry);
    Geometry surface = border ? Geometry(*border) : geometry;
    Geometry probe = sight;
    if (auto* mesh = std::get_if<Mesh<double>>(&surface.shape)) { // The eye is often inside a level.
        mesh->solid = false;
        probe = projection.camera().orthographic
                    ? probe
                    : Ray<double>{sight.origin - sight.direction, sight.direction};
    }
    const auto hit = precompiled::firstHit(probe, surface);
    if (!hit || !projection.inFront(projection.toView(hit->point))) {
        return std::nullopt;
    }
    const Camera& camera = projection.camera();
    if (border) {
        const std::vector<Vec> sheet = sheetOf(*border, camera);
        for (std::size_t i = 0; i < sheet.size(); ++i) {
            if (glm::dot(hit->point - sheet[i], unit(sheet[(i + 1) % sheet.size()] - sheet[i])) < 0) {
                return std::nullopt;
            }
        }
    }
    return camera.flat ? Vec(hit->point.x, hit->point.y, 0) : hit->point;
}

std::optional<Pick> pick(const Shape& shape, const Projection& projection, const Line<double>& sight,
                         Pixel pixel) {
    const Geometry geometry = displayed(shape.geometry, projection.camera());
    const ShapeKind kind = kindOf(geometry);
    std::optional<Vec> point =
        isPoint(kind) || isLinear(kind) ? std::nullopt : surfaceUnder(geometry, projection, sight);
    point = point ? point : nearestVertex(geometry, projection, pixel).point;
    point = point ? point : nearestOnEdge(geometry, projection, pixel).point;
    if (!point) {
        return std::nullopt;
    }
    const int rank = isPoint(kind) ? 0 : (isLinear(kind) ? 1 : (hasEquation(kind) ? 3 : 2));
    // In 2D nothing is in front, so the smaller shape comes first.
    const Bounds bounds = visibleBounds(geometry);
    return Pick{shape.id, *point, rank,
                projection.camera().flat ? lengthOf(bounds.max - bounds.min) : projection.toView(*point).z};
}

} // namespace

std::vector<Pick> picksAt(const Scene& scene, const Projection& projection, Pixel pixel) {
    const Line<double> sight = projection.sightAt(pixel);
    std::vector<Pick> picks;
    for (const ShapePtr& shape : scene.shapes) {
        if (mayBeNear(*shape, projection, sight)) {
            if (const auto found = pick(*shape, projection, sight, pixel)) {
                picks.push_back(*found);
            }
        }
    }
    std::ranges::sort(picks, {}, [](const Pick& p) { return std::tuple(p.rank, p.depth, p.id); });
    return picks;
}

std::optional<SnapTarget> snapTargetAt(const Scene& scene, const Selection& ignored,
                                       const Projection& projection, Pixel pixel) {
    const Line<double> sight = projection.sightAt(pixel);
    std::optional<SnapTarget> best;
    std::pair<int, double> bestScore;
    const auto offer = [&](std::pair<int, double> score, ShapeId id, const std::optional<Vec>& point,
                           std::string_view feature) {
        if (point && (!best || score < bestScore)) {
            best = SnapTarget{id, *point, feature};
            bestScore = score;
        }
    };
    for (const ShapePtr& shape : scene.shapes) {
        if (ignored.contains(shape->id) || !mayBeNear(*shape, projection, sight)) {
            continue;
        }
        const Geometry geometry = displayed(shape->geometry, projection.camera());
        const Nearest vertex = nearestVertex(
            hasEquation(kindOf(shape->geometry)) ? shape->geometry : geometry, projection, pixel);
        offer({0, vertex.pixels}, shape->id, vertex.point, "vertex");
        const Nearest edge = nearestOnEdge(geometry, projection, pixel);
        offer({1, edge.pixels}, shape->id, edge.point, "edge");
        if (const auto face =
                projection.camera().flat ? std::nullopt : surfaceUnder(geometry, projection, sight)) {
            offer({2, projection.toView(*face).z}, shape->id, face, "face");
        }
    }
    return best;
}

} // namespace graze::viewer
