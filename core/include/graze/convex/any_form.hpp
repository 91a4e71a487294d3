// The forms in which a shape may be given: typed or as a variant, and with or without a pose.
#pragma once

#include <graze/kernels/description.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Calls visit with the typed shape, and with its pose or null.
template <class S, class Visit>
inline auto visitShape(const S& shape, const Visit& visit, const Pose<GeneralScalar<S>>* pose = nullptr) {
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

template <class S, class T = GeneralScalar<S>>
inline Parts<T> partsOf(const S& shape) {
    return visitShape(shape, []<class Kind>(const Kind& typed, const Pose<T>* pose) {
        Parts<T> parts = Description<Kind>::parts(typed);
        parts.pose = pose;
        return parts;
    });
}

/// The shape as one of the ten, if it is one and has no pose. Those have kernels of their own.
template <class S, class T = GeneralScalar<S>>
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

/// Null for any other shape.
template <class S, class T = GeneralScalar<S>>
inline const Mesh<T>* meshIn(const S& shape) {
    if constexpr (requires { shape.pose; }) {
        return meshIn(shape.shape);
    } else if constexpr (std::is_same_v<S, AnyGeometry<T>>) {
        return std::get_if<Mesh<T>>(&shape);
    } else if constexpr (std::is_same_v<S, Mesh<T>>) {
        return &shape;
    } else {
        return nullptr;
    }
}

/// Whether meshIn can ever give a mesh.
template <class S>
constexpr bool mayBeMesh() {
    if constexpr (requires(S shape) { shape.pose; }) {
        return mayBeMesh<decltype(S::shape)>();
    } else {
        return std::is_same_v<S, AnyGeometry<GeneralScalar<S>>> || std::is_same_v<S, Mesh<GeneralScalar<S>>>;
    }
}

/// The triangle of a mesh that a feature lies on, under the mesh's pose. Any other shape stays as it is.
template <class T>
AnyPosed<T> pieceAt(const AnyPosed<T>& any, const Feature& feature) {
    const Mesh<T>* mesh = meshIn(any);
    return mesh != nullptr && feature.triangle != 0
               ? AnyPosed<T>(mesh->triangle(feature.triangle - 1), any.pose)
               : any;
}

/// Null for a shape at rest.
template <class S, class T = GeneralScalar<S>>
inline const Motion<T>* motionIn(const S& shape) {
    if constexpr (requires { shape.motion; }) {
        return shape.motion ? &*shape.motion : nullptr;
    } else {
        return nullptr;
    }
}

template <class S, class T = GeneralScalar<S>>
inline Motion<T> motionOf(const S& shape) {
    return motionIn(shape) != nullptr ? *motionIn(shape) : Motion<T>{};
}

template <class S>
inline constexpr bool mayMove = requires(S shape) { shape.motion; };

/// Whether asSimple can ever give a shape.
template <class S>
inline constexpr bool mayBeSimple =
    Shape<S> || requires(S shape) { shape.index(); } || requires(S shape) { shape.pose.has_value(); };

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
