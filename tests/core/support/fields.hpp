// Tests' access to a shape's numbers by what they mean, and the transforms built on it.
#pragma once

#include <graze/shapes.hpp>

#include <array>
#include <vector>

namespace graze::test {

inline constexpr std::size_t kindCount = std::variant_size_v<AnyShape<double>>;
inline constexpr std::array kindNames{"point",    "line",   "ray",  "segment", "plane",
                                      "triangle", "sphere", "aabb", "obb",     "capsule"};
static_assert(kindNames.size() == kindCount);

/// Pointers into one shape.
struct Fields {
    std::vector<Vec3<double>*> positions;
    std::vector<double*> lengths; ///< Radii and half extents.
    Vec3<double>* direction = nullptr;
    Plane<double>* plane = nullptr;
    glm::dquat* rotation = nullptr;

    explicit Fields(AnyShape<double>& shape);

    std::vector<double*> numbers() const;
};

AnyShape<double> moved(AnyShape<double> shape, const Vec3<double>& offset);
AnyShape<double> scaled(AnyShape<double> shape, double factor);
/// An Aabb stays along the axes, so only its corners are turned.
AnyShape<double> turned(AnyShape<double> shape, const glm::dquat& unitRotation);
/// Sorts an Aabb's corners, drops the signs of lengths, and replaces a zero normal or rotation.
AnyShape<double> madeValid(AnyShape<double> shape);

/// The largest coordinate or length; for a plane, its distance from the origin.
double sizeOf(AnyShape<double> shape);
double largestOf(const Vec3<double>& v);
/// ‖v‖ at any magnitude.
double lengthOf(const Vec3<double>& v);
bool isUnbounded(const AnyShape<double>& shape);

/// origin + t·direction, for a line, ray or segment.
struct Path {
    Vec3<double> origin;
    Vec3<double> direction;

    explicit Path(AnyShape<double> shape);

    Vec3<double> at(double t) const { return origin + direction * t; }
};

bool isLinear(const AnyShape<double>& shape);

} // namespace graze::test
