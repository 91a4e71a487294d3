#include "gl/mesh_buffers.hpp"

#include "draw/draw_list.hpp"
#include "gl/opengl.hpp"

namespace graze::viewer {

MeshBuffers::MeshBuffers(const Mesh<double>& mesh) : mesh_(mesh) {
    const auto [center, size] = unitCubeOf(mesh);
    std::vector<glm::vec3> points(mesh.pointCount());
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = (mesh.point(i) - center) / size;
    }
    // In the tree's order neighbours follow each other, and so reuse the points that were just transformed.
    std::vector<Mesh<double>::Indices> triangles(mesh.triangles().size());
    std::ranges::transform(dataOf(mesh).order, triangles.begin(),
                           [&](std::uint32_t i) { return mesh.triangles()[i]; });
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(3, buffers_.data());
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(points).size_bytes()), points.data(),
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(triangles).size_bytes()),
                 triangles.data(), GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(glm::vec3), nullptr);
}

MeshBuffers::~MeshBuffers() {
    glDeleteBuffers(3, buffers_.data());
    glDeleteVertexArrays(1, &vertexArray_);
}

void MeshBuffers::drawTriangles() const {
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * mesh_.triangles().size()), GL_UNSIGNED_INT,
                   nullptr);
}

/// WebGL cannot draw triangles as lines. The list is made only when it is wanted.
void MeshBuffers::drawEdges() {
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[2]);
    if (edgeCount_ == 0) {
        std::vector<std::uint32_t> ends;
        for (const std::uint32_t i : dataOf(mesh_).order) {
            const auto& corners = mesh_.triangles()[i];
            ends.insert(ends.end(), {corners[0], corners[1], corners[1], corners[2], corners[2], corners[0]});
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(ends).size_bytes()),
                     ends.data(), GL_STATIC_DRAW);
        edgeCount_ = ends.size() / 2;
    }
    glDrawElements(GL_LINES, static_cast<GLsizei>(2 * edgeCount_), GL_UNSIGNED_INT, nullptr);
}

} // namespace graze::viewer
