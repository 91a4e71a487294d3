// What other libraries answer for a mesh. Each function builds what it needs, and returns the query.
#pragma once

#include "core/support/meshes.hpp"

#include <functional>

namespace graze::bench {

/// The first t, or 0 on a miss.
using RayQuery = std::function<double(const Ray<float>&)>;
using PointQuery = std::function<double(const Vec3<float>&)>;
/// Between the mesh and a posed copy of it.
using PoseQuery = std::function<double(const Pose<double>&)>;

RayQuery embreeHit(const test::MeshLists<float>& lists);
std::pair<RayQuery, PointQuery> cgalHitAndDistance(const test::MeshLists<float>& lists);
/// Reads a binary STL file and builds a tree. Returns the count of triangles.
std::size_t cgalOpen(const std::string& path);
std::pair<PoseQuery, PoseQuery> fclDistanceAndVerdict(const test::MeshLists<float>& lists);

} // namespace graze::bench
