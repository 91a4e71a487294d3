#pragma once

#include "platform/files.hpp"

#include <cstdlib>

namespace graze::viewer {

/// The folder that a variable names, or else the temporary one.
inline Path folderIn(const wchar_t* variable) {
    const wchar_t* value = _wgetenv(variable);
    return value != nullptr ? Path(value) : std::filesystem::temp_directory_path();
}

} // namespace graze::viewer
