// Meshes of any fineness, for tests and benchmarks.
#pragma once

#include <graze/convex_shapes.hpp>

#include <cmath>
#include <numbers>

namespace graze::test {

template <class T>
struct MeshLists {
    std::vector<Vec3<T>> points;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    Mesh<T> mesh(bool solid = false) const { return {points, triangles, solid}; }
};

/// A closed, bumpy ring about the y axis, with 2·steps² triangles. It is about 1 thick, and its middle circle
/// has the radius 2. Its coordinates are floats.
template <class T>
MeshLists<T> bumpyRing(std::uint32_t steps) {
    MeshLists<T> lists;
    const auto index = [&](std::uint32_t i, std::uint32_t j) { return i % steps * steps + j % steps; };
    for (std::uint32_t i = 0; i < steps; ++i) {
        for (std::uint32_t j = 0; j < steps; ++j) {
            const double around = 2 * std::numbers::pi * i / steps;
            const double across = 2 * std::numbers::pi * j / steps;
            const double radius = 0.6 + 0.08 * std::sin(7 * around) * std::cos(3 * across);
            const double reach = 2 + radius * std::cos(across);
            lists.points.emplace_back(
                Vec3<float>(reach * std::cos(around), radius * std::sin(across), reach * std::sin(around)));
            lists.triangles.push_back({index(i, j), index(i, j + 1), index(i + 1, j + 1)});
            lists.triangles.push_back({index(i, j), index(i + 1, j + 1), index(i + 1, j)});
        }
    }
    return lists;
}

/// The cube from `low` to `high` on each axis, wound counterclockwise from outside.
template <class T>
MeshLists<T> cube(T low, T high) {
    MeshLists<T> lists{.triangles = {{0, 2, 3},
                                     {0, 3, 1},
                                     {4, 5, 7},
                                     {4, 7, 6},
                                     {0, 1, 5},
                                     {0, 5, 4},
                                     {2, 6, 7},
                                     {2, 7, 3},
                                     {0, 4, 6},
                                     {0, 6, 2},
                                     {1, 3, 7},
                                     {1, 7, 5}}};
    for (unsigned i = 0; i < 8; ++i) {
        lists.points.emplace_back((i & 1U) != 0 ? high : low, (i & 2U) != 0 ? high : low,
                                  (i & 4U) != 0 ? high : low);
    }
    return lists;
}

} // namespace graze::test
