// Bounds on how fast two shapes can close in on each other, from which a stretch of time is proved clear.
//
// Let unit normals n₀ and n₁ part the shapes by gaps g₀ and g₁ at two times that are h apart. For a point p
// of a and q of b, follow f(s) = n(s)·(q − p), where n(s) goes straight from n₀ to n₁ as s goes from 0 to 1.
// Then |f''| ≤ 2C with C = ‖n₁ − n₀‖·speed·h + acceleration·h²/2. So f stays above (1 − s)·g₀ + s·g₁ − s(1 −
// s)·C, which is positive throughout if √g₀ + √g₁ > √C.
#pragma once

#include <graze/motion/mover.hpp>

#include <algorithm>
#include <vector>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Two shapes at one time.
struct Sample {
    double t = 0;
    /// Along the normal they are at least so far apart, in the Pace's units. 0 if they touch.
    double gap = 0;
    Vector<double> normal = {}; ///< A unit vector from a towards b.
    Vector<double> point = {};  ///< Of a, and nearest b, in the world.
};

class Pace {
public:
    int exponent = 0;   ///< One unit is 2^exponent long.
    double size = 0;    ///< No coordinate of either shape ever becomes larger, lines and planes aside.
    double horizon = 0; ///< No contact is looked for farther from a line's origin, or from a plane's pivot.
    double spin = 0;    ///< The angles that both turn by.

    template <class T>
    Pace(const Mover<T>& a, const Mover<T>& b) {
        exponent = std::clamp((std::max)(exponentFor(a), exponentFor(b)), -1000, 1000);
        sides_ = {sideOf(a), sideOf(b)};
        for (const Vector<double>& u : sides_[0].velocities) {
            for (const Vector<double>& v : sides_[1].velocities) {
                speed_ = greater(speed_, length(v - u));
                size = greater(size, length(u) + length(v));
            }
        }
        horizon = length(sides_[1].anchor - sides_[0].anchor) + sides_[0].arm + sides_[1].arm + speed_;
        size += length(sides_[0].anchor) + length(sides_[1].anchor) + horizon;
        horizon = (horizon + roundings * size) * (a.isEndless() && b.isEndless() ? endlessHorizon : 1.001);
        for (std::size_t i = 0; i < 2; ++i) {
            sides_[i].swing = (i == 0 ? a : b).isEndless() ? horizon : sides_[i].swing;
            spin += sides_[i].angle;
        }
        wobble_ = sides_[0].wobble + sides_[1].wobble;
    }

    /// Whether no contact lies between the two.
    bool isClear(const Sample& first, const Sample& second) const {
        const double h = std::abs(second.t - first.t);
        double travel = speed_ * h;
        double farthest = travel; // However fast it spins, no point leaves its circle.
        double bend = 0;
        for (const Side& side : sides_) {
            const double tilt =
                greater(length(cross(side.axis, first.normal)), length(cross(side.axis, second.normal)));
            const double swing = side.swing + side.wobble;
            travel += side.angle * h * swing;
            farthest += lesser(side.angle * h, 2.0) * swing;
            bend += square(side.angle * h) * swing * (tilt + roundings);
        }
        // An oval that is taken not to turn may stray from that by its wobble.
        const double stray = 2 * wobble_ * lesser(spin * h, 1.0);
        const double g0 = first.gap - stray;
        const double g1 = second.gap - stray;
        const double dip = (length(second.normal - first.normal) + roundings) * travel + bend / 2;
        return g0 > 0 && g1 > 0 &&
               (greater(g0, g1) > 1.001 * farthest || std::sqrt(g0) + std::sqrt(g1) > 1.001 * std::sqrt(dip));
    }

private:
    static constexpr double roundings = 0x1p-48;
    /// Two endless shapes may meet anywhere. They are followed to this many times the size of their scene.
    static constexpr double endlessHorizon = 0x1p20;

    struct Side {
        std::vector<Vector<double>> velocities = {}; ///< One, or one for each corner.
        Vector<double> anchor;                       ///< Its pivot.
        Vector<double> axis;
        double angle = 0;
        double arm = 0;   ///< How far it reaches from the anchor. For an endless shape, how far it is.
        double swing = 0; ///< How far from the axis its core reaches.
        /// How far its oval is from one that the turn leaves alone, if that is very little.
        double wobble = 0;
    };

    template <class T>
    static int exponentFor(const Mover<T>& mover) {
        int most = Placement<T>(mover.parts).exponent();
        const Vec3<T> pivot = pivotOf(mover.parts, mover.motion);
        const auto corners = mover.motion.to.value_or(std::array{pivot, pivot, pivot});
        for (const Vec3<T>& v : {mover.motion.translation, pivot, corners[0], corners[1], corners[2]}) {
            most = (std::max)(most, exponentOf(largestMagnitude(vectorAs<double>(v))));
        }
        return most;
    }

    template <class T>
    Side sideOf(const Mover<T>& mover) const {
        const auto inUnits = [&](const auto& v) { return shifted(vectorAs<double>(v), -exponent); };
        const Placement<T> placed(mover.parts);
        const ConvexBody<T> body(placed, exponent);
        const Vector<double> turn = vectorAs<double>(mover.motion.turn);
        Side side{.anchor = inUnits(pivotOf(mover.parts, mover.motion)),
                  .axis = isZero(turn) ? turn : normalized(turn),
                  .angle = length(turn)};
        const double blur = 16 * std::numeric_limits<T>::epsilon() * (body.size + length(side.anchor));
        if (body.plane) {
            side.arm = length(vectorAs<double>(body.plane->foot()) - side.anchor);
        }
        for (std::size_t i = 0; i < body.count(); ++i) {
            const Vector<double> point = vectorAs<double>(body.point(i));
            side.arm = greater(side.arm, length(point - side.anchor));
            side.swing = greater(side.swing, length(cross(side.axis, point - side.anchor)) + blur);
            if (mover.motion.to) {
                side.velocities.push_back(inUnits((*mover.motion.to)[i]) - point);
            }
        }
        if (!mover.motion.to) {
            side.velocities.push_back(inUnits(mover.motion.translation));
        }
        const double oval = body.isCurved() ? double{body.oval.size()} : 0;
        side.arm += oval + body.radius + blur;
        if (oval > 0 && side.angle > 0) {
            const double wobble = wobbleOf(body.oval, side.axis) + blur;
            (wobble < 64 * blur ? side.wobble : side.swing) += wobble < 64 * blur ? wobble : oval;
        }
        return side;
    }

    /// A wheel that rolls is the same at every angle. Its points' speed would make every step tiny.
    template <class T>
    static double wobbleOf(const Oval<T>& oval, const Vector<double>& axis) {
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t i = 0; i < 3; ++i) {
            const auto semiAxis = [&](std::size_t k) { return vectorAs<double>(oval.axes[(i + k) % 3]); };
            const Vector<double> quarter = cross(axis, semiAxis(1));
            const double uneven = lesser(length(semiAxis(2) - quarter), length(semiAxis(2) + quarter));
            least = lesser(least,
                           length(cross(axis, semiAxis(0))) + 2 * std::abs(dot(axis, semiAxis(1))) + uneven);
        }
        return least;
    }

    std::array<Side, 2> sides_;
    double speed_ = 0; ///< Between any two points, without the turns.
    double wobble_ = 0;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
