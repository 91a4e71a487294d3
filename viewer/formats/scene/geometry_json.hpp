// A shape's type, fields and pose, as a scene file has them.
#pragma once

#include "formats/scene/mesh_json.hpp"

namespace graze::viewer {

/// The keys of a shape that mean nothing in format 1, and that a file of that format may use for itself.
inline constexpr std::array<std::string_view, 1> keysSinceFormat2{"pose"};

Geometry readGeometry(ObjectReader& shape, Precision precision, int dimension, int format,
                      std::shared_ptr<const MeshFile>& file);
/// Adds them to the object.
void writeGeometry(JsonObjectWriter& object, const Geometry& geometry, Precision precision, int dimension = 3,
                   const MeshOrigin& origin = {});

} // namespace graze::viewer
