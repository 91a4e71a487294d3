// Pasted text that is in Graze's own format.
#pragma once

#include "formats/import/import.hpp"

#include <optional>

namespace graze::viewer {

/// A scene, the first of a list of frames, or shapes cut out of a scene. Empty for any other text.
std::optional<Imported> readOwnFormat(const Source& source, const ImportOptions& options, Progress* progress);

} // namespace graze::viewer
