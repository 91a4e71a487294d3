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

/// What one axis of a map varies: a stored number, or the place of a whole shape along a direction.
struct PairAxis {
    PairAxis(const PairNumber& stored) : ofB(stored.ofB), number(stored) {}
    PairAxis(bool movesB, const Vec& unitDirection) : ofB(movesB), direction(unitDirection) {}

    bool ofB;
    std::optional<PairNumber> number;
    Vec direction{0};

    double of(const PairCase& pair) const;
    void set(PairCase& pair, double value) const;
    /// What follows the shape's name: ".origin.x", ".x", or " along (0.6, 0.8, 0)".
    std::string suffix() const;

    friend bool operator==(const PairAxis&, const PairAxis&) = default;
};

/// Each shape as a whole along x, y and z, unless it is a plane or half-space, and then numbersOf.
std::vector<PairAxis> axesOf(const PairCase& pair);

/// Those of a, then those of b. In 2D, only those that keep the shapes in the plane.
std::vector<PairNumber> numbersOf(const PairCase& pair);

/// "sphere: center (0, 1, 0), radius 2", with every digit that matters.
std::string numbersText(const Geometry& geometry, Precision precision, int dimension);

/// The size of the smaller shape that has one; failing that, of the pair, or of its coordinates.
double sizeOf(const PairCase& pair);

} // namespace graze::viewer
