// Three swept tests, each written once for every scalar. Their weaknesses are meant: do not mend them.
#pragma once

#include "analysis/textbook/algorithms.hpp"
#include "analysis/textbook/gjk_epa.hpp"
#include "scene/motion.hpp"

#include <array>
#include <optional>
#include <vector>

namespace graze::viewer::textbook {

template <class T>
class Sweeps {
public:
    explicit Sweeps(Recorder recorder) : log_(recorder) {}

    /// Mirtich, Impulse-based Dynamic Simulation of Rigid Body Systems (1996), 2.3.2. Its tolerance ignores
    /// the shapes' size, and it gives up on a slow approach.
    Claim advancement(const Geometry& a, const Geometry& b) {
        const auto swing = [](const Geometry& shape) {
            Geometry turning = shape;
            turning.motion = detail::motionOf(shape);
            turning.motion->translation = Vec(0);
            return travelOf(turning);
        };
        const V closing = from(detail::motionOf(a).translation) - from(detail::motionOf(b).translation);
        T t(0);
        for (int round = 0; round < mostRounds; ++round) {
            const auto place = [&](const Geometry& shape) {
                return rounded(placeAt(shape, double(t)), precision);
            };
            const Claim apart = GjkEpa<T>(place(a), place(b), false, nullptr).answer(false);
            const T distance(*apart.distance);
            log_.add(AdvanceDistance, round, std::nullopt, t, distance);
            if (log_.less(AdvanceIsNear, distance, T(advanceTolerance), round) || !apart.pointA) {
                return hitAt(t);
            }
            const V n = (from(*apart.pointB) - from(*apart.pointA)) / distance;
            const T speed = log_.note(AdvanceSpeed, dot(closing, n) + T(swing(a)) + T(swing(b)), round);
            if (log_.less(AdvanceIsLate, speed * (T(1) - t), distance, round)) {
                return missed();
            }
            t = T(double(t + distance / speed)); // Exact digits would double in each round.
        }
        return missed();
    }

    /// Fauerby, Improved Collision Detection and Response (2003). A sliver has no normal to speak of, and a
    /// sphere that starts on an edge or corner is found only where it leaves.
    Claim sweptSphere(const Geometry& ball, const Geometry& triangle) {
        const auto& [center, radius] = std::get<Sphere<double>>(ball.shape);
        const std::vector<Vec> vertices = verticesOf(triangle);
        const std::array corners{from(vertices[0]), from(vertices[1]), from(vertices[2])};
        const V m = from(center);
        const T r(radius);
        const V v = from(detail::motionOf(ball).translation) - from(detail::motionOf(triangle).translation);
        const V across = cross(corners[1] - corners[0], corners[2] - corners[0]);
        const V n = across / (dot(across, m - corners[0]) < T(0) ? -lengthIn(across) : lengthIn(across));
        const T height = log_.note(SweepHeight, dot(n, m - corners[0]));
        const bool isInPlane = log_.less(SweepIsInPlane, height, r);
        if (!isInPlane && log_.less(SweepFallsShort, -dot(n, v), height - r)) {
            return missed();
        }
        const T reached = isInPlane || !(r < height) ? T(0) : (height - r) / -dot(n, v);
        bool isOutside = false;
        for (int i = 0; i < 3 && !isOutside; ++i) {
            const V side = cross(at(corners, i + 1) - at(corners, i), m + v * reached - at(corners, i));
            isOutside = log_.less(SweepIsOutside, dot(side, across), T(0), i);
        }
        if (!isOutside) {
            return hitAt(reached);
        }
        T first(infinity);
        for (int i = 0; i < 3; ++i) {
            const V s = m - at(corners, i);
            const V e = at(corners, i + 1) - at(corners, i);
            const T ofCorner = log_.note(SweepCorner, firstRoot(dot(v, v), dot(v, s), dot(s, s) - r * r), i);
            const T ofLine = firstRoot(dot(e, e) * dot(v, v) - dot(e, v) * dot(e, v),
                                       dot(e, e) * dot(v, s) - dot(e, v) * dot(e, s),
                                       dot(e, e) * (dot(s, s) - r * r) - dot(e, s) * dot(e, s));
            const T along = ofLine < T(2) ? dot(e, s + v * ofLine) : T(-1);
            const T ofEdge =
                log_.note(SweepEdge, along < T(0) || dot(e, e) < along ? T(infinity) : ofLine, i);
            first = ofCorner < first ? ofCorner : first;
            first = ofEdge < first ? ofEdge : first;
        }
        return first < T(2) ? hitAt(first) : missed();
    }

