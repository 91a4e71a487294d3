// The same shape in another precision. Widening is exact; narrowing rounds each field once.
#pragma once

#include <graze/kernels/description.hpp>

namespace graze {

template <class To, class T, template <class> class Kind>
    requires(detail::Typed<Kind<T>> && !std::is_same_v<Kind<T>, Mesh<T>>)
inline Kind<To> convert(const Kind<T>& shape) {
    const auto convertField = [](const detail::ShapeField& /*field*/, const auto& from, auto& to) {
        detail::forEachNumber([](T number, To& target) { target = static_cast<To>(number); }, from, to);
    };
    Kind<To> converted{};
    detail::Description<Kind<T>>::fields(convertField, shape, converted);
    return converted;
}

/// The result is kept with the mesh, so only the first call takes time.
template <class To, class T>
Mesh<To> convert(const Mesh<T>& mesh) {
    if constexpr (std::is_same_v<To, T>) {
        return mesh;
    } else {
        Mesh<To> converted({}, {}, mesh.solid);
        setData(converted, dataOf(mesh).converted());
        return converted;
    }
}

template <class To, class T>
AnyShape<To> convert(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return AnyShape<To>(convert<To>(s)); }, shape);
}

template <class To, class T>
Pose<To> convert(const Pose<T>& pose) {
    Pose<To> converted{Vec3<To>(pose.position), glm::qua<To>(pose.rotation), Vec3<To>(pose.scale)};
    if (const auto& rows = pose.rows) {
        converted.rows = {Vec3<To>((*rows)[0]), Vec3<To>((*rows)[1]), Vec3<To>((*rows)[2])};
    }
    return converted;
}

template <class To, class T>
Motion<To> convert(const Motion<T>& motion) {
    Motion<To> converted{Vec3<To>(motion.translation), Vec3<To>(motion.turn)};
    if (motion.pivot) {
        converted.pivot = Vec3<To>(*motion.pivot);
    }
    if (const auto& to = motion.to) {
        converted.to = {Vec3<To>((*to)[0]), Vec3<To>((*to)[1]), Vec3<To>((*to)[2])};
    }
    return converted;
}

template <class To, class T>
AnyGeometry<To> convert(const AnyGeometry<T>& shape) {
    return std::visit([](const auto& s) { return AnyGeometry<To>(convert<To>(s)); }, shape);
}

template <class To, class S, class T>
auto convert(const Posed<S, T>& both) {
    return posed(convert<To>(both.shape), convert<To>(both.pose));
}

template <class To, class T>
AnyPosed<To> convert(const AnyPosed<T>& any) {
    AnyPosed<To> converted(convert<To>(any.shape),
                           any.pose ? std::optional(convert<To>(*any.pose)) : std::nullopt);
    if (any.motion) {
        converted.motion = convert<To>(*any.motion);
    }
    return converted;
}

} // namespace graze
