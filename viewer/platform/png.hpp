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

} // namespace graze::viewer
