// The seven algorithms, each written once for every scalar. Their weaknesses are meant: do not mend them.
// Möller and Trumbore (1997); the rest follow the usual forms, as in Ericson, Real-Time Collision Detection.
#pragma once

#include "analysis/textbook/run.hpp"
#include "scene/measure.hpp"

#include <graze/kernels/vector.hpp>

#include <cmath>

namespace graze::viewer::textbook {

/// Notes nothing if it has no run. The index is the axis, in a step that repeats for each.
struct Recorder {
    Run* run = nullptr;
    Stage stage = Stage::Verdict;

    template <class T>
    T note(TextbookStep step, const T& value, int index = -1) const {
        add(step, index, std::nullopt, value);
        return value;
    }

    template <class T>
    graze::detail::Vector<T> note(TextbookStep step, const graze::detail::Vector<T>& v,
                                  int index = -1) const {
        add(step, index, std::nullopt, v.x, v.y, v.z);
        return v;
    }

    template <class T>
    bool less(TextbookStep step, const T& left, const T& right, int index = -1) const {
        const bool outcome = left < right;
        add(step, index, outcome, left, right);
        return outcome;
    }

    void add(TextbookStep step, int index, std::optional<bool> outcome, const auto&... values) const {
        if (run != nullptr) {
            run->add({{step, stage, index, index + 1},
                      outcome ? Relation::Less : Relation{},
                      outcome == true,
                      {Wide(values)...},
                      index + 1});
        }
    }
};

template <class T>
class Algorithms {
public:
    explicit Algorithms(Recorder recorder) : log_(recorder) {}

    /// Its ε ignores the triangle's size, and a ray in the triangle's plane never hits.
    Claim mollerTrumbore(const Ray<double>& ray, const Triangle<double>& triangle) {
        const V direction = from(ray.direction);
        const V a = from(triangle.a);
        const V edge1 = log_.note(MollerEdge1, from(triangle.b) - a);
        const V edge2 = log_.note(MollerEdge2, from(triangle.c) - a);
        const V p = log_.note(MollerP, cross(direction, edge2));
        const T determinant = log_.note(MollerDeterminant, dot(edge1, p));
        if (log_.less(MollerIsParallel, magnitude(determinant), T(textbookEpsilon))) {
            return {false};
        }
        const T inverse = T(1) / determinant;
        const V offset = log_.note(MollerOffset, from(ray.origin) - a);
        const T u = log_.note(MollerU, dot(offset, p) * inverse);
        if (log_.less(MollerUIsNegative, u, T(0))) {
            return {false};
        }
        const V q = log_.note(MollerQ, cross(offset, edge1));
        const T v = log_.note(MollerV, dot(direction, q) * inverse);
        if (log_.less(MollerVIsNegative, v, T(0)) || log_.less(MollerIsPastEdge, T(1), u + v)) {
            return {false};
        }
        const T t = log_.note(MollerT, dot(edge2, q) * inverse);
        return log_.less(MollerIsAhead, T(textbookEpsilon), t) ? hitAt(t) : Claim{false};
    }

    /// A ray in the plane of a face makes 0·∞, which is NaN.
    Claim slab(const Ray<double>& ray, const Aabb<double>& box) {
        T enter(0);
        T leave(infinity);
        for (int axis = 0; axis < 3; ++axis) {
            const T origin(ray.origin[axis]);
            const T inverse = log_.note(SlabInverse, T(1) / T(ray.direction[axis]), axis);
            const T atMin = log_.note(SlabAtMin, (T(box.min[axis]) - origin) * inverse, axis);
            const T atMax = log_.note(SlabAtMax, (T(box.max[axis]) - origin) * inverse, axis);
            const bool inOrder = log_.less(SlabIsInOrder, atMin, atMax, axis);
            const T& nearSide = inOrder ? atMin : atMax;
            const T& farSide = inOrder ? atMax : atMin;
            enter = log_.less(SlabEntersLater, enter, nearSide, axis) ? nearSide : enter;
            leave = log_.less(SlabLeavesEarlier, farSide, leave, axis) ? farSide : leave;
        }
        return log_.less(SlabIsEmpty, leave, enter) ? Claim{false} : hitAt(enter);
    }

