// What the random shapes of one hunted case are made of. Their edges and normals are drawn from one pool, and
// so come out parallel, coplanar, at right angles, nearly so, or collapsed far more often than chance would
// have it.
#pragma once

#include "scene/geometry.hpp"
#include "scene/random.hpp"

#include <glm/mat3x3.hpp>

#include <vector>

namespace graze::viewer {

class RandomParts {
public:
    RandomParts(Random& random, Precision precision, int dimension);

    /// A point, or a vector, with coordinates of at most 4.
    Vec point();

    /// Of the type's own choosing, through the point.
    Geometry through(ShapeKind kind, const Vec& meeting);

    Random& random() { return random_; }
    /// A power of two between the precision's rounding and 1/2.
    double smallFactor();
    /// Where between two ends: often on one of them.
    double weight();
    Vec weights() { return {weight(), weight(), weight()}; }
    /// A t of 0 or more, at times a large one.
    double parameter();
    /// It joins the pool, and may be zero.
    Vec edge();
    Vec properEdge();
    void addEdges(const glm::dmat3& axes);
    /// A box's edge lengths.
    Vec size();
    glm::dquat rotation();
    Segment<double> segmentThrough(const Vec& meeting);
    Sphere<double> sphereThrough(const Vec& meeting);
    struct Disc {
        Vec axis; ///< Not zero.
        Vec center;
        double radius;
    };
    Disc discThrough(const Vec& meeting);
    /// About the same shape in the world, from other local numbers and a pose.
    Geometry withPose(const Geometry& geometry);
    Vec inPlane(const Vec& vector) const { return vector * mask_; }

private:
    /// Whole numbers and quarters keep a contact exact. Tenths are what people type, and never exact.
    enum class Digits : std::uint8_t { Whole, Quarters, Tenths, Any };

    double number();
    Vec axis();
    Vec across(const Vec& vector);
    Vec oddEdge();
    Vec radial();

    Random& random_;
    int mantissaBits_;
    Vec mask_; ///< Zero in z for a 2D case.
    Digits digits_;
    double oddness_; ///< How likely an edge is to be special.
    std::vector<Vec> edges_;
    std::optional<glm::dquat> lastRotation_;
};

} // namespace graze::viewer
