#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace graze::viewer {

/// Rows from the top, four bytes a pixel.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

std::string encodePng(const Image& image);

struct GreyImage {
    std::size_t width = 0;
    std::vector<std::uint16_t> levels; ///< Rows from the top.
};

/// Throws a Failure unless it is a PNG of 16-bit greys, with no more pixels than that.
GreyImage decodeGreyPng(std::string_view bytes, std::size_t mostPixels);

} // namespace graze::viewer
