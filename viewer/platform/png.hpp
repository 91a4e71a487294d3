#pragma once

#include "platform/files.hpp"

#include <cstdint>
#include <vector>

namespace graze::viewer {

/// Rows from the top, four bytes a pixel.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Atomic, as writeFile is.
void writePng(const Path& path, const Image& image);

} // namespace graze::viewer
