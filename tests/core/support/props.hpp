// Shapes that several files of named cases are set against.
#pragma once

#include "core/support/expect.hpp"

namespace graze::test::props {

inline const Aabb<double> cube{V(0), V(2)};
inline const Plane<double> ground{{0, 0, 2}, 0};

} // namespace graze::test::props
