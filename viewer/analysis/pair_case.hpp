// Two shapes taken out of their scene, as subjects, maps and hunts pass them around.
#pragma once

#include "scene/scene.hpp"

namespace graze::viewer {

/// Everything that the answers for a pair depend on.
struct PairCase {
    Geometry a;
    Geometry b;
    Precision precision = Precision::Float64;
    int dimension = 3;
    double tolerance = 0;
    std::optional<double> accuracy;
    EngineConventions conventions = {};
};

PairCase pairCase(const Scene& scene, const Shape& a, const Shape& b, double tolerance = 0);

/// Of the query's two shapes.
PairCase pairCase(const Scene& scene, const Query& query);

inline bool moves(const PairCase& pair) {
    return pair.a.motion || pair.b.motion;
}

/// At rest, where their motions have taken them at t.
PairCase pairAt(PairCase pair, double t);

bool isValid(const PairCase& pair);
bool hasMesh(const PairCase& pair);

/// Whether its exact answers may take longer than a frame.
bool isLarge(const PairCase& pair);

double largestCoordinate(const PairCase& pair);

/// The sine of the angle between two straight or flat shapes. Empty for others, and for collapsed ones.
std::optional<double> sineBetween(const PairCase& pair);

/// Bit for bit, the tolerance aside.
bool sameCase(const PairCase& a, const PairCase& b);

/// Both shapes in the pair's precision, or nothing if one is then invalid.
std::optional<PairCase> stored(PairCase pair);

} // namespace graze::viewer
