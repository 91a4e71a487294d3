// The rotation by a quaternion of any length, without a root or a division.
// This is the homogeneous form of the Euler-Rodrigues formula.
#pragma once

#include <graze/kernels/vector.hpp>

#include <array>

namespace graze::detail {

template <class S>
struct Rotation {
    std::array<Vector<S>, 3> axes; ///< Where x, y and z go, each `scale` long.
    S scale;                       ///< ‖q‖²

    Vector<S> components(const Vector<S>& v) const {
        return {dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)};
    }
};

/// q = (w, u) takes v to (w² − u·u)·v + 2(u·v)·u + 2w·(u × v), which is ‖q‖² times as long.
template <class S>
inline Rotation<S> rotationBy(const S& w, const Vector<S>& u) {
    const auto twice = [](const S& value) { return value + value; };
    const S ww = w * w;
    const S xx = u.x * u.x;
    const S yy = u.y * u.y;
    const S zz = u.z * u.z;
    return {{{{(ww + xx) - (yy + zz), twice(u.x * u.y + w * u.z), twice(u.x * u.z - w * u.y)},
              {twice(u.x * u.y - w * u.z), (ww + yy) - (xx + zz), twice(u.y * u.z + w * u.x)},
              {twice(u.x * u.z + w * u.y), twice(u.y * u.z - w * u.x), (ww + zz) - (xx + yy)}}},
            (ww + xx) + (yy + zz)};
}

} // namespace graze::detail
