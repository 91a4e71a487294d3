// Points and triangles as a file's reader collects them.
#pragma once

#include "scene/geometry.hpp"

#include <string>

namespace graze::viewer {

constexpr std::size_t maxMeshTriangles = 10'000'000;
constexpr std::size_t maxMeshPoints = 3 * maxMeshTriangles;
constexpr std::size_t maxConcaveCorners = 256;

struct Soup {
    std::vector<Vec> points;
    std::vector<Mesh<double>::Indices> triangles;

    /// Cuts a polygon into triangles. Returns why it cannot, or nothing.
    [[nodiscard]] std::string addFace(std::span<const std::uint32_t> corners);
};

/// Throws a Failure if a file claims more than the limit.
void requireAtMost(std::string_view file, std::uint64_t count, std::size_t limit, std::string_view things);

/// Cuts a simple polygon into triangles that have its corners. Empty if it is concave and too large.
std::vector<Triangle<double>> triangulate(std::vector<Vec> corners);

} // namespace graze::viewer
