// What the window remembers between runs.
#pragma once

#include "platform/files.hpp"

namespace graze::viewer {

struct Settings {
    bool lightTheme = false;
    bool zUp = false;
    bool grid = true;
    bool leftOpen = true;
    bool rightOpen = true;
    double leftWidth = 260;
    double rightWidth = 360;
    std::string pageAddress; ///< Where links lead. Empty for the usual place.

    friend bool operator==(const Settings&, const Settings&) = default;
};

Path settingsFile();

/// The defaults stand in for a missing or damaged file.
Settings readSettings(std::string bytes);
Settings loadSettings(const Path& file);
/// Throws a Failure.
void saveSettings(const Path& file, const Settings& settings);

} // namespace graze::viewer
