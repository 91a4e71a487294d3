#include "gl/renderer.hpp"

#include "gl/opengl.hpp"

#include <glm/common.hpp>

#include <set>

namespace graze::viewer {
namespace {

constexpr std::array<const char*, 4> surfaceDefines{"SPHERE", "CAPSULE", "BOX", "SHEET"};
constexpr GLuint mostAttributes = 8;

void clearTo(const Color& color) {
    glClearBufferfv(GL_COLOR, 0, &color.r);
}

void setVolume(const Program& program, const std::string& name, const Volume& volume) {
    program.set((name + ".center").c_str(), volume.center);
    program.set((name + ".axes").c_str(), volume.axes);
    program.set((name + ".size").c_str(), volume.size);
}

} // namespace

Renderer::Renderer() {
    glGenVertexArrays(1, &vertexArray_);
    glGenBuffers(1, &buffer_);
}

Renderer::~Renderer() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertexArray_);
}

const Program& Renderer::use(const std::string& name, const std::string& defines, const DrawList& list) {
    const Program& program = programs_.try_emplace(name + ' ' + defines, name, defines).first->second;
    program.use();
    program.set("uSize", glm::vec2(list.size));
    program.set("uFocal", static_cast<float>(list.focal));
    program.set("uDensity", static_cast<float>(density_));
    program.set("uParallel", list.parallel);
    program.set("uFlat", list.flat);
    return program;
}

/// An item is nothing but floats, which the attributes take in order.
template <class Item>
void Renderer::upload(const std::vector<Item>& items, std::initializer_list<int> attributeSizes,
                      bool instanced) {
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                 GL_STREAM_DRAW);
    GLuint location = 0;
    std::size_t offset = 0;
    for (const int size : attributeSizes) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const auto* start = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, sizeof(Item), start);
        glVertexAttribDivisor(location++, instanced ? 1 : 0);
        offset += static_cast<std::size_t>(size) * sizeof(float);
    }
    while (location < mostAttributes) {
        glDisableVertexAttribArray(location++);
    }
}

void Renderer::drawStrokes(const DrawList& list, Layer layer) {
    const std::vector<Stroke>& strokes = list.strokes[static_cast<std::size_t>(layer)];
    if (!strokes.empty()) {
        use("stroke", layer == Layer::Scene && list.fadeHidden ? "FADE_HIDDEN" : "", list)
            .set("uViewport", glm::vec4(viewport_));
        upload(strokes, {4, 4, 4, 4, 2}, true);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(strokes.size()));
    }
}

void Renderer::drawFaces(const DrawList& list, Layer layer, const std::string& defines) {
    const std::vector<FaceVertex>& vertices = list.faces[static_cast<std::size_t>(layer)];
    if (!vertices.empty()) {
        use("face", defines, list);
        upload(vertices, {3, 4}, false);
        glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
    }
}

void Renderer::drawSolids(const DrawList& list, const std::string& defines) {
    for (std::size_t kind = list.solids.size(); kind-- > 0;) {
        if (!list.solids[kind].empty()) {
            use("solid", defines + ' ' + surfaceDefines[kind], list);
            upload(list.solids[kind], {4, 3, 3, 3, 3, 4, 4, 1}, true);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(list.solids[kind].size()));
        }
    }
}

void Renderer::drawMeshes(const DrawList& list, const std::string& defines) {
    for (const auto& [mesh, axes, offset, color] : list.meshes) {
        const Program& program = use("mesh", defines, list);
        program.set("uAxes", axes);
        program.set("uOffset", offset);
        program.set("uColor", color);
        program.set("uBackground", list.background);
        MeshBuffers& buffers = meshes_.try_emplace(&dataOf(mesh), mesh).first->second;
        defines == "WIRE" ? buffers.drawEdges() : buffers.drawTriangles();
    }
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
}

/// Only meshes use the view's depth buffer.
void Renderer::drawOpaque(const DrawList& list) {
    std::set<const void*> inUse;
    for (const MeshInstance& instance : list.meshes) {
        inUse.insert(&dataOf(instance.mesh));
    }
    std::erase_if(meshes_, [&](const auto& entry) { return !inUse.contains(entry.first); });
    if (list.meshes.empty()) {
        return;
    }
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    if (list.wireframe) {
        drawMeshes(list, "WIRE");
        glEnable(GL_POLYGON_OFFSET_FILL); // Each face lies just behind its own edges.
        glPolygonOffset(1, 1);
    }
    drawMeshes(list, "");
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_BLEND);
    glDisable(GL_DEPTH_TEST);
}

void Renderer::drawPatches(const DrawList& list) {
    upload(std::vector<float>(), {}, false);
    for (const SharedPatch& patch : list.patches) {
        const Program& program = use("shared", surfaceDefines[static_cast<std::size_t>(patch.kind)], list);
        program.set("uRectangle", patch.rectangle);
        setVolume(program, "uSurface", patch.surface);
        setVolume(program, "uInside", patch.inside);
        program.set("uBorders", patch.borders);
        program.set("uColor", list.sharedColor);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

/// Surfaces are translucent and drawn in no order, so what hides a line is found in a pass of its own.
/// Half the resolution is enough for that.
void Renderer::findNearestSurfaces(const DrawList& list) {
    const glm::ivec2 size = glm::max(glm::ivec2(list.size / 2.0), 1);
    if (!nearest_ || nearest_->size() != size) {
        nearest_.emplace(size, Framebuffer::Content::Depths);
    }
    const Framebuffer::Binding binding(*nearest_);
    glBindTexture(GL_TEXTURE_2D, 0);
    glViewport(0, 0, size.x, size.y);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    drawFaces(list, Layer::Scene, "DEPTH");
    drawSolids(list, "DEPTH");
    drawMeshes(list, "DEPTH");
    glDisable(GL_DEPTH_TEST);
    glBindTexture(GL_TEXTURE_2D, nearest_->texture());
}

void Renderer::draw(const DrawList& list, const Placement& placement) {
    density_ = placement.density;
    const glm::ivec2 corner(glm::round(placement.topLeft * density_));
    const glm::ivec2 size(glm::round(list.size * density_));
    viewport_ = {corner.x, placement.framebufferSize.y - corner.y - size.y, size.x, size.y};
    glBindVertexArray(vertexArray_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    if (list.fadeHidden) {
        findNearestSurfaces(list);
    }
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    clearTo(placement.surround);
    glViewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
    glScissor(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
    glEnable(GL_SCISSOR_TEST);
    clearTo(list.background);
    glDisable(GL_SCISSOR_TEST);

    drawFaces(list, Layer::Back);
    drawStrokes(list, Layer::Back);
    drawOpaque(list);
    drawFaces(list, Layer::Scene);
    drawSolids(list);
    drawPatches(list);
    drawStrokes(list, Layer::Scene);
    drawFaces(list, Layer::Front);
    drawStrokes(list, Layer::Front);
}

} // namespace graze::viewer
