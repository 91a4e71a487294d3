// A vector over any number type. GLM's dot and cross accept only float and double.
#pragma once

#include <graze/kernels/scalar.hpp>

#include <cstddef>

namespace graze::detail {

template <class S>
struct Vector {
    S x{};
    S y{};
    S z{};

    S& operator[](std::size_t i) { return this->*member(i); }
    const S& operator[](std::size_t i) const { return this->*member(i); }

    friend Vector operator+(const Vector& a, const Vector& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vector operator-(const Vector& a, const Vector& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vector operator-(const Vector& v) { return {-v.x, -v.y, -v.z}; }
    friend Vector operator*(const Vector& v, const S& k) { return {v.x * k, v.y * k, v.z * k}; }
    friend Vector operator/(const Vector& v, const S& k) { return {v.x / k, v.y / k, v.z / k}; }
    friend bool operator==(const Vector& a, const Vector& b) {
        return a.x == b.x && a.y == b.y && a.z == b.z;
    }

private:
    static constexpr S Vector::* member(std::size_t i) {
        GRAZE_DETAIL_ASSERT(i < 3);
        return i == 0 ? &Vector::x : i == 1 ? &Vector::y : &Vector::z;
    }
};

template <class S>
Vector<S> unitAxis(std::size_t i) {
    Vector<S> axis;
    axis[i] = S(1);
    return axis;
}

template <class S>
inline S dot(const Vector<S>& a, const Vector<S>& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class S>
inline Vector<S> cross(const Vector<S>& a, const Vector<S>& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class S>
inline S lengthSquared(const Vector<S>& v) {
    return dot(v, v);
}

template <class S>
inline Vector<S> magnitudes(const Vector<S>& v) {
    return {magnitude(v.x), magnitude(v.y), magnitude(v.z)};
}

template <class S>
inline S largestMagnitude(const Vector<S>& v) {
    return greater(greater(magnitude(v.x), magnitude(v.y)), magnitude(v.z));
}

/// The index of the component of largest magnitude.
template <class S>
std::size_t dominantAxis(const Vector<S>& v) {
    const std::size_t ofTwo = magnitude(v.x) < magnitude(v.y) ? 1 : 0;
    return magnitude(v[ofTwo]) < magnitude(v.z) ? 2 : ofTwo;
}

template <class S>
inline bool isZero(const Vector<S>& v) {
    return v == Vector<S>{};
}

} // namespace graze::detail
