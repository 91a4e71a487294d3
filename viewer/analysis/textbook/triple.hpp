// A vector of any scalar. GLM's dot and cross take only built-in ones.
#pragma once

#include "text/number.hpp"

#include <array>

namespace graze::viewer::textbook {

template <class T>
struct Triple {
    std::array<T, 3> values;

    static Triple from(const Vec& v) { return {{T(v.x), T(v.y), T(v.z)}}; }
    Vec toVec() const { return {double(values[0]), double(values[1]), double(values[2])}; }

    const T& operator[](int axis) const { return values[static_cast<std::size_t>(axis)]; }

    friend Triple operator+(const Triple& a, const Triple& b) {
        return {{a[0] + b[0], a[1] + b[1], a[2] + b[2]}};
    }
    friend Triple operator-(const Triple& a, const Triple& b) {
        return {{a[0] - b[0], a[1] - b[1], a[2] - b[2]}};
    }
    friend Triple operator*(const Triple& a, const T& k) { return {{a[0] * k, a[1] * k, a[2] * k}}; }
    friend T dot(const Triple& a, const Triple& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
    friend Triple cross(const Triple& a, const Triple& b) {
        return {{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}};
    }
};

} // namespace graze::viewer::textbook
