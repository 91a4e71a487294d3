// The minimum translation that separates two bodies that share a point. If their cores are apart it runs
// along the cores' gap. If not, it runs along the separating axis on which the projections overlap least.
// The axes are the face normals of the cores' Minkowski difference: Cameron and Culley, "Determining the
// minimum translational distance between two convex polyhedra" (1986).
#pragma once

#include <graze/kernels/proximity.hpp>

namespace graze::detail {

/// Moving b by direction·overlap/‖direction‖² leaves the cores' projections touching.
template <class S>
struct AxisTranslation {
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
class ShortestTranslation {
public:
    explicit ShortestTranslation(Freedom freedom) : freedom_(freedom) {}

    template <class A, class B, class Context>
    void offer(const A& a, const B& b, Axis<S> axis, std::size_t index, Context& context) {
        Vector<S> direction = axis.direction;
        if (freedom_ != Freedom::Space) {
            direction.z = S(0);
        }
        if (freedom_ == Freedom::Upright && !(axis.direction.z == S(0))) {
            axis = {axis.kind, direction, false, false, axis.faceOf};
        }
        const S squared = lengthSquared(direction);
        if (squared == S(0)) {
            return;
        }
        const Branch branch(context, index);
        const Vector<S> anchor = anchorOf(a);
        const Projections<S> projections =
            projectBoth(a, b, axis, OnAxis{axis.direction, anchor}, index, context);
        std::optional<S> move = projections.forward();
        if (const std::optional<S> backward = projections.backward();
            backward && (!move || *backward < *move)) {
            move = backward;
            direction = -direction;
        }
        if (move) {
            keep({direction, *move, *move * magnitude(*move) / squared}, anchor, index, context);
        }
    }

    const std::optional<AxisTranslation<S>>& best() const { return best_; }

private:
    template <class Context>
    void keep(const AxisTranslation<S>& translation, const Vector<S>& anchor, std::size_t index,
              Context& context) {
        const bool shorter = !best_ || translation.rank < best_->rank;
        if constexpr (Context::records) {
            if (best_) {
                const Vector<S> to = stepTowards(anchor, translation.direction, translation.depth(S(0)));
                context.decided({Step::Shallower, index}, Relation::Less, shorter, Across{anchor, to},
                                translation.depth(S(0)), best_->depth(S(0)));
            }
        }
        if (shorter) {
            best_ = translation;
        }
    }

    Freedom freedom_;
    std::optional<AxisTranslation<S>> best_;
};

/// For cores in order of rank. Nothing if no move parts them.
template <class A, class B, class Context>
ShortestTranslation<typename A::Scalar> translationAlongAxes(const A& a, const B& b, Freedom freedom,
                                                             Context& context) {
    ShortestTranslation<typename A::Scalar> translations(freedom);
    const Axes axes(a, b);
    for (std::size_t i = 0; i < axes.count(); ++i) {
        translations.offer(a, b, axes[i], i, context);
    }
    return translations;
}

template <class S>
struct MinimumTranslation {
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
MinimumTranslation<S> translationAlongGap(const A& a, const B& b, const Nearest<S>& cores, const S& reach,
                                          Freedom freedom) {
    const S depth = greater(-clearance(cores, reach), S(0));
    if constexpr (Rounded<S>) {
        SilentContext silent;
        const auto translation = translationAlongAxes(a, b, freedom, silent).best();
        if (translation && translation->overlap > 0) {
            return {translation->depth(reach), translation->direction}; // The gap was a rounding.
        }
        if (translation && 16 * cores.squared < square(reach)) {
            return {depth, settledDirection(a, b, {cores.gap, translation->direction}, depth)};
        }
    }
    return {depth, cores.gap};
}

/// For bodies in order of rank that share a point. `cores` is read only if reach is not 0.
template <class A, class B, class S, class Context>
MinimumTranslation<S> minimumTranslationInOrder(const A& a, const B& b, const Nearest<S>& cores,
                                                const S& reach, bool planar, Context& context) {
    const bool round = S(0) < reach;
    const Freedom freedom = !planar ? Freedom::Space : round ? Freedom::Upright : Freedom::Plane;
    if constexpr (canBeRound<A>) {
        if (round && (!planar || cores.gap.z == S(0)) &&
            context.less(Step::CoresApart, S(0), cores.squared, Between{cores.a.point, cores.b.point})) {
            return translationAlongGap(a, b, cores, reach, freedom);
        }
    }
    ShortestTranslation<S> translations = translationAlongAxes(a, b, freedom, context);
    if (freedom == Freedom::Upright) {
        SilentContext silent;
        translations.offer(a, b, {Step::FlatAxis, balanced(cores.gap)}, 0, silent);
    }
    if (const auto& translation = translations.best()) {
        return {translation->depth(reach), translation->direction};
    }
    if constexpr (isCore<B, PlaneCore>) {
        if (!planar || b.normal.z == S(0)) {
            return {std::nullopt, b.normal};
        }
    }
    return {std::nullopt, unitAxis<S>(0)};
}

template <class A, class B, class S, class Context>
MinimumTranslation<S> minimumTranslation(const A& a, const B& b, const Proximity<S>& proximity, bool planar,
                                         Context& context) {
    GRAZE_DETAIL_ASSERT(proximity.shared);
    constexpr bool swapped = A::rank > B::rank;
    context.begin(Stage::Depth, swapped);
    MinimumTranslation<S> translation;
    if constexpr (swapped) {
        translation =
            minimumTranslationInOrder(b, a, flipped(proximity.cores), proximity.reach(), planar, context);
        translation.direction = -translation.direction;
    } else {
        translation = minimumTranslationInOrder(a, b, proximity.cores, proximity.reach(), planar, context);
    }
    if constexpr (Context::records) {
        const Vector<S> from = commonPoint(proximity);
        const Vector<S> to = stepTowards(from, translation.direction, translation.depth.value_or(S(0)));
        context.note(Step::Depth, Across{from, to}, translation.depth);
    }
    return translation;
}

} // namespace graze::detail
