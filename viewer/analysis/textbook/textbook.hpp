// Algorithms as books give them, with their usual weaknesses: subjects to test and to explain.
#pragma once

#include "analysis/pair_report.hpp"
#include "analysis/textbook/run.hpp"

namespace graze::viewer {

enum class Textbook : std::uint8_t {
    MollerTrumbore, ///< Ray and triangle.
    Slab,           ///< Ray and axis-aligned box.
    Quadratic,      ///< Ray and sphere.
    Pythagoras,     ///< Point and segment.
    TwoByTwo,       ///< Two segments.
    Barycentric,    ///< Point and triangle.
    SeparatingAxes, ///< Two boxes of either kind.
    Gjk,            ///< Any two bounded shapes.
    Epa,            ///< The same.
    Advancement,    ///< Any two bounded shapes that move or turn.
    SweptSphere,    ///< A sphere and a triangle that move without turning.
    Cubic,          ///< A point and a triangle, or two segments, whose corners move.
};

enum class Arithmetic : std::uint8_t { Float32, Float64, Exact };

Arithmetic arithmeticOf(Precision precision);

inline bool isIterative(Textbook algorithm) {
    return algorithm == Textbook::Gjk || algorithm == Textbook::Epa;
}

/// It answers with an impact. Shapes at rest are a special case.
inline bool isSweep(Textbook algorithm) {
    return algorithm >= Textbook::Advancement;
}

/// In the order of its arguments. The separating axes also take an aabb for either obb, and GJK and EPA
/// any bounded shape for either hull.
std::pair<ShapeKind, ShapeKind> kindsOf(Textbook algorithm);

/// In either order.
bool takesKinds(Textbook algorithm, ShapeKind a, ShapeKind b);

/// Whether the algorithm takes these shapes, in either order. Only those that use support points take a pose.
bool takes(Textbook algorithm, const Geometry& a, const Geometry& b);

/// The answer in the pair's own precision. Empty if the algorithm does not take the pair.
Claim runTextbook(Textbook algorithm, const PairCase& pair);

/// The same run with every step noted. Float32 rounds the shapes first. Exact shows what the algorithm
/// would do without rounding, its ε included, and so need not give the true answer.
std::optional<Run> traceTextbook(Textbook algorithm, const PairCase& pair, Arithmetic arithmetic);

} // namespace graze::viewer
