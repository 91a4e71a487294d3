// OBJ and WKT, whose shapes need no guessing. Packaged readers of both round numbers in ways of their own.
#pragma once

#include "formats/import/tokens.hpp"
#include "formats/mesh/soup.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

struct LooseShapes {
    std::vector<Shape> shapes;
    int dimension = 3;
    std::size_t cutPolygons = 0; ///< How many had more than three corners.
};

/// Whether a polygon crosses itself, so that the triangles that it was cut into cover something else.
bool crossesItself(std::span<const Vec> corners, std::span<const Triangle<double>> pieces);

constexpr std::size_t maxObjVertices = 4 * maxShapes;

bool isObj(std::string_view text);
/// The numbers of its vertices.
std::vector<std::string_view> objNumerals(const Source& source);
/// Faces become locked backdrop triangles, grouped by their object, or else under `group`.
LooseShapes readObj(const Source& source, Precision precision, const std::string& group, Progress* progress);

/// The same file as one mesh, without its lines and points. Returns whether it has any of those.
bool readObj(const Source& source, Precision precision, Soup& soup, Progress* progress);

bool isWkt(const Tokens& tokens);
LooseShapes readWkt(const Source& source, const Tokens& tokens, Precision precision);

} // namespace graze::viewer
