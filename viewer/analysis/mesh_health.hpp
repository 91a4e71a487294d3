// What is wrong with a mesh, and how its surface bends. Points in one place count as one, and every test is
// exact.
#pragma once

#include "platform/job.hpp"
#include "scene/geometry.hpp"

namespace graze::viewer {

enum class MeshFlaw : std::uint8_t {
    OpenEdge,        ///< It has one triangle.
    NonManifoldEdge, ///< It has more than two.
    Flipped,         ///< Of the two ways in which joined triangles wind, it has the rarer.
    Collapsed,       ///< It has no area.
    Crossing,        ///< It meets another triangle in more than their common corners and side.
};

inline constexpr std::array allMeshFlaws{MeshFlaw::OpenEdge, MeshFlaw::NonManifoldEdge, MeshFlaw::Flipped,
                                         MeshFlaw::Collapsed, MeshFlaw::Crossing};

/// Seen from the side on which the triangles wind counterclockwise.
enum class Bend : std::uint8_t { Convex, Flat, Concave };

struct MeshHealth {
    /// The indices of a triangle's points. For an edge the last is repeated.
    using Places = std::vector<Mesh<double>::Indices>;

    std::array<Places, allMeshFlaws.size()> flaws;
    std::array<Places, 3> bends; ///< The edges between two triangles that wind alike.

    const Places& operator[](MeshFlaw flaw) const { return flaws[static_cast<std::size_t>(flaw)]; }
    const Places& operator[](Bend bend) const { return bends[static_cast<std::size_t>(bend)]; }
};

/// The mesh must be valid, but for being open.
MeshHealth healthOf(const Mesh<double>& mesh, Progress& progress);

/// "3 open edges".
std::string flawPhrase(MeshFlaw flaw, std::size_t count);

} // namespace graze::viewer
