// Meshes from files of any format, as a scene of their own or as the `file` of a shape.
#pragma once

#include "formats/mesh/readers.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

constexpr std::size_t maxMeshFileBytes = std::size_t{1} << 30;

/// The endings of the files that hold only meshes. A table of heights is not known by its name.
inline constexpr std::array meshEndings{".obj", ".stl", ".ply", ".gltf", ".glb", ".png"};

bool namesMesh(const Path& path);

/// By the ending of its name. Any other text is OBJ or a table of heights.
Model readModel(const Path& path, std::string bytes, Precision precision);

/// One shape for each part. A file with only points gives their hull. The shapes refer to the file.
Scene openMeshFile(const Path& path, std::optional<Precision> precision = std::nullopt);
/// The same with the points in the scene itself.
Scene sceneOfModel(const Path& path, Model model, Precision precision);

/// Without a part, all of the file's are placed and joined. If it cannot be read, the mesh is invalid and
/// says why.
std::shared_ptr<const MeshFile> loadMeshFile(const Path& path, std::optional<std::size_t> part,
                                             Precision precision);

} // namespace graze::viewer
