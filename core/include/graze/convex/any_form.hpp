// The forms in which a shape may be given: typed or as a variant, and with or without a pose.
#pragma once

#include <graze/kernels/description.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Calls visit with the typed shape, and with its pose or null.
template <class S, class Visit>
inline auto visitShape(const S& shape, const Visit& visit, const Pose<ConvexScalar<S>>* pose = nullptr) {
    if constexpr (requires { shape.pose.has_value(); }) {
        return visitShape(shape.shape, visit, shape.pose ? &*shape.pose : nullptr);
    } else if constexpr (requires { shape.pose; }) {
        return visitShape(shape.shape, visit, &shape.pose);
    } else if constexpr (requires { shape.index(); }) {
        return std::visit([&](const auto& typed) { return visit(typed, pose); }, shape);
    } else {
        return visit(shape, pose);
    }
}

template <class S, class T = ConvexScalar<S>>
inline Parts<T> partsOf(const S& shape) {
    return visitShape(shape, []<class Kind>(const Kind& typed, const Pose<T>* pose) {
        Parts<T> parts = Description<Kind>::parts(typed);
        parts.pose = pose;
        return parts;
    });
}

/// The shape as one of the ten, if it is one and has no pose. Those have kernels of their own.
template <class S, class T = ConvexScalar<S>>
inline std::optional<AnyShape<T>> asSimple(const S& shape) {
    return visitShape(shape,
                      []<class Kind>(const Kind& typed, const Pose<T>* pose) -> std::optional<AnyShape<T>> {
                          if constexpr (Shape<Kind>) {
                              return pose == nullptr ? std::optional<AnyShape<T>>(typed) : std::nullopt;
                          } else {
                              return std::nullopt;
                          }
                      });
}

/// Whether asSimple can ever give a shape.
template <class S>
inline constexpr bool mayBeSimple =
    Shape<S> || requires(S shape) { shape.index(); } || requires(S shape) { shape.pose.has_value(); };

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
