// The same shape in another precision. Widening is exact; narrowing rounds each field once.
#pragma once

#include <graze/kernels/description.hpp>

namespace graze {

template <class To, class T, template <class> class Kind>
    requires Shape<Kind<T>>
inline Kind<To> convert(const Kind<T>& shape) {
    const auto convertField = [](const detail::ShapeField& /*field*/, const auto& from, auto& to) {
        detail::forEachNumber([](T number, To& target) { target = static_cast<To>(number); }, from, to);
    };
    Kind<To> converted{};
    detail::Description<Kind<T>>::fields(convertField, shape, converted);
    return converted;
}

template <class To, class T>
AnyShape<To> convert(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return AnyShape<To>(convert<To>(s)); }, shape);
}

} // namespace graze
