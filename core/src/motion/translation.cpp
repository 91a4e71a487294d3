// Shapes that move without turning. Whether they meet by some time is a question about one convex set, which
// GJK answers exactly. The cast then finds the time, and that question checks it to the last bit.
#include "convex/proof.hpp"
#include "motion/impact.hpp"
#include "numbers/fraction.hpp"
#include "numbers/scratch.hpp"

#include <graze/motion/cast.hpp>

#include <bit>
#include <cmath>
#include <cstdint>

namespace graze::detail {
namespace {

class ExactCast {
public:
    ExactCast(const Mover<double>& a, const Mover<double>& b) : a_(a), b_(b), rough_(a, b) {}

    bool meets(const Lapse& lapse) {
        GjkResult<double> hint;
        // Where two lines were cut depends on how their crossing was rounded.
        if (rough_.isFinite() && !(a_.isEndless() && b_.isEndless())) {
            const auto search = [&](const std::array<double, 2>& enough) -> const GjkResult<double>& {
                return hint = rough_.covered(lapse, enough);
            };
            const double size = rough_.pair.size + largestMagnitude(rough_.pair.drift);
            if (const std::optional<bool> verdict =
                    provedVerdict(rough_.pair, size, rough_.pair.reach(), search)) {
                return *verdict;
            }
        }
        const Cast<Fraction>& cast = exactly();
        if (cast.pair.a.plane || cast.pair.b.plane) {
            return cast.first(lapse).has_value();
        }
        if (!cast.pair.usesGjk()) { // Two lines that keep their places beside each other.
            return exact_->pair.sharePoint();
        }
        return cast.pair.foundMeeting(cast.covered(lapse, cast.pair.enoughForVerdict(), hint.simplex));
    }

    std::optional<Impact<double>> first(const Lapse& lapse) {
        if (!meets(lapse)) {
            return std::nullopt;
        }
        const Cast<Fraction>& cast = exactly();
        if (cast.pair.a.plane || cast.pair.b.plane) {
            return cast.impactOf(cast.first(lapse).value());
        }
        if (!cast.pair.usesGjk()) {
            return Impact<double>{lapse.from};
        }
        // With a curved shape, a margin keeps the cast from missing what the verdict counted as a touch.
        const auto arrival = cast.first(lapse, cast.pair.tolerance * Fraction(2));
        if (!arrival) {
            return bisected(lapse.from, lapse);
        }
        Impact<double> impact = cast.impactOf(*arrival);
        const double doubt = cast.pair.isCurved() ? 0x1p-44 : 0x1p-56;
        impact.point = flushed(impact.point, doubt * toReal(cast.pair.size));
        impact.normal = flushed(impact.normal, doubt);
        if (cast.pair.isCurved()) {
            impact.t = std::abs(impact.t - lapse.to) < doubt ? lapse.to : impact.t;
        } else if (!meets({lapse.from, std::nextafter(impact.t, lapse.to)})) {
            const bool isLast = !meets({lapse.from, std::nextafter(lapse.to, lapse.from)});
            if (!isLast || std::abs(impact.t - lapse.to) > doubt) {
                return bisected(impact.t, lapse);
            }
            impact.t = lapse.to;
        }
        return impact;
    }

private:
    const Cast<Fraction>& exactly() {
        if (!exact_) {
            scratch_.emplace();
            exact_.emplace(a_, b_);
        }
        return *exact_;
    }

    /// What the cast leaves of a coordinate that is 0.
    static Vec3<double> flushed(Vec3<double> v, double noise) {
        for (int i = 0; i < 3 && std::isfinite(noise); ++i) {
            v[i] = std::abs(v[i]) < noise ? 0 : v[i];
        }
        return v;
    }

    /// For a slope so slight that the cast stops short. Times of one sign are in the order of their bits.
    Impact<double> bisected(double clear, const Lapse& lapse) {
        auto apart = std::bit_cast<std::int64_t>(clear + 0.0);
        auto met = std::bit_cast<std::int64_t>(lapse.to + 0.0);
        while (std::abs(met - apart) > 1) {
            const std::int64_t middle = apart + (met - apart) / 2;
            (meets({lapse.from, std::bit_cast<double>(middle)}) ? met : apart) = middle;
        }
        const Sample before = Sampler<Fraction>(a_, b_, Pace(a_, b_)).at(std::bit_cast<double>(apart));
        Impact<double> impact = *impactOf<double>(Halt{before, true});
        impact.t = std::bit_cast<double>(met);
        return impact;
    }

    const Mover<double>& a_;
    const Mover<double>& b_;
    Cast<double> rough_;
    std::optional<Scratch> scratch_;
    std::optional<Cast<Fraction>> exact_;
};

} // namespace

bool translatedShapesMeet(const Mover<double>& a, const Mover<double>& b, const Lapse& lapse) {
    return ExactCast(a, b).meets(lapse);
}

std::optional<Impact<double>> translatedImpact(const Mover<double>& a, const Mover<double>& b,
                                               const Lapse& lapse) {
    return ExactCast(a, b).first(lapse);
}

} // namespace graze::detail
