// What only a page can do. Call these under `if constexpr (inBrowser)`, as no other system defines them.
#pragma once

#include "platform/files.hpp"
#include "platform/system.hpp"

#include <functional>

namespace graze::viewer {

/// Shows the browser's own picker. If files are picked, `picked` gets the one whose ending comes first in the
/// list, between two frames. The others lie beside it, as a scene may need its meshes.
void pickFile(const std::vector<std::string>& extensions, std::function<void(const Path&)> picked);

/// Without its fragment.
std::string addressOfThisPage();

} // namespace graze::viewer
