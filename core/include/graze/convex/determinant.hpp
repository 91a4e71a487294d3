// The exact sign of a 3x3 determinant of doubles whose products stay in range.
#pragma once

#include <graze/kernels/rounding.hpp>

#include <utility>

namespace graze::detail {

/// Its six products make 24 numbers, which are summed without rounding as an expansion (Shewchuk 1997).
inline int determinantSign(const std::array<Vector<double>, 3>& rows) {
    const auto& [u, v, w] = rows;
    const Vector<double> sizes{magnitude(v.y * w.z) + magnitude(v.z * w.y),
                               magnitude(v.z * w.x) + magnitude(v.x * w.z),
                               magnitude(v.x * w.y) + magnitude(v.y * w.x)};
    if (const double plain = dot(u, cross(v, w)); magnitude(plain) > 0x1p-50 * dot(magnitudes(u), sizes)) {
        return plain > 0 ? 1 : -1;
    }
    std::array<double, 24> parts{};
    std::size_t count = 0;
    const auto add = [&](double carry) {
        for (std::size_t k = 0, all = std::exchange(count, 0); k < all; ++k) {
            const double part = parts[k];
            const double sum = carry + part;
            const double taken = sum - carry;
            parts[count] = (carry - (sum - taken)) + (part - taken);
            count += parts[count] != 0 ? 1 : 0;
            carry = sum;
        }
        parts[count] = carry;
        count += carry != 0 ? 1 : 0;
    };
    for (std::size_t term = 0; term < 6; ++term) {
        const std::size_t step = 1 + term / 3;
        const double x = term < 3 ? u[term] : -u[term % 3];
        const double y = v[(term + step) % 3];
        const double z = w[(term + 2 * step) % 3];
        // An fma with 0 is a product that the compiler cannot fuse with a later sum.
        for (const double half : {fused(x, y, 0), fused(x, y, -fused(x, y, 0))}) {
            add(fused(half, z, 0));
            add(fused(half, z, -fused(half, z, 0)));
        }
    }
    return count == 0 ? 0 : (parts[count - 1] > 0 ? 1 : -1);
}

} // namespace graze::detail
