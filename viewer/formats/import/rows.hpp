// Which numbers without names belong together, going by what stands between them.
#pragma once

#include "formats/import/quantities.hpp"

namespace graze::viewer {

/// What parts a value from the one before it, from weak to strong.
enum class Separation : std::uint8_t {
    BareComma,
    Space,
    AfterComma,
    AfterSemicolon,
    NewLine,
    BlankLine,
    NewWords
};

struct Item {
    Quantity quantity;
    Separation gap = Separation::NewWords;
};

/// Joins runs of single numbers into vectors, and rows of them into matrices.
Quantities gatherRows(std::vector<Item>& items, bool bracketed);

} // namespace graze::viewer
