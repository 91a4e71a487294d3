// The neighbourhood of a pair's gap at any scale. The shapes are moved, scaled and cut down without rounding,
// and only then become doubles, so what is drawn agrees with the exact answer however small the gap is.
#pragma once

#include "analysis/pair_report.hpp"
#include "scene/outline.hpp"

namespace graze::viewer {

/// What is near of one shape. It is nothing at all if the shape is far away.
struct LocalShape {
    std::optional<Geometry> geometry;
    std::vector<Vec> polygon; ///< In place of a triangle, of which a cut leaves more corners.
    /// A vast hull, curved shape or box with a pose is known by its edges, and by CloseUp::partInside.
    bool isProbed = false;
    std::vector<Span> edges;
};

/// The stored numbers of one axis that are in view.
struct StoredNumbers {
    struct Mark {
        double value;
        double place; ///< In the local scene.
    };

    double spacing = 0;      ///< At the middle of the gap.
    std::vector<Mark> marks; ///< Empty if they are too dense to draw.
};

/// The origin is the middle of the gap.
struct LocalScene {
    std::array<LocalShape, 2> shapes;
    std::array<Vec, 2> ends{}; ///< The closest points, or the deepest.
    std::array<StoredNumbers, 3> numbers;
    double log2Unit = 0;
};

class CloseUp {
public:
    /// Both shapes must be valid.
    explicit CloseUp(const PairCase& whole);

    ContactState contact() const;
    /// Of the gap or the depth. Empty if there is neither.
    std::optional<double> log2Gap() const;
    /// A unit vector across the gap, from a to b.
    Vec normal() const;
    /// The middle of the gap.
    Vec place() const;
    /// Where another close-up's origin is in this one's local scene.
    Vec offsetTo(const CloseUp& other, double log2Unit) const;

    /// With 2^log2Unit as its unit of length. It is true for some thousands of units around the origin,
    /// and has the stored numbers within one unit of `center`.
    LocalScene scene(double log2Unit, const Vec& center = Vec(0)) const;

    /// The part of a polygon or segment of the local scene that is in a bounded shape, to a thousandth of a
    /// unit.
    std::vector<Vec> partInside(bool ofB, std::vector<Vec> corners, double log2Unit) const;

private:
    struct Exact;
    std::shared_ptr<const Exact> exact_;
};

} // namespace graze::viewer
