// Fits the next values of a text to one of the forms that shapes come in.
#pragma once

#include "formats/import/assign.hpp"

#include <optional>
#include <span>

namespace graze::viewer {

/// How freely values are read. The strictest rules that use them all up win.
struct MatchRules {
    bool asked = false; ///< The user gave the kinds.
    bool heedNames = true;
    std::size_t cutWidth = 0; ///< The length of the vectors that a long row may be cut into; 0 for no cuts.
};

struct ValueCursor {
    std::size_t value = 0;
    std::size_t numeral = 0;
};

/// Takes the form that explains the most names, of any kind if none is given, and moves the cursor past it.
std::optional<Filled> matchForm(std::span<const Quantity* const> values, ValueCursor& at, MatchRules rules,
                                std::optional<ShapeKind> kind);

} // namespace graze::viewer
