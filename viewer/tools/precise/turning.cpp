#include "tools/precise/turning.hpp"

#include "scene/measure.hpp"
#include "scene/transform.hpp"
#include "tools/precise/lattice.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace graze::viewer::precise {
namespace {

double digitsOf(Precision precision) {
    return -std::log2(epsilon(precision));
}

Vector facing(const Vector& direction, const Vector& like) {
    return sgn(dot(direction, like)) < 0 ? -direction : direction;
}

/// The direction's whole numbers times a power of two, about as long as `like` and pointing its way.
Vector resizedExactly(const Vector& direction, const Vector& like) {
    const Vector whole = facing(primitive(direction), like);
    return whole * powerOfTwo(std::round(log2Of(dot(like, like) / dot(whole, whole)) / 2));
}

/// A close vector of stored numbers at right angles to the normal.
std::optional<Vector> storedAcross(const Vec& vector, const Vector& normal, Precision precision) {
    const Lattice lattice(Point<double>{vector}, precision);
    const Vector found = *lattice.onPlane(exactly(vector) - partAlong(exactly(vector), normal), normal);
    return lengthOf(nearest(found) - vector) <= lengthOf(vector) / 1000 ? std::optional(found) : std::nullopt;
}

std::optional<Geometry> ifClose(const Geometry& from, const Geometry& to, Precision precision) {
    const double size = isUnbounded(kindOf(from)) ? lengthOf(spanOf(from)->direction) : diagonalOf(from);
    return !flawOf(to) && displacement(from, to) <= leeway(size, Lattice(from, precision)) ? std::optional(to)
                                                                                           : std::nullopt;
}

Plane<double> withNormal(const Plane<double>& plane, const Vector& normal, Precision precision) {
    const Vector stretch = partAlong(normal, exactly(plane.normal));
    return {nearest(normal, precision),
            nearest(plane.w * length(stretch) / length(exactly(plane.normal)), precision)};
}

std::optional<Geometry> withEdgeAlong(const Geometry& geometry, const Bearing& edge, const Vector& direction,
                                      Precision precision) {
    const Lattice lattice(geometry, precision);
    const auto fields = fieldsOf(geometry);
    const auto first = static_cast<std::size_t>(edge.index);
    const Vector start = lattice.closest(exactly(fields[first].vector(geometry)));
    const Vector end = start + *lattice.onLine(partAlong(edge.vector, direction), direction);
    Geometry result = geometry;
    fields[first].setVector(result, nearest(start, precision));
    fields[(first + 1) % 3].setVector(result, nearest(end, precision));
    return ifClose(geometry, result, precision);
}

/// The whole quaternion (‖d‖ + e·d, e × d) takes the axis e to d, and a twist about e keeps it there.
/// A rational rotation has rational unit axes, so there is none unless ‖d‖ is whole.
std::optional<Geometry> withAxisAlong(Geometry box, int axis, const Vector& direction, Precision precision) {
    const Vec e = glm::dmat3(1)[axis];
    const Vector d = facing(primitive(direction), exactly(e));
    if (!hasRationalRoot(dot(d, d)) || log2Of(length(d)) > digitsOf(precision)) {
        return std::nullopt;
    }
    const glm::dquat swing(nearest(length(d) + d[axis]), nearest(cross(exactly(e), d)));
    glm::dquat rest = glm::normalize(glm::conjugate(swing) * rotationOf(box).value());
    if (std::hypot(rest.w, glm::dot(Vec(rest.x, rest.y, rest.z), e)) < 0.5) { // The axis points against d.
        rest = rest * glm::dquat(0, glm::dmat3(1)[axis == 2 ? 0 : 2]);        // A half turn is the same box.
    }
    const double fineness = std::exp2(std::floor(digitsOf(precision) / 2));
    const glm::dquat twist(std::round(rest.w * fineness),
                           e * std::round(glm::dot(Vec(rest.x, rest.y, rest.z), e) * fineness));
    const glm::dquat whole = swing * twist;
    findField(box, FieldRole::Rotation)
        ->setQuaternion(box, whole * std::exp2(-std::round(std::log2(glm::length(whole)))) +
                                 glm::dquat(0, 0, 0, 0));
    return rounded(box, precision);
}

} // namespace

Geometry rotatedTo(const Geometry& geometry, const Vec& pivot, const Vector& from, const Vector& to,
                   Precision precision) {
    const Vector goal = facing(to, from);
    const double angle =
        std::atan2(lengthOf(glm::cross(unitOf(from), unitOf(goal))), glm::dot(unitOf(from), unitOf(goal)));
    const Vector axis = cross(from, goal);
    return isZero(axis) ? geometry : rounded(rotated(geometry, pivot, unitOf(axis), angle), precision);
}

