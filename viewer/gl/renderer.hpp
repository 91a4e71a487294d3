// Turns a DrawList into pixels. Labels are left to the panels, which have the fonts.
#pragma once

#include "draw/draw_list.hpp"
#include "gl/framebuffer.hpp"
#include "gl/mesh_buffers.hpp"
#include "gl/program.hpp"

#include <map>
#include <optional>

namespace graze::viewer {

/// Where in the current framebuffer a list goes.
struct Placement {
    glm::ivec2 framebufferSize;
    Pixel topLeft{0};   ///< In logical pixels.
    double density = 1; ///< Real pixels per logical one.
    Color surround;     ///< Fills the rest of the framebuffer.
};

/// Needs a current OpenGL context for as long as it lives.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const DrawList& list, const Placement& placement);

private:
    /// Compiles it on first use, makes it current and tells it the view.
    const Program& use(const std::string& name, const std::string& defines, const DrawList& list);
    template <class Item>
    void upload(const std::vector<Item>& items, std::initializer_list<int> attributeSizes, bool instanced);

    void drawStrokes(const DrawList& list, Layer layer);
    void drawFaces(const DrawList& list, Layer layer, const std::string& defines = "");
    void drawSolids(const DrawList& list, const std::string& defines = "");
    void drawMeshes(const DrawList& list, const std::string& defines);
    void drawOpaque(const DrawList& list);
    void drawPatches(const DrawList& list);
    void findNearestSurfaces(const DrawList& list);

    std::map<std::string, Program> programs_;
    std::map<const void*, MeshBuffers> meshes_; ///< By the address of their data.
    std::optional<Framebuffer> nearest_;
    unsigned vertexArray_ = 0;
    unsigned buffer_ = 0;
    glm::ivec4 viewport_{0};
    double density_ = 1;
};

} // namespace graze::viewer
