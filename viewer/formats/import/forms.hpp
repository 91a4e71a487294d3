// The ways in which programs keep a shape: a box as min and max, or as a centre and sizes.
#pragma once

#include "formats/import/vocabulary.hpp"

namespace graze::viewer {

struct Form {
    enum class Use : std::uint8_t {
        Always,
        IfNamed, ///< Too unusual to assume of values without names.
        IfAsked, ///< By its names alone it would be another kind.
    };

    ShapeKind kind;
    std::vector<Meaning> slots;
    Use use = Use::Always;
};

/// Of two forms that fit equally well, the earlier wins. Any may be followed by a named pose.
const std::vector<Form>& forms();

} // namespace graze::viewer
