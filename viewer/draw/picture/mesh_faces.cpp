#include "draw/picture/mesh_faces.hpp"

#include "scene/vectors.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

bool reachesScreen(const DrawList& list, const std::vector<Vec>& corners) {
    Bounds bounds;
    for (const Vec& corner : corners) {
        bounds.include(Vec(list.toPixel(corner), 0));
    }
    return corners.size() > 2 && isFinite(bounds.min) && isFinite(bounds.max) &&
           bounds.overlaps({Vec(0), Vec(list.size, 0)});
}

} // namespace

// The shading is that of shaders/mesh.frag.
void forEachMeshFace(const DrawList& list, const std::function<void(const MeshFace&)>& visit) {
    constexpr double nearestDepth = 0.004;
    for (const MeshInstance& instance : list.meshes) {
        const std::pair<Vec, double> cube = unitCubeOf(instance.mesh);
        const auto inView = [&](std::uint32_t point) {
            return glm::dmat3(instance.axes) * ((instance.mesh.point(point) - cube.first) / cube.second) +
                   Vec(instance.offset);
        };
        const auto mixed = [&](double share) {
            return Color(glm::vec3(glm::mix(list.background, instance.color,
                                            static_cast<float>(share) * instance.color.a)),
                         1);
        };
        for (const auto& [a, b, c] : instance.mesh.triangles()) {
            std::vector<Vec> corners{inView(a), inView(b), inView(c)};
            const Vec normal = unit(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
            const double light =
                0.7 * std::abs(glm::dot(normal, Vec(-0.45, 0.7, -0.55))) + 0.3 * std::abs(normal.z);
            corners = clipped(corners,
                              [&](const Vec& corner) { return list.parallel ? 1 : corner.z - nearestDepth; });
            if (reachesScreen(list, corners)) {
                visit({std::move(corners), mixed(0.14 + 0.66 * light * light), mixed(0.9)});
            }
        }
    }
}

} // namespace graze::viewer