    /// The discriminant cancels when the sphere is small or far away.
    Claim quadratic(const Ray<double>& ray, const Sphere<double>& sphere) {
        const V direction = from(ray.direction);
        const V offset = log_.note(QuadraticOffset, from(ray.origin) - from(sphere.center));
        const T a = log_.note(QuadraticA, dot(direction, direction));
        const T b = log_.note(QuadraticB, T(2) * dot(offset, direction));
        const T c = log_.note(QuadraticC, dot(offset, offset) - T(sphere.radius) * T(sphere.radius));
        const T discriminant = log_.note(QuadraticDiscriminant, b * b - T(4) * a * c);
        if (log_.less(QuadraticHasNoRoot, discriminant, T(0))) {
            return {false};
        }
        const T spread = root(discriminant);
        const T farRoot = log_.note(QuadraticFar, (spread - b) / (T(2) * a));
        if (log_.less(QuadraticIsBehind, farRoot, T(0))) {
            return {false};
        }
        const T nearRoot = log_.note(QuadraticNear, (T(0) - b - spread) / (T(2) * a));
        return hitAt(log_.less(QuadraticStartsInside, nearRoot, T(0)) ? T(0) : nearRoot);
    }

    /// Differences of squares lose half of the digits, and may come out negative under the root.
    Claim pythagoras(const Point<double>& point, const Segment<double>& segment) {
        const V fromA = from(point.position) - from(segment.a);
        const V fromB = from(point.position) - from(segment.b);
        const V span = from(segment.b) - from(segment.a);
        const T toA = log_.note(PythagorasToA, dot(fromA, fromA));
        const T toB = log_.note(PythagorasToB, dot(fromB, fromB));
        const T length = log_.note(PythagorasLength, dot(span, span));
        const auto answer = [&](const T& squared) {
            return Claim{.distance = double(log_.note(PythagorasDistance, root(squared)))};
        };
        if (log_.less(PythagorasIsBeforeA, length + toA, toB)) {
            return answer(toA);
        }
        if (log_.less(PythagorasIsPastB, length + toB, toA)) {
            return answer(toB);
        }
        const T along = log_.note(PythagorasAlong, dot(fromA, span));
        return answer(log_.note(PythagorasLeg, toA - along * along / length));
    }

    /// The determinant cancels for nearly parallel segments, and one of no length divides by zero.
    Claim twoByTwo(const Segment<double>& first, const Segment<double>& second) {
        const V p = from(first.a);
        const V q = from(second.a);
        const V u = from(first.b) - p;
        const V v = from(second.b) - q;
        const T uu = log_.note(SystemUU, dot(u, u));
        const T uv = log_.note(SystemUV, dot(u, v));
        const T vv = log_.note(SystemVV, dot(v, v));
        const T uw = log_.note(SystemUW, dot(u, p - q));
        const T vw = log_.note(SystemVW, dot(v, p - q));
        const T determinant = log_.note(SystemDeterminant, uu * vv - uv * uv);
        T s(0);
        if (!log_.less(SystemIsParallel, determinant, T(textbookEpsilon))) {
            s = log_.note(SystemS, saturated((uv * vw - vv * uw) / determinant));
        }
        T t = log_.note(SystemT, (uv * s + vw) / vv);
        if (log_.less(SystemIsBefore, t, T(0)) || log_.less(SystemIsPast, T(1), t)) {
            t = saturated(t);
            s = log_.note(SystemSAgain, saturated((uv * t - uw) / uu));
        }
        const V onFirst = log_.note(SystemOnFirst, p + u * s);
        const V onSecond = log_.note(SystemOnSecond, q + v * t);
        const T distance = log_.note(SystemDistance, root(dot(onSecond - onFirst, onSecond - onFirst)));
        return {.distance = double(distance), .pointA = toVec(onFirst), .pointB = toVec(onSecond)};
    }

    /// The denominator cancels for a sliver, and a flat triangle gives NaN, which passes every test.
    Claim barycentric(const Point<double>& point, const Triangle<double>& triangle) {
        const V a = from(triangle.a);
        const V edge1 = from(triangle.b) - a;
        const V edge2 = from(triangle.c) - a;
        const V offset = from(point.position) - a;
        const T height = log_.note(BarycentricHeight, dot(offset, cross(edge1, edge2)));
        if (log_.less(BarycentricIsOffPlane, T(textbookEpsilon), magnitude(height))) {
            return {false};
        }
        const T square1 = dot(edge1, edge1);
        const T square2 = dot(edge2, edge2);
        const T mixed = dot(edge1, edge2);
        const T along1 = dot(offset, edge1);
        const T along2 = dot(offset, edge2);
        const T denominator = log_.note(BarycentricDenominator, square1 * square2 - mixed * mixed);
        const T u = log_.note(BarycentricU, (square2 * along1 - mixed * along2) / denominator);
        const T v = log_.note(BarycentricV, (square1 * along2 - mixed * along1) / denominator);
        return {!log_.less(BarycentricUIsNegative, u, T(0)) && !log_.less(BarycentricVIsNegative, v, T(0)) &&
                !log_.less(BarycentricIsPastEdge, T(1), u + v)};
    }

