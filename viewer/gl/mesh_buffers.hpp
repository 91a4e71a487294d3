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

    /// It leaves its own vertex array bound.
    void draw() const;

private:
    Mesh<double> mesh_; ///< It is kept, so that no other can take its address.
    unsigned vertexArray_ = 0;
    std::array<unsigned, 2> buffers_{};
};

} // namespace graze::viewer
