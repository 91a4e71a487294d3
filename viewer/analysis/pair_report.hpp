// One pair's answers in float32, float64 and exactly.
#pragma once

#include "scene/scene.hpp"

#include <graze/results.hpp>

namespace graze::viewer {

/// Everything that the answers for a pair depend on.
struct PairCase {
    Geometry a;
    Geometry b;
    Precision precision = Precision::Float64;
    int dimension = 3;
    double tolerance = 0;
    std::optional<double> accuracy;
};

PairCase pairCase(const Scene& scene, const Shape& a, const Shape& b, double tolerance = 0);

/// Both need valid shapes. In 2D, a plane answers as the line that it stands for.
Answers<double> exactAnswers(const PairCase& pair);
/// Empty if rounding the input to `arithmetic` leaves an invalid shape.
std::optional<Answers<double>> plainAnswers(const PairCase& pair, Precision arithmetic);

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

enum class Contact : std::uint8_t {
    Apart,
    WithinTolerance,
    Touching,    ///< Depth 0.
    Penetrating, ///< Some depth.
    Crossing,    ///< No move parts them.
};

Contact contactOf(const Answers<double>& answers);

/// How many stored numbers of that precision lie between a value and the truth.
double errorInUlps(double value, double truth, Precision precision);

} // namespace graze::viewer
