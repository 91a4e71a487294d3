#pragma once

#include "analysis/mesh_health.hpp"
#include "analysis/pair_report.hpp"
#include "draw/paint_shapes.hpp"

namespace graze::viewer {

void paintMesh(Canvas& canvas, const MeshSurface& surface, const ShapeStyle& style);

/// The triangles that are met, and what each shares with the other shape.
void paintMeshContacts(Canvas& canvas, const PairReport& report);

/// Edges or triangles of a mesh, up to a limit.
void paintMeshPlaces(Canvas& canvas, const MeshSurface& surface, const MeshHealth::Places& places,
                     const Pen& pen);

} // namespace graze::viewer
