// Exact values as GMP rationals, for what one ulp of a double is too coarse for.
#pragma once

#include <graze/shapes.hpp>

#include <gmpxx.h>

#include <array>
#include <optional>
#include <string>

namespace graze::exact {

using RationalVector = std::array<mpq_class, 3>;

/// A shape's core is a sphere's centre, a capsule's axis, or otherwise the shape itself. The shapes are
/// √distanceSquared − radiusA − radiusB apart, along pointB − pointA.
struct ClosestCores {
    RationalVector pointA;
    RationalVector pointB;
    mpq_class distanceSquared; ///< ‖pointB − pointA‖²
    mpq_class radiusA;
    mpq_class radiusB;
};

/// Empty if a shape is invalid.
std::optional<ClosestCores> closestCores(const AnyShape<double>& a, const AnyShape<double>& b);

} // namespace graze::exact

namespace graze::detail {

/// See bridge/message.hpp. The answer holds no type of GLM's, so it needs no message.
extern "C" void grazeAnswerClosestCores(std::string& request, std::optional<exact::ClosestCores>& cores);

} // namespace graze::detail

#if GRAZE_DETAIL_BRIDGED
#include <graze/bridge/message.hpp>

inline auto graze::exact::closestCores(const AnyShape<double>& a, const AnyShape<double>& b)
    -> std::optional<ClosestCores> {
    std::string request = detail::written(a, b);
    std::optional<ClosestCores> cores;
    detail::grazeAnswerClosestCores(request, cores);
    return cores;
}
#endif
