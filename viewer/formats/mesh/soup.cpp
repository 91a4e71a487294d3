#include "formats/mesh/soup.hpp"

#include "platform/failure.hpp"

#include <fmt/format.h>

#include <bit>
#include <map>

namespace graze::viewer {

std::string Soup::addFace(std::span<const std::uint32_t> corners) {
    if (corners.size() < 3) {
        return "a face needs at least 3 vertices";
    }
    if (triangles.size() + corners.size() - 2 > maxMeshTriangles) {
        return fmt::format("the mesh has more triangles than the limit of {}", maxMeshTriangles);
    }
    if (const std::uint32_t last = std::ranges::max(corners); last >= points.size()) {
        return fmt::format("a face uses vertex {}, but there are only {}, numbered from 0", last,
                           points.size());
    }
    if (corners.size() == 3) {
        triangles.push_back({corners[0], corners[1], corners[2]});
        return "";
    }
    using Bits = std::array<std::uint64_t, 3>;
    const auto bitsOf = [](const Vec& point) {
        return std::bit_cast<Bits>(std::array{point.x, point.y, point.z});
    };
    std::map<Bits, std::uint32_t> indices;
    std::vector<Vec> polygon;
    for (const std::uint32_t corner : corners) {
        polygon.push_back(points[corner]);
        indices.emplace(bitsOf(points[corner]), corner);
    }
    const std::vector<Triangle<double>> pieces = triangulate(std::move(polygon));
    for (const auto& [a, b, c] : pieces) {
        triangles.push_back({indices.at(bitsOf(a)), indices.at(bitsOf(b)), indices.at(bitsOf(c))});
    }
    return pieces.empty()
               ? fmt::format("this face is concave and has more than {} corners; export it as triangles",
                             maxConcaveCorners)
               : "";
}

void requireAtMost(std::string_view file, std::uint64_t count, std::size_t limit, std::string_view things) {
    if (count > limit) {
        throw Failure(fmt::format("{}: it has {} {}, and the limit is {}", file, count, things, limit));
    }
}

} // namespace graze::viewer
