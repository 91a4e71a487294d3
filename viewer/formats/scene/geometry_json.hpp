// A shape's type, fields, pose and motion, as a scene file has them.
#pragma once

#include "formats/scene/mesh_json.hpp"

namespace graze::viewer {

Geometry readGeometry(ObjectReader& shape, Precision precision, int dimension, int format,
                      std::shared_ptr<const MeshFile>& file);
/// Adds them to the object.
void writeGeometry(JsonObjectWriter& object, const Geometry& geometry, Precision precision, int dimension = 3,
                   const MeshOrigin& origin = {});

} // namespace graze::viewer
