#include "draw/feature_outline.hpp"

#include "draw/facets.hpp"

#include <graze/kernels/planar_hull.hpp>

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

/// A feature names three points of a face, which may have more.
std::vector<Vec> cornersOnHull(const Feature& feature, const std::vector<Vec>& points) {
    std::vector<Vec> corners;
    for (const std::size_t number : feature.points) {
        if (number > 0) {
            corners.push_back(points[number - 1]);
        }
    }
    if (corners.size() < 3) {
        return corners;
    }
    const Vec normal = unit(glm::cross(unit(corners[1] - corners[0]), unit(corners[2] - corners[0])));
    std::vector<detail::Vector<double>> level;
    for (const Vec& point : points) {
        if (std::abs(glm::dot(normal, unit(point - corners[0]))) < 1e-12) {
            level.push_back({point.x, point.y, point.z});
        }
    }
    corners.clear();
    for (const auto& [x, y, z] : detail::planarHull(level, false)) {
        corners.emplace_back(x, y, z);
    }
    return corners;
}

/// The flat end that the point is on, or the straight line through it along the side.
std::vector<Vec> cornersOnCurved(const Feature& feature, const CurvedSolid& solid, const Vec& point) {
    const Vec local = glm::inverse(solid.axes) * (point - solid.center);
    const auto widestAt = [&](double along) {
        return std::ranges::max(solid.profile, {},
                                [&](const Ring& ring) { return ring.along == along ? ring.radius : -1; });
    };
    if (feature.kind == FeatureKind::Side && isFinite(local)) {
        const auto end = [&](double along) {
            return solid.center +
                   solid.axes * (Vec(along, 0, 0) + unit({0, local.y, local.z}) * widestAt(along).radius);
        };
        return {end(-1), end(1)};
    }
    const bool atEnd =
        isFinite(local) && (feature.kind == FeatureKind::Rim || feature.kind == FeatureKind::Face);
    return atEnd ? ringPoints(solid, widestAt(local.x < 0 ? -1 : 1), 96) : std::vector<Vec>();
}

} // namespace

std::vector<Vec> cornersOf(const Feature& feature, const Geometry& geometry, const Vec& point) {
    if (meshOf(geometry) != nullptr) {
        return feature.triangle == 0 ? std::vector<Vec>()
                                     : cornersOf(feature, triangleOf(geometry, feature.triangle - 1), point);
    }
    if (isCurved(kindOf(geometry))) {
        return cornersOnCurved(feature, std::get<CurvedSolid>(outlineOf(geometry)), point);
    }
    const std::vector<Vec> vertices = verticesOf(geometry);
    if (pointListOf(geometry) != nullptr) {
        return cornersOnHull(feature, vertices);
    }
    std::vector<Vec> corners;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        bool spans =
            feature.corners == 0 ? feature.kind == FeatureKind::Face : (feature.corners >> i & 1U) != 0;
        if (isBox(kindOf(geometry))) {
            spans = feature.kind != FeatureKind::Interior;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                spans = spans && feature.sides[axis] != ((i >> axis & 1U) != 0 ? -1 : 1);
            }
        }
        if (spans) {
            corners.push_back(vertices[i]);
        }
    }
    if (corners.size() == 4) {
        std::swap(corners[2], corners[3]);
    }
    return corners;
}

} // namespace graze::viewer
