// Separating axes. Two convex polyhedra are apart if their projections on one of a few axes are: the normals
// of their faces, and the cross products of an edge of each.
//
// Those axes fall short for flat or collapsed pairs, and nearly so for slivers. The "flat" axes mend both
// with no special cases: they are the further ones needed if one core were grown by a cube. As the cube
// may have any size, a gap of δ always shows as at least δ/√3. A box brings such axes of its own.
//
// Gottschalk, Lin and Manocha, "OBBTree" (1996); Ericson, Real-Time Collision Detection, 4.4.1 and 5.2.1.
#pragma once

#include <graze/kernels/projection.hpp>

#include <optional>

namespace graze::detail {

template <class S>
struct Axis {
    Step kind;
    Vector<S> direction;
    // See project.
    bool perpendicularToA = false;
    bool perpendicularToB = false;
    Role faceOf = Role::Target; ///< Whose normal a FaceAxis is.
};

/// The directions of a core's edges and the normals of its faces, of any length.
template <class S, std::size_t Edges, std::size_t Faces>
struct Directions {
    std::array<Vector<S>, Edges> edges;
    std::array<Vector<S>, Faces> faces;
};

template <class S>
Directions<S, 0, 0> directionsOf(const FeaturePoint<S>& /*point*/) {
    return {};
}

template <class S>
Directions<S, 1, 0> directionsOf(const Linear<S>& line) {
    return {{balanced(line.direction)}, {}};
}

template <class S>
Directions<S, 3, 3> directionsOf(const Box<S>& box) {
    return {box.axes, box.axes};
}

template <class S>
Directions<S, 3, 1> directionsOf(const TriangleCore<S>& triangle) {
    return {triangle.directions, {triangle.normal}};
}

/// Only its own normal leads out of a plane, so Axes needs nothing else of a pair that has one.
template <class S>
Directions<S, 0, 0> directionsOf(const PlaneCore<S>& /*plane*/) {
    return {};
}

/// Lists the axes of two cores in order of rank, each only when it is asked for. Some may be 0.
template <class A, class B>
class Axes {
    using S = typename A::Scalar;
    static_assert(A::rank <= B::rank);

public:
    Axes(const A& a, const B& b) : a_(a), b_(b), ofA_(directionsOf(a)), ofB_(directionsOf(b)) {}

    /// The axes before this index are enough unless the pair is flat.
    std::size_t mainCount() const {
        if constexpr (isCore<B, PlaneCore>) {
            return 1;
        } else if constexpr (isCore<A, Box> && isCore<B, Box>) {
            return a_.rotated || b_.rotated ? faces + edgesOfA * edgesOfB : 3;
        } else {
            return faces + edgesOfA * edgesOfB;
        }
    }

    std::size_t count() const {
        constexpr bool complete = isCore<A, Box> || isCore<B, Box> || isCore<B, PlaneCore>;
        return mainCount() + (complete ? 0 : 3 * (1 + edgesOfA + edgesOfB));
    }

    Axis<S> operator[](std::size_t i) const {
        GRAZE_DETAIL_ASSERT(i < count());
        if constexpr (isCore<B, PlaneCore>) {
            return {Step::FaceAxis, b_.normal, false, true};
        } else {
            return i < faces         ? faceAxis(i)
                   : i < mainCount() ? edgeAxis(i - faces)
                                     : flatAxis(i - mainCount());
        }
    }

private:
    using OfA = decltype(directionsOf(std::declval<A>()));
    using OfB = decltype(directionsOf(std::declval<B>()));
    static constexpr std::size_t edgesOfA = std::tuple_size_v<decltype(OfA::edges)>;
    static constexpr std::size_t edgesOfB = std::tuple_size_v<decltype(OfB::edges)>;
    static constexpr std::size_t facesOfA = std::tuple_size_v<decltype(OfA::faces)>;
    static constexpr std::size_t faces = facesOfA + std::tuple_size_v<decltype(OfB::faces)>;

    /// Item i of two lists laid end to end.
    template <std::size_t M, std::size_t N>
    static Vector<S> pick(const std::array<Vector<S>, M>& first, const std::array<Vector<S>, N>& second,
                          std::size_t i) {
        GRAZE_DETAIL_ASSERT(i + 1 <= M + N);
        if constexpr (M > 0) {
            if (i < M) {
                return first[i];
            }
        }
        if constexpr (N > 0) {
            return second[(i - M) % N];
        }
        return {};
    }

