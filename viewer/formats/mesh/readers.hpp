// One reader for each format of mesh. Every fault is a Failure that names the file.
// Packaged readers of STL and PLY round the numbers of text in ways of their own.
#pragma once

#include "formats/mesh/soup.hpp"
#include "platform/files.hpp"
#include "text/json.hpp"

namespace graze::viewer {

struct ModelPart {
    std::string name;
    Soup soup;
    std::optional<Pose<double>> pose;
};

struct Model {
    std::vector<ModelPart> parts;
    bool isFloat32 = false; ///< The file says that its coordinates are.
};

// Text is rounded once, to the precision that the file states, or else to the one that is given.

Model readStl(const std::string& name, std::string bytes, Precision precision);
Model readPly(const std::string& name, std::string bytes, Precision precision);
/// glTF or GLB, with one part for each node that has a mesh. Buffers are looked for beside the file.
Model readGltf(const Path& path, const std::string& bytes);

// A grid of heights has x along its rows, z down its columns, and y up, with one unit between samples.

Model readHeightTable(const Source& source, Precision precision);
Model readHeightPicture(const std::string& name, std::string_view bytes);

/// The whole of a regular file.
std::string readMeshBytes(const Path& path);

} // namespace graze::viewer