    /// Parallel edges have no cross product, so rounding alone decides whether that axis separates.
    Claim separatingAxes(const Geometry& first, const Geometry& second) {
        const Box a = boxOf(first);
        const Box b = boxOf(second);
        const V offset = log_.note(AxesOffset, b.center - a.center);
        const V inA = a.local(offset);
        const std::array<V, 3> table{b.local(a.axis(0)), b.local(a.axis(1)), b.local(a.axis(2))};
        const auto r = [&](int i, int j) -> const T& {
            return table[static_cast<std::size_t>(i % 3)][j % 3];
        };
        int index = 0;
        const auto separates = [&](const V& axis, const T& reachA, const T& reachB, const T& apart) {
            log_.note(AxesDirection, axis, index);
            log_.note(AxesReachA, reachA, index);
            log_.note(AxesReachB, reachB, index);
            return log_.less(AxesSeparates, reachA + reachB, magnitude(apart), index++);
        };
        for (int i = 0; i < 3; ++i) {
            if (separates(a.axis(i), a.half[i], b.reach({r(i, 0), r(i, 1), r(i, 2)}), inA[i])) {
                return {false};
            }
        }
        for (int j = 0; j < 3; ++j) {
            const V column{r(0, j), r(1, j), r(2, j)};
            if (separates(b.axis(j), a.reach(column), b.half[j], dot(inA, column))) {
                return {false};
            }
        }
        for (int i = 0; i < 3; ++i) {
            for (int j = 0; j < 3; ++j) {
                if (separates(cross(a.axis(i), b.axis(j)), a.reachAcross(i, r(i + 2, j), r(i + 1, j)),
                              b.reachAcross(j, r(i, j + 2), r(i, j + 1)),
                              inA[(i + 2) % 3] * r(i + 1, j) - inA[(i + 1) % 3] * r(i + 2, j))) {
                    return {false};
                }
            }
        }
        return {true};
    }

private:
    using V = graze::detail::Vector<T>;
    using enum TextbookStep;

    struct Box {
        V center;
        V half;
        std::array<V, 3> axes;

        const V& axis(int i) const { return axes[static_cast<std::size_t>(i)]; }
        V local(const V& v) const { return {dot(v, axes[0]), dot(v, axes[1]), dot(v, axes[2])}; }
        T reach(const V& v) const { return dot(half, V{magnitude(v.x), magnitude(v.y), magnitude(v.z)}); }
        /// The reach along a direction at right angles to axis i, given by its two other components.
        T reachAcross(int i, const T& next, const T& last) const {
            return half[(i + 1) % 3] * magnitude(next) + half[(i + 2) % 3] * magnitude(last);
        }
    };

    static Box boxOf(const Geometry& geometry) {
        const std::array<V, 3> world{from({1, 0, 0}), from({0, 1, 0}), from({0, 0, 1})};
        if (const auto* aligned = std::get_if<Aabb<double>>(&geometry.shape)) {
            const V low = from(aligned->min);
            const V high = from(aligned->max);
            return {(low + high) * T(0.5), (high - low) * T(0.5), world};
        }
        const auto& rotated = std::get<Obb<double>>(geometry.shape);
        const T w(rotated.rotation.w);
        const V q = from({rotated.rotation.x, rotated.rotation.y, rotated.rotation.z});
        const T scale = T(2) / (w * w + dot(q, q));
        const auto rotate = [&](const V& v) { return v + cross(q, cross(q, v) + v * w) * scale; };
        return {from(rotated.center),
                from(rotated.halfExtents),
                {rotate(world[0]), rotate(world[1]), rotate(world[2])}};
    }

    static V from(const Vec& v) { return {T(v.x), T(v.y), T(v.z)}; }
    static Vec toVec(const V& v) { return {double(v.x), double(v.y), double(v.z)}; }

    static T magnitude(const T& value) {
        using std::abs;
        return abs(value);
    }

    static T root(const T& value) {
        using std::sqrt;
        return sqrt(value);
    }

    static T saturated(const T& value) { return value < T(0) ? T(0) : (T(1) < value ? T(1) : value); }
    static Claim hitAt(const T& t) { return {.intersects = true, .t = double(t)}; }

    Recorder log_;
};

} // namespace graze::viewer::textbook
