// The multiples of one ulp of a shape's largest coordinate. Sums of them do not round, so a relation that
// holds between such points survives being stored.
#pragma once

#include "scene/exact/rationals.hpp"
#include "scene/geometry.hpp"

#include <optional>

namespace graze::viewer::precise {

/// The shortest vector of whole numbers in the direction of one that is not zero.
Vector primitive(const Vector& direction);

Number nearestWhole(const Number& number);

class Lattice {
public:
    explicit Lattice(Number step) : step_(std::move(step)) {}
    /// One that holds the shape's positions, with a little room to move.
    Lattice(const Geometry& geometry, Precision precision);

    const Number& step() const { return step_; }

    Vector closest(const Vector& point) const;
    /// The closest point on the line through `point`. Empty if the line has none.
    std::optional<Vector> onLine(const Vector& point, const Vector& direction) const;
    /// A close point on the plane through `point`. Empty if the plane has none.
    std::optional<Vector> onPlane(const Vector& point, const Vector& normal) const;

private:
    Number step_;
};

/// The shape with each position replaced, and rounded once.
template <class Move>
Geometry withPositions(Geometry geometry, Precision precision, const Move& move) {
    for (const Field& field : worldFieldsOf(geometry)) {
        if (field.role != FieldRole::Position) {
            continue;
        }
        const Vec from = field.vector(geometry);
        const Vec to = nearest(move(exactly(from)), precision);
        field.setVector(geometry, glm::mix(to, from, glm::equal(to, from))); // -0 stays -0.
    }
    return geometry;
}

/// Each number of the result is rounded once.
Geometry movedBy(const Geometry& geometry, const Vector& offset, Precision precision);

/// How far a construction may stray from the ideal result for the sake of being exact.
double leeway(double size, const Lattice& lattice);

} // namespace graze::viewer::precise