Vector directionAcross(const Vector& own, const Vector& other) {
    Vector rest = own - partAlong(own, other);
    if (!isZero(rest)) {
        return rest;
    }
    const Vector level = cross(Vector{0, 0, 1}, other);
    return isZero(level) ? Vector{1, 0, 0} : level;
}

Vector shortNormal(const Vector& wanted, const Vector& other, const Geometry& geometry, Precision precision) {
    const double size = diagonalOf(geometry);
    const double digits = std::isnormal(size) ? std::log2(size) - log2Of(Lattice(geometry, precision).step())
                                              : digitsOf(precision);
    // At this length, the normal's error and the spacing of the points on its plane are about equal.
    const double bits = std::floor(2 * digits / 3);
    Vector whole = primitive(wanted);
    const double excess = std::round(log2Of(dot(whole, whole)) / 2 - bits);
    if (excess <= 0) {
        return whole;
    }
    const Lattice lattice(powerOfTwo(excess));
    const Vector found = isZero(other) ? lattice.closest(whole) : *lattice.onPlane(whole, other);
    return lengthOf(unitOf(found) - unitOf(whole)) < 1e-3 ? primitive(found) : whole;
}

std::optional<Geometry> exactlyAlong(const Geometry& geometry, const Bearing& bearing,
                                     const Vector& direction, Precision precision) {
    if (geometry.pose) {
        return std::nullopt;
    }
    if (rotationOf(geometry)) {
        return withAxisAlong(geometry, bearing.index, direction, precision);
    }
    if (const auto plane = equationOf(geometry)) {
        return withEquation(geometry,
                            withNormal(*plane, resizedExactly(direction, bearing.vector), precision));
    }
    if (const Field* field = findField(geometry, FieldRole::Direction)) {
        Geometry result = geometry;
        field->setVector(result, nearest(resizedExactly(direction, bearing.vector), precision));
        return result;
    }
    if (bearing.kind == Bearing::Kind::Normal) {
        const Vector corner = Lattice(geometry, precision).closest(exactly(verticesOf(geometry)[0]));
        return exactlyIn(geometry, corner, direction, precision);
    }
    return bearing.kind == Bearing::Kind::Direction ? withEdgeAlong(geometry, bearing, direction, precision)
                                                    : std::nullopt;
}

std::optional<Geometry> exactlyAcross(const Geometry& geometry, const Bearing& bearing,
                                      const Vector& direction, Precision precision) {
    if (bearing.kind == Bearing::Kind::Normal) {
        return exactlyAlong(
            geometry, bearing,
            shortNormal(directionAcross(bearing.vector, direction), direction, geometry, precision),
            precision);
    }
    if (const Field* field = findField(geometry, FieldRole::Direction)) {
        const auto across = storedAcross(field->vector(geometry), direction, precision);
        return across ? exactlyAlong(geometry, bearing, *across, precision) : std::nullopt;
    }
    const Vector end = Lattice(geometry, precision).closest(exactly(verticesOf(geometry)[0]));
    return exactlyIn(geometry, end, direction, precision);
}

std::optional<Geometry> exactlyIn(const Geometry& geometry, const Vector& point, const Vector& normal,
                                  Precision precision) {
    if (geometry.pose) {
        return std::nullopt;
    }
    if (const auto plane = equationOf(geometry)) {
        // The least multiple of the normal whose w is a binary fraction too.
        const Vector whole = primitive(normal);
        const mpz_class divisor = dot(whole, point).get_den();
        const Number odd(divisor >> mpz_scan1(divisor.get_mpz_t(), 0));
        const Vector scaled = resizedExactly(whole, exactly(plane->normal) / odd) * odd;
        return withEquation(geometry, {nearest(scaled, precision), nearest(-dot(scaled, point), precision)});
    }
    const Lattice lattice(geometry, precision);
    Geometry result = withPositions(geometry, precision, [&](const Vector& position) {
        const Vector foot = position - partAlong(position - point, normal);
        return lattice.onPlane(foot, normal).value_or(foot);
    });
    if (const Field* field = findField(geometry, FieldRole::Direction)) {
        const auto across = storedAcross(field->vector(geometry), normal, precision);
        field->setVector(result, across ? nearest(*across, precision) : field->vector(geometry));
    }
    return ifClose(geometry, result, precision);
}

} // namespace graze::viewer::precise
