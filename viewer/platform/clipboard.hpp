// Pictures on the system's clipboard. Text goes through the window.
#pragma once

#include <string_view>

namespace graze::viewer {

/// Throws a Failure that names what is missing. A browser may refuse later, and the page then says so.
void copyPicture(std::string_view png);

} // namespace graze::viewer
