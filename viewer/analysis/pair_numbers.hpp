// The numbers of a pair, one at a time: what maps vary and hunts shrink.
#pragma once

#include "analysis/pair_case.hpp"

namespace graze::viewer {

struct PairNumber {
    bool ofB = false;
    const Field* field = nullptr;
    int index = 0;

    double& in(PairCase& pair) const { return field->component(ofB ? pair.b : pair.a, index); }
    double of(const PairCase& pair) const { return field->get(ofB ? pair.b : pair.a, index); }
    /// "origin.x", "radius".
    std::string key() const;

    friend bool operator==(const PairNumber&, const PairNumber&) = default;
};

/// Those of a, then those of b. In 2D, only those that keep the shapes in the plane.
std::vector<PairNumber> numbersOf(const PairCase& pair);

/// "sphere: center (0, 1, 0), radius 2", with every digit that matters.
std::string numbersText(const Geometry& geometry, Precision precision, int dimension);

} // namespace graze::viewer
