// What every closest-point kernel returns, and the adapter that puts its arguments in order.
//
// The gap and its square come from the formula for the two features, not from the constructed points.
// So the gap's direction survives however short it is, and the square is one quotient of polynomials,
// which is exact for shapes with small integer coordinates that touch.
#pragma once

#include <graze/kernels/context.hpp>

namespace graze::detail {

template <class S>
struct Nearest {
    FeaturePoint<S> a{};
    FeaturePoint<S> b{};
    Vector<S> gap{}; ///< b − a
    S squared{};     ///< ‖gap‖²
};

template <class S>
Nearest<S> flipped(const Nearest<S>& pair) {
    return {pair.b, pair.a, -pair.gap, pair.squared};
}

/// The closest points of any two cores, in any order.
template <class A, class B, class Context>
inline Nearest<typename A::Scalar> nearest(const A& a, const B& b, Context& context) {
    if constexpr (A::rank <= B::rank) {
        return nearestInOrder(a, b, context);
    } else {
        return flipped(nearestInOrder(b, a, context));
    }
}

template <class S, class Context>
Nearest<S> nearestInOrder(const FeaturePoint<S>& a, const FeaturePoint<S>& b, Context& context) {
    const Vector<S> gap = b.point - a.point;
    const S squared = lengthSquared(gap);
    context.note(Step::PointToPoint, Between{a.point, b.point}, squared);
    return {a, b, gap, squared};
}

/// A vector and its squared length.
template <class S>
struct Offset {
    Vector<S> vector{};
    S squared;
};

/// The part of v that is perpendicular to u: u × (v × u)/‖u‖².
template <class S>
inline Offset<S> rejection(const Vector<S>& v, const Vector<S>& u) {
    const Vector<S> area = cross(v, u);
    const S base = lengthSquared(u);
    return {cross(u, area) / base, lengthSquared(area) / base};
}

/// The vector along n whose dot product with n is `height`.
template <class S>
inline Offset<S> alongNormal(const Vector<S>& n, const S& height) {
    const S base = lengthSquared(n);
    return {n * (height / base), square(height) / base};
}

/// Folds the edges of a triangle or box into the least distance so far, which the first edge starts.
template <class S>
class NearestEdge {
public:
    template <class Context>
    void offer(Nearest<S> candidate, std::size_t index, Context& context) {
        if (index == 0 || context.improves({Step::Nearer, index}, candidate.squared, best_.squared,
                                           Between{candidate.a.point, candidate.b.point})) {
            best_ = candidate;
        }
    }

    const Nearest<S>& best() const { return best_; }

private:
    Nearest<S> best_;
};

template <class S, class Context>
void noteChord(Label label, const Linear<S>& chord, Context& context) {
    if constexpr (Context::records) {
        context.note(label, Across{chord.origin, chord.end}, length(chord.direction));
    }
}

} // namespace graze::detail
