// The triangles of a DrawList's meshes, for a picture that the GPU does not draw.
#pragma once

#include "draw/draw_list.hpp"

#include <functional>
#include <vector>

namespace graze::viewer {

struct MeshFace {
    std::vector<Vec> corners; ///< In view space, and cut to what is ahead of the eye.
    Color color;              ///< Shaded and opaque.
    Color wireColor;
};

/// Leaves out those that are off screen.
void forEachMeshFace(const DrawList& list, const std::function<void(const MeshFace&)>& visit);

} // namespace graze::viewer
