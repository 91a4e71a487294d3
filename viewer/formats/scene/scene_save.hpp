#pragma once

#include "platform/files.hpp"
#include "scene/scene.hpp"

namespace graze::viewer {

/// Throws a Failure, and leaves the file as it was, if it cannot be written or could not be opened again.
void saveScene(const Path& path, const Scene& scene);

} // namespace graze::viewer
