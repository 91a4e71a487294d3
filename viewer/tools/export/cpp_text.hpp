// Numbers, shapes and a user's words as C++ source. The words can only ever be names and strings.
#pragma once

#include "scene/geometry.hpp"

#include <set>

namespace graze::viewer {

/// A literal that a compiler reads back to the same bits.
std::string cppNumber(double value, Precision precision);

/// A string literal in plain ASCII.
std::string cppString(std::string_view text);

/// "graze::Ray<float>"
std::string cppType(const Geometry& geometry, Precision precision);

/// "{{0.0f, 0.0f, 1.0f}, {0.0f, 0.0f, -1.0f}}"
std::string cppInitializer(const Geometry& geometry, Precision precision);

/// The same for its motion, which it must have: "{.translation = {1.0f, 0.0f, 0.0f}}"
std::string cppMotion(const Geometry& geometry, Precision precision);

/// "halfExtents" from "half_extents". Empty if the text has no ASCII letter.
std::string camelCase(std::string_view text);

/// Names for variables, near the shapes' own but never a keyword, a common macro or taken.
class Identifiers {
public:
    /// No name will hide a word of `code`.
    explicit Identifiers(std::string_view code = {});
    /// For variables that stand beside the C library's functions.
    static Identifiers global();
    std::string make(std::string_view name, ShapeKind kind);

private:
    std::set<std::string, std::less<>> taken_;
    std::size_t numbered_ = 1;
};

} // namespace graze::viewer
