// The numbers of a text, gathered into scalars, vectors and matrices by its brackets, lines and names.
#pragma once

#include "formats/import/tokens.hpp"
#include "formats/import/vocabulary.hpp"
#include "formats/scene/object_reader.hpp"

namespace graze::viewer {

struct Quantity {
    std::vector<std::string_view> numerals;
    std::string name;
    std::string_view outerName; ///< The word before its name, or the name of what it is a member of.
    std::string_view type;      ///< Whatever was written before it, types and storage included.
    std::optional<ShapeKind> kindHint;
    Meaning meaning = Meaning::Unknown;
    std::uint32_t group = 0;             ///< Values in one pair of brackets share it. 0 outside any.
    bool lettered = false;               ///< Its numbers were named, and are now in the order x, y, z, w.
    bool padded = false;                 ///< Each vector has a fourth number that means nothing.
    std::optional<Convention> layout;    ///< Of a matrix, a quaternion or a plane, if its type tells.
    std::vector<std::string_view> later; ///< Its numbers at the end of a motion, if the text has those too.

    std::size_t size() const { return numerals.size(); }
    /// Where it starts in the text.
    std::string_view piece() const { return numerals.front(); }
};

using Quantities = std::vector<Quantity>;

constexpr int maxImportDepth = 64;
/// Each bracket goes over all the values in it again.
constexpr std::size_t maxImportGathered = 2'000'000;

Quantities readQuantities(const Source& source, const Tokens& tokens, Warnings& warnings);

/// Joins neighbours that are parts of one value: x, y and z; pitch, yaw and roll; m00 to m33; the axes of a
/// basis. Drops the other names that a union gives to the same numbers.
Quantities joinComponents(const Source& source, Quantities parts, bool outermost);

/// The rows as one value, if their name, their type or their last row makes them a matrix.
std::optional<Quantity> asMatrix(std::span<const Quantity> rows, std::string_view name,
                                 std::string_view type);

/// "origin (0, 0, 5)", with the digits as they were given.
std::string describe(const Quantity& quantity);

} // namespace graze::viewer
