// A mesh in a scene file: its points and triangles, or the file that has them.
#pragma once

#include "formats/scene/object_reader.hpp"
#include "platform/files.hpp"

namespace graze::viewer {

/// Sets `file` if the shape names one. A relative path starts from the scene's own folder.
Mesh<double> readMesh(ObjectReader& shape, Precision precision, std::shared_ptr<const MeshFile>& file);

/// Where a shape's mesh came from, and the folder in which the scene is saved. Without one, the path is
/// whole.
struct MeshOrigin {
    const MeshFile* file = nullptr;
    Path folder;
};

void writeMesh(JsonObjectWriter& object, const Mesh<double>& mesh, Precision precision,
               const MeshOrigin& origin);

} // namespace graze::viewer
