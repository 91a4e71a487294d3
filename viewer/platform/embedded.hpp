// The shaders, assets and fonts that are compiled into the program.
#pragma once

#include <span>
#include <string_view>

namespace graze::viewer {

struct EmbeddedFile {
    std::string_view name;
    std::string_view content;
};

/// Named by their path in the repository, such as "shaders/stroke.vert".
std::span<const EmbeddedFile> embeddedAssets();

/// Named by their file name.
std::span<const EmbeddedFile> embeddedFonts();

/// The content of an asset or font that is known to exist.
std::string_view embeddedFile(std::string_view name);

} // namespace graze::viewer
