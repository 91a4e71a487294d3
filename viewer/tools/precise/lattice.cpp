#include "tools/precise/lattice.hpp"

#include "scene/measure.hpp"
#include "scene/pose.hpp"

#include <algorithm>

namespace graze::viewer::precise {
namespace {

/// Whole vectors, for a primitive n: n·rise = 1, and `first` and `second` span all those with n·v = 0.
struct Basis {
    Vector rise;
    Vector first;
    Vector second;
};

/// Euclid's algorithm on the heights n·v of the three unit vectors.
Basis basisFor(const Vector& n) {
    Basis basis{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (Vector* other : {&basis.first, &basis.second}) {
        while (sgn(dot(n, *other)) != 0) {
            basis.rise = basis.rise - *other * nearestWhole(dot(n, basis.rise) / dot(n, *other));
            std::swap(basis.rise, *other);
        }
    }
    basis.rise = basis.rise * dot(n, basis.rise);
    return basis;
}

/// How many whole times the direction fits along the vector.
Number timesAlong(const Vector& vector, const Vector& direction) {
    return nearestWhole(dot(vector, direction) / dot(direction, direction));
}

/// Lagrange's reduction to the two shortest vectors that span the same points.
void shorten(Vector& first, Vector& second) {
    while (true) {
        second = second - first * timesAlong(second, first);
        if (dot(second, second) >= dot(first, first)) {
            return;
        }
        std::swap(first, second);
    }
}

bool isWhole(const Number& number) {
    return number.get_den() == 1;
}

} // namespace

Vector primitive(const Vector& direction) {
    mpz_class numerators = 0;
    mpz_class denominators = 1;
    for (int i = 0; i < 3; ++i) {
        numerators = gcd(numerators, direction[i].get_num());
        denominators = lcm(denominators, direction[i].get_den());
    }
    return direction * Number(denominators, numerators);
}

Number nearestWhole(const Number& number) {
    const Number away = number + Number(sgn(number)) / 2;
    return mpz_class(away.get_num() / away.get_den());
}

Lattice::Lattice(const Geometry& geometry, Precision precision) {
    double largest = 0;
    for (const Field& field : worldFieldsOf(geometry)) {
        largest = std::max(largest, field.role == FieldRole::Position ? maxAbs(field.vector(geometry)) : 0);
    }
    step_ = std::max(ulp(largest, precision), ulp(largest * 1.01, precision));
}

Vector Lattice::closest(const Vector& point) const {
    const Vector steps = point / step_;
    return Vector{nearestWhole(steps[0]), nearestWhole(steps[1]), nearestWhole(steps[2])} * step_;
}

std::optional<Vector> Lattice::onLine(const Vector& point, const Vector& direction) const {
    // rise·p is whole at every lattice point, and grows by 1 with each step of d.
    const Vector d = primitive(direction);
    const Number height = dot(basisFor(d).rise, point) / step_;
    const Vector found = point + d * ((nearestWhole(height) - height) * step_);
    return isZero(closest(found) - found) ? std::optional(found) : std::nullopt;
}

std::optional<Vector> Lattice::onPlane(const Vector& point, const Vector& normal) const {
    const Vector n = primitive(normal);
    const Vector wanted = point / step_;
    if (!isWhole(dot(n, wanted))) {
        return std::nullopt;
    }
    auto [rise, first, second] = basisFor(n);
    shorten(first, second);
    Vector found = rise * dot(n, wanted);
    found = found + second * timesAlong(wanted - found, second - partAlong(second, first));
    found = found + first * timesAlong(wanted - found, first);
    return found * step_;
}

Geometry movedBy(const Geometry& geometry, const Vector& offset, Precision precision) {
    if (const auto plane = storedEquation(geometry)) {
        return withEquation(
            geometry, {plane->normal, nearest(plane->w - dot(exactly(plane->normal), offset), precision)});
    }
    return withPositions(geometry, precision, [&](const Vector& position) { return position + offset; });
}

double leeway(double size, const Lattice& lattice) {
    return std::max(size / 1000, 32 * nearest(lattice.step()));
}

} // namespace graze::viewer::precise
