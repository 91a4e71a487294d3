// Verdicts that GJK in double proves, in spite of its rounding.
#pragma once

#include <graze/convex/pair.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace graze::detail {

/// Whether the origin is more than `margin` behind every face of a tetrahedron.
inline bool holdsOrigin(const Simplex<double>& simplex, double margin) {
    for (std::size_t i = 0; i < 4 && simplex.count == 4; ++i) {
        const auto corner = [&](std::size_t k) { return simplex.corners[(i + k) % 4].difference; };
        const Vector<double> normal = accurateCross(corner(1) - corner(0), corner(2) - corner(0));
        const double opposite = dot(normal, corner(3) - corner(0));
        const double origin = -dot(normal, corner(0));
        if (!exceeds(std::abs(opposite), normal, margin) ||
            !exceeds(opposite < 0 ? -origin : origin, normal, margin)) {
            return false;
        }
    }
    return simplex.count == 4;
}

/// Whether a set comes within `reach` of the origin. `search(enough)` runs GJK on it, and `size` bounds its
/// coordinates. A support point in double is off by less than 2⁻⁴⁵ of that: a pose and a box's rotation take
/// fewer than 40 roundings, and a curved support point 10 more. The margin is 32 times that.
template <class Search>
std::optional<bool> provedVerdict(const ConvexPair<double>& pair, double size, double reach,
                                  const Search& search) {
    const double margin = 0x1p-40 * (size + pair.reach());
    if (!pair.usesGjk() || std::abs(pair.units.exponent()) > 400 || !(margin > 0x1p-60 && margin < 0x1p60)) {
        return std::nullopt;
    }
    const double slack = margin + 0x1p-40 * reach;
    const GjkResult<double>& found = search(std::array{std::max(reach - 2 * slack, 0.0), reach + slack});
    if (found.isFartherThan(reach + slack)) {
        return false;
    }
    const bool meets = holdsOrigin(found.simplex, margin) ||
                       length(found.simplex.blend(&SupportPoint<double>::difference)) < reach - slack;
    return meets ? std::optional(true) : std::nullopt;
}

inline std::optional<bool> provedVerdict(ConvexPair<double>& pair, double within) {
    return provedVerdict(pair, pair.size, pair.reach() + pair.units.lengthIn(within),
                         [&](const std::array<double, 2>& enough) -> const GjkResult<double>& {
                             pair.search(enough);
                             return pair.gjk;
                         });
}

} // namespace graze::detail
