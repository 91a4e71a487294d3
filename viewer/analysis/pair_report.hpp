// One pair's answers in float32, float64 and exactly.
#pragma once

#include "analysis/pair_case.hpp"

#include <graze/results.hpp>

namespace graze::viewer {

/// The patch of two simple shapes takes extra time, and no judgement needs it.
enum class Patch : std::uint8_t { IfFree, Always };

/// Both need valid shapes. In 2D, a plane answers as the line that it stands for.
Evaluation<double> exactAnswers(const PairCase& pair, Patch patch = Patch::IfFree);
/// Empty if rounding the input to `arithmetic` leaves an invalid shape.
std::optional<Evaluation<double>> plainAnswers(const PairCase& pair, Precision arithmetic,
                                               Patch patch = Patch::IfFree);

/// The exact way out of an overlap. In 2D the move stays in the plane.
std::optional<Penetration<double>> exactPenetration(const Geometry& a, const Geometry& b, int dimension);

/// The closest points of a pair with a mesh, whose features name the triangles that decide its answers: the
/// deepest, the first that is hit, or else the closest. Inside a solid it is the closest too.
ClosestPoints<double> decidingFeatures(PairCase pair);
/// With that triangle in place of each mesh.
PairCase decidingPieces(PairCase pair);

/// The distance at t = 0, or less the depth, in plain double.
double signedDistanceOf(const PairCase& pair);

/// How far the shapes are from just touching: their gap or their depth. 0 if no move parts them.
double gapOrDepth(const Evaluation<double>& answers);

struct PairReport {
    ShapePtr a;
    ShapePtr b;
    PairCase pair;
    std::string error; ///< If a shape is invalid: "ball: radius is negative". There are no answers then.
    std::optional<Evaluation<double>> float32;
    Evaluation<double> float64;
    Evaluation<double> exact;

    bool valid() const { return error.empty(); }
};

PairReport reportOn(const Scene& scene, const ShapePtr& a, const ShapePtr& b, double tolerance = 0);
/// `pair` holds the geometry of the two.
PairReport reportOn(const ShapePtr& a, const ShapePtr& b, const PairCase& pair);

enum class ContactState : std::uint8_t {
    Apart,
    WithinTolerance,
    Touching,    ///< Depth 0.
    Penetrating, ///< Some depth.
    Crossing,    ///< No move parts them.
    Enclosed,    ///< Inside a solid mesh, and clear of its triangles.
};

ContactState contactStateOf(const Evaluation<double>& answers);

/// How many stored numbers of that precision lie between a value and the truth.
double errorInUlps(double value, double truth, Precision precision);

} // namespace graze::viewer
