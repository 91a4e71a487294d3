// How a mesh's triangles are joined. Points in one place count as one, as files often repeat them.
#pragma once

#include <graze/mesh/tree.hpp>

#include <utility>

namespace graze::detail {

/// For each point, the least index of a point in the same place. The points must not be NaN.
template <class T>
std::vector<std::uint32_t> weldedIndices(std::span<const Triple<T>> points) {
    std::vector<std::pair<Triple<T>, std::uint32_t>> sorted(points.size());
    for (std::uint32_t i = 0; i < points.size(); ++i) {
        sorted[i] = {points[i], i};
    }
    std::ranges::sort(sorted);
    std::vector<std::uint32_t> welded(points.size());
    for (std::size_t i = 0, first = 0; i < sorted.size(); ++i) {
        first = sorted[i].first == sorted[first].first ? first : i;
        welded[sorted[i].second] = sorted[first].second;
    }
    return welded;
}

/// One side of one triangle, between welded points.
struct HalfEdge {
    std::uint32_t low;
    std::uint32_t high;
    std::uint32_t triangle;
    bool rises; ///< The triangle goes from low to high.
};

/// Calls visit with the sides that make up each edge. A side of no length is no edge.
template <class Visit>
void forEachEdge(std::span<const Triple<std::uint32_t>> triangles, std::span<const std::uint32_t> welded,
                 const Visit& visit) {
    std::vector<HalfEdge> sides;
    sides.reserve(3 * triangles.size());
    for (std::uint32_t i = 0; i < triangles.size(); ++i) {
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t from = welded[triangles[i][k]];
            const std::uint32_t to = welded[triangles[i][(k + 1) % 3]];
            if (from != to) {
                sides.push_back({(std::min)(from, to), (std::max)(from, to), i, from < to});
            }
        }
    }
    const auto keyOf = [](const HalfEdge& side) { return std::uint64_t{side.low} << 32U | side.high; };
    std::ranges::sort(sides, {}, keyOf);
    for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
        while (end < sides.size() && keyOf(sides[end]) == keyOf(sides[first])) {
            ++end;
        }
        visit(std::span<const HalfEdge>(sides).subspan(first, end - first));
    }
}

/// One point of each connected part.
inline std::vector<std::uint32_t> seedsOf(std::span<const Triple<std::uint32_t>> triangles,
                                          std::span<const std::uint32_t> welded) {
    std::vector<std::uint32_t> parents(welded.begin(), welded.end());
    const auto rootOf = [&](std::uint32_t point) {
        while (parents[point] != point) {
            point = parents[point] = parents[parents[point]];
        }
        return point;
    };
    for (const auto& [a, b, c] : triangles) {
        const std::uint32_t root = rootOf(a);
        parents[rootOf(b)] = root;
        parents[rootOf(c)] = root;
    }
    std::vector<std::uint32_t> seeds;
    std::vector<bool> seen(welded.size());
    for (const Triple<std::uint32_t>& triangle : triangles) {
        if (const std::uint32_t root = rootOf(triangle[0]); !seen[root]) {
            seen[root] = true;
            seeds.push_back(triangle[0]);
        }
    }
    return seeds;
}

} // namespace graze::detail
