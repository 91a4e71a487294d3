// A shape's type, fields, pose and motion, as a scene file has them.
#pragma once

#include "formats/scene/mesh_json.hpp"

namespace graze::viewer {

/// A shape that `hasRule` may leave its fields out.
Geometry readGeometry(ObjectReader& shape, Precision precision, int dimension, int format,
                      std::shared_ptr<const MeshFile>& file, bool hasRule = false);
/// Adds them to the object.
void writeGeometry(JsonObjectWriter& object, const Geometry& geometry, Precision precision, int dimension = 3,
                   const MeshOrigin& origin = {});

} // namespace graze::viewer
