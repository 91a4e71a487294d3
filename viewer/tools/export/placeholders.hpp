// The user's call, with the shapes of a test in place of {a}, {b.origin.x} and {wall}.
#pragma once

#include "scene/geometry.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace graze::viewer {

/// A shape as exported code declares it.
struct Variable {
    std::string name;
    Geometry geometry;

    /// The variable that holds its motion. No other name has an underscore before a letter.
    std::string motionName() const { return name + "_motion"; }
};

/// The C++ for "", "origin", "origin.x" or "motion.translation". Throws a Failure for a field that it lacks.
std::string memberOf(const Variable& variable, std::string_view path);

/// Calls replace(name, path) for each placeholder. Other braces stay as they are, so Vec3{{a.origin.x}, 0, 0}
/// works. Throws a Failure for a lone word in braces that is none of the names.
std::string withPlaceholders(std::string_view call, std::span<const std::string_view> names,
                             const std::function<std::string(std::string_view, std::string_view)>& replace);

} // namespace graze::viewer
