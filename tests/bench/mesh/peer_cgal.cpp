#include "bench/mesh/peers.hpp"

#include <CGAL/AABB_traits.h>
#include <CGAL/AABB_tree.h>
#include <CGAL/AABB_triangle_primitive.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/IO/STL.h>

namespace graze::bench {
namespace {

using Kernel = CGAL::Epick;
using Triangles = std::vector<Kernel::Triangle_3>;

Kernel::Point_3 cgalPoint(const Vec3<float>& p) {
    return {p.x, p.y, p.z};
}

struct CgalMesh {
    Triangles triangles;
    CGAL::AABB_tree<
        CGAL::AABB_traits<Kernel, CGAL::AABB_triangle_primitive<Kernel, Triangles::const_iterator>>>
        tree;

    void build() {
        tree.insert(triangles.cbegin(), triangles.cend());
        tree.build();
    }
};

} // namespace

std::pair<RayQuery, PointQuery> cgalHitAndDistance(const test::MeshLists<float>& lists) {
    const auto mesh = std::make_shared<CgalMesh>();
    for (const auto& [a, b, c] : lists.triangles) {
        mesh->triangles.emplace_back(cgalPoint(lists.points[a]), cgalPoint(lists.points[b]),
                                     cgalPoint(lists.points[c]));
    }
    mesh->build();
    mesh->tree.accelerate_distance_queries();
    const auto hit = [mesh](const Ray<float>& ray) {
        const Kernel::Point_3 origin = cgalPoint(ray.origin);
        const Kernel::Vector_3 direction = cgalPoint(ray.direction) - CGAL::ORIGIN;
        const auto found = mesh->tree.first_intersection(Kernel::Ray_3(origin, direction));
        const auto* point = found ? boost::get<Kernel::Point_3>(&found->first) : nullptr;
        return point != nullptr ? (*point - origin) * direction / direction.squared_length() : 0;
    };
    return {hit, [mesh](const Vec3<float>& point) {
                return std::sqrt(mesh->tree.squared_distance(cgalPoint(point)));
            }};
}

std::size_t cgalOpen(const std::string& path) {
    std::vector<Kernel::Point_3> points;
    std::vector<std::array<std::size_t, 3>> faces;
    CGAL::IO::read_STL(path, points, faces);
    CgalMesh mesh;
    for (const auto& [a, b, c] : faces) {
        mesh.triangles.emplace_back(points[a], points[b], points[c]);
    }
    mesh.build();
    return mesh.tree.size();
}

} // namespace graze::bench