    Axis<S> faceAxis(std::size_t i) const {
        return {Step::FaceAxis, pick(ofA_.faces, ofB_.faces, i), false, false,
                i + 1 <= facesOfA ? Role::Mover : Role::Target};
    }

    Axis<S> edgeAxis(std::size_t i) const {
        constexpr std::size_t columns = edgesOfB > 0 ? edgesOfB : 1;
        const Vector<S> area = accurateCross(pick(ofA_.edges, ofB_.edges, i / columns),
                                             pick(ofA_.edges, ofB_.edges, edgesOfA + i % columns));
        return {Step::EdgeAxis, balanced(area), true, true};
    }

    Axis<S> flatAxis(std::size_t i) const {
        const Vector<S> unit = unitAxis<S>(i % 3);
        const std::size_t edge = i / 3;
        if (edge == edgesOfA + edgesOfB) {
            return {Step::FlatAxis, unit};
        }
        const bool ofA = edge + 1 <= edgesOfA;
        return {Step::FlatAxis, balanced(cross(pick(ofA_.edges, ofB_.edges, edge), unit)), ofA, !ofA};
    }

    const A& a_;
    const B& b_;
    OfA ofA_;
    OfB ofB_;
};

/// Both cores' projections on one axis.
template <class S>
struct Projections {
    Interval<S> a;
    Interval<S> b;

    // How far b's projection must move along the axis, or against it, to clear a's. Nothing if no move does.
    std::optional<S> forward() const {
        return a.high && b.low ? std::optional(*a.high - *b.low) : std::nullopt;
    }
    std::optional<S> backward() const {
        return b.high && a.low ? std::optional(*b.high - *a.low) : std::nullopt;
    }
};

template <class A, class B, class S, class Context>
Projections<S> projectBoth(const A& a, const B& b, const Axis<S>& axis, const OnAxis<S>& on,
                           std::size_t index, Context& context) {
    const Projections<S> projections{project(a, on, axis.perpendicularToA, context),
                                     project(b, on, axis.perpendicularToB, context)};
    if (axis.kind == Step::FaceAxis) {
        context.narrow(axis.faceOf, Part::Face);
    }
    context.note({axis.kind, index}, on, projections.a, projections.b);
    return projections;
}

enum class Separation : std::uint8_t {
    Apart,
    Inside, ///< The projections overlap by more than a point on every axis, and there was an axis.
    Open,   ///< Neither: they touch, or the pair is flat.
};

template <class A, class B, class Context>
Separation tryAxes(const A& a, const B& b, std::size_t from, std::size_t to, Context& context) {
    using S = typename A::Scalar;
    const Axes axes(a, b);
    const Vector<S> anchor = anchorOf(a);
    bool bounded = false;
    bool touching = false;
    for (std::size_t i = from; i < to; ++i) {
        const Axis<S> axis = axes[i];
        if (context.isZero(axis.direction)) {
            continue;
        }
        const Branch branch(context, i);
        const OnAxis on{axis.direction, anchor};
        const Projections<S> projections = projectBoth(a, b, axis, on, i, context);
        const std::optional<S> forward = projections.forward();
        const std::optional<S> backward = projections.backward();
        if (!forward && !backward) {
            continue;
        }
        const S overlap = forward && backward ? lesser(*forward, *backward) : forward ? *forward : *backward;
        if (context.less({Step::Separates, i}, overlap, S(0), on)) {
            return Separation::Apart;
        }
        bounded = true;
        touching = context.atMost({Step::Touches, i}, overlap, S(0), on) || touching;
    }
    return bounded && !touching ? Separation::Inside : Separation::Open;
}

/// Whether two cores, in order of rank, share no point.
template <class A, class B, class Context>
bool areSeparated(const A& a, const B& b, Context& context) {
    const Axes axes(a, b);
    const Separation main = tryAxes(a, b, 0, axes.mainCount(), context);
    if (main == Separation::Apart) {
        return true;
    }
    if (main == Separation::Inside) {
        if constexpr (Rounded<typename A::Scalar>) {
            // Rounding can make a flat pair seem solid.
            SilentContext silent;
            if (tryAxes(a, b, axes.mainCount(), axes.count(), silent) != Separation::Apart) {
                return false;
            }
        } else {
            return false;
        }
    }
    return tryAxes(a, b, axes.mainCount(), axes.count(), context) == Separation::Apart;
}

} // namespace graze::detail
