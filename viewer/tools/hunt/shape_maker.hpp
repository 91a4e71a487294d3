// Makes the shapes of one case. Their edges and normals are drawn from one pool, and so come out parallel,
// coplanar, at right angles, nearly so, or collapsed far more often than chance would have it.
#pragma once

#include "scene/geometry.hpp"
#include "scene/random.hpp"

#include <vector>

namespace graze::viewer {

class ShapeMaker {
public:
    ShapeMaker(Random& random, Precision precision, int dimension);

    /// A point, or a vector, with coordinates of at most 4.
    Vec point();

    /// A shape with a vertex, an edge, its surface or its inside on the point, as nearly as rounding
    /// allows. A ray sometimes points away from it.
    Geometry through(ShapeKind kind, const Vec& meeting);

    /// A power of two between the precision's rounding and 1/2.
    double smallFactor();

private:
    /// Whole numbers and quarters keep a contact exact. Tenths are what people type, and never exact.
    enum class Digits : std::uint8_t { Whole, Quarters, Tenths, Any };

    double number();
    double weight();
    Vec weights();
    Vec axis();
    Vec across(const Vec& vector);
    Vec oddEdge();
    Vec edge();
    Vec properEdge();
    Vec size();
    Vec radial();
    glm::dquat rotation();
    Geometry directed(ShapeKind kind, const Vec& meeting);
    Geometry triangle(const Vec& meeting);
    Geometry box(const Vec& meeting);

    Random& random_;
    int mantissaBits_;
    Vec mask_; ///< Zero in z for a 2D case.
    Digits digits_;
    double oddness_; ///< How likely an edge is to be special.
    std::vector<Vec> edges_;
    std::optional<glm::dquat> lastRotation_;
};

} // namespace graze::viewer
