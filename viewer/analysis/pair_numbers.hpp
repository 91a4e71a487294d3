// The numbers of a pair, one at a time: what maps vary and hunts shrink.
#pragma once

#include "analysis/pair_report.hpp"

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

/// Larger by a factor about the pivot. Directions and normals keep their lengths.
Geometry resized(Geometry geometry, const Vec& pivot, double factor);

/// The sine of the angle between two straight or flat shapes. Empty for others, and for collapsed ones.
std::optional<double> sineBetween(const PairCase& pair);

/// Bit for bit, the tolerance aside.
bool sameCase(const PairCase& a, const PairCase& b);

/// Both shapes in the pair's precision, or nothing if one is then invalid.
std::optional<PairCase> stored(PairCase pair);

} // namespace graze::viewer
