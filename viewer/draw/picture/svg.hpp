// A picture as SVG 1.1: paths and text, with no filters, masks, scripts or embedded images.
#pragma once

#include "draw/picture/picture.hpp"

#include <string>

namespace graze::viewer {

constexpr std::size_t maxSvgMeshFaces = 200'000;

/// Those of the fonts that the SVG names.
double svgLetterWidth(std::string_view text, Lettering lettering);

/// Of a picture in Medium::Paths. `density` is how many of the file's pixels make one of the picture's.
/// Throws a Failure if too many triangles of meshes are in view.
std::string svgOf(const Picture& picture, std::string_view title, double density = 1);

} // namespace graze::viewer
