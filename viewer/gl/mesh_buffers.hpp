#pragma once

#include "scene/geometry.hpp"

namespace graze::viewer {

/// A mesh's points and triangles on the GPU.
class MeshBuffers {
public:
    explicit MeshBuffers(const Mesh<double>& mesh);
    MeshBuffers(const MeshBuffers&) = delete;
    MeshBuffers& operator=(const MeshBuffers&) = delete;
    ~MeshBuffers();

    /// Both leave their own vertex array bound.
    void drawTriangles() const;
    void drawEdges();

private:
    Mesh<double> mesh_; ///< It is kept, so that no other can take its address.
    unsigned vertexArray_ = 0;
    std::array<unsigned, 3> buffers_{}; ///< Points, triangles and edges.
    std::size_t edgeCount_ = 0;
};

} // namespace graze::viewer
