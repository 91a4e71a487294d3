// Bytes to the letters of a link and back: zlib, whose checksum shows any damage, and then base64url.
#pragma once

#include <string>
#include <string_view>

namespace graze::viewer {

std::string packed(std::string_view bytes);

/// Throws a Failure for damaged letters, and as soon as they give more than `mostBytes`.
std::string unpacked(std::string_view letters, std::size_t mostBytes);

} // namespace graze::viewer
