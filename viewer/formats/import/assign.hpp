// Assigns values to shapes. A named value goes where its name says, and the others fill what is left of
// a form in order.
#pragma once

#include "formats/import/quantities.hpp"

namespace graze::viewer {

/// The values of one shape, each with the meaning that it was taken in.
struct Filled {
    ShapeKind kind = ShapeKind::Point;
    Quantities parts;

    const Quantity* find(Meaning meaning) const;
};

struct Assignment {
    std::vector<Filled> shapes;
    Quantities leftOut;
    bool againstNames = false; ///< The names did not fit the kinds asked for, so only the order counted.
};

/// Empty if the names do not tell.
std::optional<Assignment> assignByNames(const Quantities& values);

/// Goes round `kinds` until the values are used up. Empty if they do not come out even.
std::optional<Assignment> assignAs(const Quantities& values, std::span<const ShapeKind> kinds);

/// A value that was left out, though it may be a part of one of the shapes. Null if there is none.
/// Once the user has given the kinds, only an angle is in doubt.
const Quantity* findDoubtful(const Assignment& assignment, bool kindsGiven);

/// The single kinds and the pairs of kinds that the values would fill, for the user to pick from.
/// None for a very long text.
std::vector<std::vector<ShapeKind>> possibleKinds(const Quantities& values);

} // namespace graze::viewer
