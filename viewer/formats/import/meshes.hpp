// OBJ and WKT, whose shapes need no guessing. Packaged readers of both round numbers in ways of their own.
#pragma once

#include "formats/import/tokens.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

struct Mesh {
    std::vector<Shape> shapes;
    int dimension = 3;
    std::size_t cutPolygons = 0; ///< How many had more than three corners.
};

constexpr std::size_t maxObjVertices = 4 * maxShapes;

bool isObj(std::string_view text);
/// The numbers of its vertices.
std::vector<std::string_view> objNumerals(const Source& source);
/// Faces become locked backdrop triangles, grouped by their object, or else under `group`.
Mesh readObj(const Source& source, Precision precision, const std::string& group, Progress* progress);

bool isWkt(const Tokens& tokens);
Mesh readWkt(const Source& source, const Tokens& tokens, Precision precision);

constexpr std::size_t maxConcaveCorners = 256;

/// Cuts a simple polygon into triangles that have its corners. Empty if it is concave and too large.
std::vector<Triangle<double>> triangulate(std::vector<Vec> corners);

} // namespace graze::viewer
