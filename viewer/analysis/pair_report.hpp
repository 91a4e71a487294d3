// One pair's answers in float32, float64 and exactly.
#pragma once

#include "analysis/pair_case.hpp"

#include <graze/results.hpp>

namespace graze::viewer {

/// Both need valid shapes. In 2D, a plane answers as the line that it stands for.
Answers<double> exactAnswers(const PairCase& pair);
/// Empty if rounding the input to `arithmetic` leaves an invalid shape.
std::optional<Answers<double>> plainAnswers(const PairCase& pair, Precision arithmetic);

/// The exact way out of an overlap. In 2D the move stays in the plane.
std::optional<Penetration<double>> exactPenetration(const Geometry& a, const Geometry& b, int dimension);

/// How far the shapes are from just touching: their gap or their depth. 0 if no move parts them.
double gapOrDepth(const Answers<double>& answers);

struct PairReport {
    ShapePtr a;
    ShapePtr b;
    PairCase pair;
    std::string error; ///< If a shape is invalid: "ball: radius is negative". There are no answers then.
    std::optional<Answers<double>> float32;
    Answers<double> float64;
    Answers<double> exact;

    bool valid() const { return error.empty(); }
};

PairReport reportOn(const Scene& scene, const ShapePtr& a, const ShapePtr& b, double tolerance = 0);

enum class ContactState : std::uint8_t {
    Apart,
    WithinTolerance,
    Touching,    ///< Depth 0.
    Penetrating, ///< Some depth.
    Crossing,    ///< No move parts them.
};

ContactState contactStateOf(const Answers<double>& answers);

/// How many stored numbers of that precision lie between a value and the truth.
double errorInUlps(double value, double truth, Precision precision);

} // namespace graze::viewer
