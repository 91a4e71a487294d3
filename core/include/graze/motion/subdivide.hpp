// Two convex shapes under any motions. Time is halved until each piece is proved clear, or is too short to
// matter. So a contact is never passed over, however brief it is.
#pragma once

#include <graze/convex/pair.hpp>
#include <graze/motion/pace.hpp>

#include <optional>
#include <vector>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Puts two movers at any time, in the number type S.
template <class S>
class Sampler {
public:
    using Real = RealOf<S>;

    Sampler(const Mover<Real>& a, const Mover<Real>& b, const Pace& pace)
        : a_(a), b_(b), exponent_(pace.exponent) {
        using Wide = FrameScalar<S>;
        for (const auto& [path, mover] : {std::pair{&a_, &a}, {&b_, &b}}) {
            if (mover->isEndless() && !a.hasEquation() && !b.hasEquation()) {
                path->cutAt(Wide(2 * pace.horizon) * Wide(shifted(1.0, exponent_)));
            }
        }
    }

    ConvexPair<S> pairAt(double t) const { return {a_.at(t), b_.at(t)}; }

    Sample at(double t) const {
        ConvexPair<S> pair = pairAt(t);
        return of(pair, t);
    }

    Sample of(ConvexPair<S>& pair, double t) const {
        const Proximity<S>& found = pair.proximity();
        Sample sample{.t = t,
                      .point = vectorAs<double>(pair.units.pointOut(closestSurfacePoints(found)[0].point))};
        const Vector<S> n = pair.usesGjk() ? pair.gjk.direction : found.cores.gap;
        if (found.shared || isZero(n)) {
            return sample;
        }
        const S gap = pair.usesGjk() ? plusRoot(pair.gjk.height, -pair.reach(), lengthSquared(n)) / length(n)
                                     : found.distance();
        sample.normal = vectorAs<double>(Units<S>::vectorOut(normalized(n)));
        if constexpr (Rounded<S>) {
            sample.gap = shifted(double{gap}, pair.units.exponent() - exponent_);
        } else {
            sample.gap = toReal(gap * S(shifted(1.0, -exponent_)));
        }
        sample.gap = sample.gap > 0 ? sample.gap : 0;
        return sample;
    }

private:
    Path<S> a_;
    Path<S> b_;
    int exponent_;
};

struct Resolution {
    double clear;    ///< A piece this short that cannot be proved clear counts as a contact.
    double touching; ///< The same, for a piece at whose end they are seen to touch.
};

struct Halt {
    Sample last; ///< No contact comes before it.
    bool certain;
};

/// `sampleAt` gives nothing once it has done as much work as it may.
template <class SampleAt, class Observer = Unobserved>
std::optional<Halt> subdivide(const Pace& pace, const Lapse& lapse, const Resolution& resolution,
                              const SampleAt& sampleAt, const Observer& observe = {}) {
    Sample here = sampleAt(lapse.from).value_or(Sample{lapse.from});
    std::vector<Sample> ahead;
    for (double wanted = lapse.to; here.gap > 0;) {
        const std::optional<Sample> sample = sampleAt(wanted);
        if (!sample) {
            return Halt{here, false};
        }
        for (ahead.push_back(*sample); pace.isClear(here, ahead.back());) {
            observe(here, ahead.back());
            here = ahead.back();
            ahead.pop_back();
            if (ahead.empty()) {
                return std::nullopt;
            }
        }
        const Sample& next = ahead.back();
        if (std::abs(next.t - here.t) <= (next.gap > 0 ? resolution.clear : resolution.touching)) {
            break;
        }
        wanted = (here.t + next.t) / 2;
    }
    return Halt{here, true};
}

template <class T>
std::optional<Impact<T>> impactOf(const std::optional<Halt>& halt) {
    if (!halt) {
        return std::nullopt;
    }
    const auto narrowed = [](const Vector<double>& v) { return Vec3<T>(T(v.x), T(v.y), T(v.z)); };
    const Sample& last = halt->last;
    return Impact<T>{.t = T(last.t),
                     .point = narrowed(last.point),
                     .normal = isZero(last.normal) ? Vec3<T>(1, 0, 0) : narrowed(last.normal),
                     .certain = halt->certain};
}

/// In float or double alone. Each gap is taken as `margin` less, in the Pace's units.
template <class T, class Observer = Unobserved>
std::optional<Halt> subdividePlainly(const Mover<T>& a, const Mover<T>& b, const Pace& pace,
                                     const Lapse& lapse, double resolution, double margin = 0,
                                     const Observer& observe = {}) {
    const Sampler<T> sampler(a, b, pace);
    int samplesLeft = 20'000;
    const auto sampleAt = [&](double t) {
        Sample sample = sampler.at(t);
        sample.gap = greater(sample.gap - margin, 0.0);
        return samplesLeft-- > 0 ? std::optional(sample) : std::nullopt;
    };
    return subdivide(pace, lapse, {resolution, resolution}, sampleAt, observe);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
