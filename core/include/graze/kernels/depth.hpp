// The shortest move that parts two bodies that share a point. If their cores are apart it runs along
// the cores' gap. If not, it runs along the separating axis on which the shadows overlap least.
#pragma once

#include <graze/kernels/contact.hpp>

namespace graze::detail {

/// Moving b by direction·overlap/‖direction‖² leaves the cores' shadows touching.
template <class S>
struct Escape {
    Vector<S> direction;
    S overlap;
    S rank; ///< The move's length, squared but with its sign, which orders moves without a root.

    S depth(const S& reach) const {
        const S squared = lengthSquared(direction);
        return greater(plusRoot(reach, overlap / squared, squared), S(0));
    }
};

enum class Freedom : std::uint8_t {
    Space,   ///< b may move in any direction.
    Plane,   ///< b moves in z = 0, until it passes a face of any slope.
    Upright, ///< b moves in z = 0, and only upright faces count, which a radius simply offsets.
};

template <class S>
class ShortestEscape {
public:
    explicit ShortestEscape(Freedom freedom) : freedom_(freedom) {}

    template <class A, class B, class Context>
    void offer(const A& a, const B& b, Axis<S> axis, std::size_t index, Context& context) {
        Vector<S> direction = axis.direction;
        if (freedom_ != Freedom::Space) {
            direction.z = S(0);
        }
        if (freedom_ == Freedom::Upright && !(axis.direction.z == S(0))) {
            axis = {axis.kind, direction};
        }
        const S squared = lengthSquared(direction);
        if (squared == S(0)) {
            return;
        }
        const Vector<S> anchor = anchorOf(a);
        const Shadows<S> shadows = castShadows(a, b, axis, OnAxis{axis.direction, anchor}, index, context);
        std::optional<S> move = shadows.forward();
        if (const std::optional<S> backward = shadows.backward(); backward && (!move || *backward < *move)) {
            move = backward;
            direction = -direction;
        }
        if (move) {
            keep({direction, *move, *move * magnitude(*move) / squared}, anchor, index, context);
        }
    }

    const std::optional<Escape<S>>& best() const { return best_; }

private:
    template <class Context>
    void keep(const Escape<S>& escape, const Vector<S>& anchor, std::size_t index, Context& context) {
        const bool shorter = !best_ || escape.rank < best_->rank;
        if constexpr (Context::records) {
            if (best_) {
                const Vector<S> to = stepTowards(anchor, escape.direction, escape.depth(S(0)));
                context.decided({Step::Shallower, index}, Relation::Less, shorter, Across{anchor, to},
                                escape.depth(S(0)), best_->depth(S(0)));
            }
        }
        if (shorter) {
            best_ = escape;
        }
    }

    Freedom freedom_;
    std::optional<Escape<S>> best_;
};

/// For cores in order of rank. Nothing if no move parts them.
template <class A, class B, class Context>
ShortestEscape<typename A::Scalar> escapeAlongAxes(const A& a, const B& b, Freedom freedom,
                                                   Context& context) {
    ShortestEscape<typename A::Scalar> escapes(freedom);
    const Axes axes(a, b);
    for (std::size_t i = 0; i < axes.count(); ++i) {
        escapes.offer(a, b, axes[i], i, context);
    }
    return escapes;
}

template <class S>
struct Parting {
    std::optional<S> depth;
    Vector<S> direction; ///< Of any length but 0.
};

/// The direction of a gap that is much shorter than the radii is mostly rounding. This tries the move
/// from each guess, and from the long and so trustworthy gap that it leaves, and keeps what parts best.
template <class A, class B, Rounded S>
Vector<S> settledDirection(const A& a, const B& b, const std::array<Vector<S>, 2>& guesses, S depth) {
    SilentContext silent;
    Vector<S> best = guesses[0];
    S widest = 0;
    for (Vector<S> direction : guesses) {
        for (int round = 0; round < 2 && !isZero(direction); ++round) {
            const Nearest<S> moved = nearestInOrder(translated(a, normalized(direction) * -depth), b, silent);
            if (moved.squared > widest) {
                widest = moved.squared;
                best = direction;
            }
            direction = moved.gap;
        }
    }
    return best;
}

/// For round bodies whose cores seem apart.
template <class A, class B, class S>
Parting<S> partAlongGap(const A& a, const B& b, const Nearest<S>& cores, const S& reach, Freedom freedom) {
    const S depth = greater(-clearance(cores, reach), S(0));
    if constexpr (Rounded<S>) {
        SilentContext silent;
        const auto escape = escapeAlongAxes(a, b, freedom, silent).best();
        if (escape && escape->overlap > 0) {
            return {escape->depth(reach), escape->direction}; // The gap was a rounding.
        }
        if (escape && 16 * cores.squared < square(reach)) {
            return {depth, settledDirection(a, b, {cores.gap, escape->direction}, depth)};
        }
    }
    return {depth, cores.gap};
}

/// For bodies in order of rank that share a point. `cores` is read only if reach is not 0.
template <class A, class B, class S, class Context>
Parting<S> partInOrder(const A& a, const B& b, const Nearest<S>& cores, const S& reach, bool planar,
                       Context& context) {
    const bool round = S(0) < reach;
    const Freedom freedom = !planar ? Freedom::Space : round ? Freedom::Upright : Freedom::Plane;
    if constexpr (canBeRound<A>) {
        if (round && (!planar || cores.gap.z == S(0)) &&
            context.less(Step::CoresApart, S(0), cores.squared, Between{cores.a.point, cores.b.point})) {
            return partAlongGap(a, b, cores, reach, freedom);
        }
    }
    ShortestEscape<S> escapes = escapeAlongAxes(a, b, freedom, context);
    if (freedom == Freedom::Upright) {
        SilentContext silent;
        escapes.offer(a, b, {Step::FlatAxis, balanced(cores.gap)}, 0, silent);
    }
    if (const auto& escape = escapes.best()) {
        return {escape->depth(reach), escape->direction};
    }
    if constexpr (isCore<B, Sheet>) {
        if (!planar || b.normal.z == S(0)) {
            return {std::nullopt, b.normal};
        }
    }
    return {std::nullopt, unitAxis<S>(0)};
}

template <class A, class B, class S, class Context>
Parting<S> partingOf(const A& a, const B& b, const Contact<S>& contact, bool planar, Context& context) {
    constexpr bool swapped = A::rank > B::rank;
    context.begin(Stage::Depth, swapped);
    Parting<S> parting;
    if constexpr (swapped) {
        parting = partInOrder(b, a, flipped(contact.cores), contact.reach(), planar, context);
        parting.direction = -parting.direction;
    } else {
        parting = partInOrder(a, b, contact.cores, contact.reach(), planar, context);
    }
    if constexpr (Context::records) {
        const Vector<S> from = commonPoint(contact);
        const Vector<S> to = stepTowards(from, parting.direction, parting.depth.value_or(S(0)));
        context.note(Step::Depth, Across{from, to}, parting.depth);
    }
    return parting;
}

} // namespace graze::detail