    /// Provot (1997); Bridson, Fedkiw and Anderson (2002). It sees no root at which the volume keeps its
    /// sign, and so nothing at all of a motion within one plane.
    Claim cubic(const Geometry& a, const Geometry& b) {
        std::vector<V> starts;
        std::vector<V> steps;
        for (const Geometry* shape : {&a, &b}) {
            const Motion<double> motion = detail::motionOf(*shape);
            for (std::size_t i = 0; const Vec& corner : verticesOf(*shape)) {
                starts.push_back(from(corner));
                steps.push_back(motion.to ? from((*motion.to)[i++]) - from(corner)
                                          : from(motion.translation));
            }
        }
        const auto volume = [](const V& x, const V& y, const V& z) { return dot(x, cross(y, z)); };
        const std::array x{starts[1] - starts[0], starts[2] - starts[0], starts[3] - starts[0]};
        const std::array u{steps[1] - steps[0], steps[2] - steps[0], steps[3] - steps[0]};
        const std::array terms{volume(x[0], x[1], x[2]),
                               volume(u[0], x[1], x[2]) + volume(x[0], u[1], x[2]) + volume(x[0], x[1], u[2]),
                               volume(x[0], u[1], u[2]) + volume(u[0], x[1], u[2]) + volume(u[0], u[1], x[2]),
                               volume(u[0], u[1], u[2])};
        log_.add(CubicTerms, -1, std::nullopt, terms[0], terms[1], terms[2], terms[3]);
        for (int index = 0; const T& t : signChanges(terms)) {
            log_.note(CubicRoot, t, index);
            const T least =
                leastWeight({x[0] + u[0] * t, x[1] + u[1] * t, x[2] + u[2] * t}, isPoint(kindOf(a)));
            if (!log_.less(CubicIsOutside, least, T(-textbookEpsilon), index++)) {
                return hitAt(t);
            }
        }
        return missed();
    }

private:
    using V = detail::Vector<T>;
    using enum TextbookStep;

    static constexpr Precision precision = std::is_same_v<T, float> ? Precision::Float32 : Precision::Float64;

    static V from(const Vec& v) { return {T(v.x), T(v.y), T(v.z)}; }
    static const V& at(const std::array<V, 3>& corners, int i) {
        return corners[static_cast<std::size_t>(i % 3)];
    }
    static Claim hitAt(const T& t) { return {.impact = ClaimedImpact{true, double(t)}}; }
    static Claim missed() { return {.impact = ClaimedImpact{false}}; }

    /// The roots of a·t² + 2b·t + c, in order, if it has any.
    static std::vector<T> rootsOf(const T& a, const T& b, const T& c) {
        using std::sqrt;
        if (b * b < a * c) {
            return {};
        }
        const T first = (-b - sqrt(b * b - a * c)) / a;
        const T second = (-b + sqrt(b * b - a * c)) / a;
        return second < first ? std::vector{second, first} : std::vector{first, second};
    }

    /// The first that is from 0 to 1, or ∞.
    static T firstRoot(const T& a, const T& b, const T& c) {
        for (const T& t : rootsOf(a, b, c)) {
            if (!(t < T(0)) && t < T(1)) {
                return t;
            }
        }
        return T(infinity);
    }

    /// Bisects each stretch between the cubic's turning points on which its sign changes.
    static std::vector<T> signChanges(const std::array<T, 4>& terms) {
        const auto isNegative = [&](const T& t) {
            return ((terms[3] * t + terms[2]) * t + terms[1]) * t + terms[0] < T(0);
        };
        std::vector<T> ends{T(0)};
        const bool isCubic = terms[3] < T(0) || T(0) < terms[3];
        for (const T& t : isCubic ? rootsOf(T(3) * terms[3], terms[2], terms[1])
                                  : std::vector{-terms[1] / (T(2) * terms[2])}) {
            if (T(0) < t && t < T(1)) {
                ends.push_back(T(double(t)));
            }
        }
        ends.push_back(T(1));
        std::vector<T> roots;
        for (std::size_t i = 1; i < ends.size(); ++i) {
            std::array stretch{ends[i - 1], ends[i]};
            if (isNegative(stretch[0]) != isNegative(stretch[1])) {
                for (int round = 0; round < 52; ++round) {
                    const T middle = (stretch[0] + stretch[1]) * T(0.5);
                    stretch[isNegative(middle) == isNegative(stretch[0]) ? 0 : 1] = middle;
                }
                roots.push_back(stretch[1]);
            }
        }
        return roots;
    }

    /// The others are seen from the first point. It solves s·e + u·f = w by least squares.
    static T leastWeight(const std::array<V, 3>& others, bool isPointAndTriangle) {
        const V e = isPointAndTriangle ? others[1] - others[0] : others[0];
        const V f = isPointAndTriangle ? others[2] - others[0] : others[1] - others[2];
        const V w = isPointAndTriangle ? -others[0] : others[1];
        const T determinant = dot(e, e) * dot(f, f) - dot(e, f) * dot(e, f);
        const T s = (dot(f, f) * dot(e, w) - dot(e, f) * dot(f, w)) / determinant;
        const T u = (dot(e, e) * dot(f, w) - dot(e, f) * dot(e, w)) / determinant;
        T least = s < u ? s : u;
        for (const T& rest :
             isPointAndTriangle ? std::vector{T(1) - s - u} : std::vector{T(1) - s, T(1) - u}) {
            least = rest < least ? rest : least;
        }
        return least;
    }

    Recorder log_;
};

} // namespace graze::viewer::textbook
