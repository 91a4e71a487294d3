// When two moving shapes first touch, in their own precision. Either may be typed or a variant, and posed.
#pragma once

#include <graze/convex.hpp>

#include <optional>

namespace graze {

/// Empty if they never touch. Motion<T>{} is rest. Any motion that an AnyPosed holds itself is ignored.
template <GeneralShape A, GeneralShape B, class T = detail::GeneralScalar<A>>
    requires std::is_same_v<T, detail::GeneralScalar<B>>
std::optional<Impact<T>> firstImpact(const A& a, const Motion<detail::GeneralScalar<A>>& motionA, const B& b,
                                     const Motion<detail::GeneralScalar<A>>& motionB,
                                     const ImpactOptions& options = {}) {
    if ((motionA.to && validate(a, motionA)) || (motionB.to && validate(b, motionB))) {
        return std::nullopt;
    }
    return detail::findImpact<detail::PlainPieces>(a, motionA, b, motionB, options);
}

/// With the motions that they hold. Any shape but an AnyPosed is at rest.
template <GeneralShape A, GeneralShape B>
auto firstImpact(const A& a, const B& b, const ImpactOptions& options = {}) {
    return firstImpact(a, detail::motionOf(a), b, detail::motionOf(b), options);
}

/// The shape at rest where its motion has taken it at t. That rounds its pose, or its corners.
template <class T>
AnyPosed<T> placedAt(const AnyPosed<T>& shape, double t) {
    return shape.motion ? detail::placeAt(shape, *shape.motion, t) : shape;
}

} // namespace graze
