// Shapes that turn. Double gives each sample that it can prove, and exact numbers give the rest.
#include "convex/proof.hpp"
#include "motion/impact.hpp"
#include "numbers/fraction.hpp"
#include "numbers/scratch.hpp"

#include <graze/mesh/operand.hpp>

#include <cmath>

namespace graze::detail {
namespace {

class CertifiedSampler {
public:
    CertifiedSampler(const Mover<double>& a, const Mover<double>& b, const Pace& pace)
        : a_(a), b_(b), pace_(pace), rough_(a, b, pace), doubt_(doubtOf(a) * doubtOf(b) * (1 + pace.spin)) {}

    std::optional<Sample> at(double t) {
        if (--workLeft_ < 0) {
            return std::nullopt;
        }
        ConvexPair<double> pair = rough_.pairAt(t);
        // Whether a line or plane is parallel to a plane is beyond any margin.
        const bool mayBeRough = std::isfinite(pair.size) && std::abs(pace_.exponent) < 400 &&
                                (pair.a.extent == Extent::Bounded || pair.b.extent == Extent::Bounded);
        if (mayBeRough) {
            const double size =
                pace_.size + shifted(pair.size + pair.reach(), pair.units.exponent() - pace_.exponent);
            const double margin = 0x1p-44 * size * doubt_;
            if (Sample sample = rough_.of(pair, t); sample.gap > 4 * margin) {
                sample.gap -= margin;
                return sample;
            }
            if (provedVerdict(pair, 0) == true) {
                return Sample{t};
            }
        }
        workLeft_ -= pair.isCurved() ? 1000 : 50;
        const Scratch scratch;
        const Sampler<Fraction> sampler(a_, b_, pace_);
        ConvexPair<Fraction> exact = sampler.pairAt(t);
        for (std::size_t i = 0; mayBeRough && i < pair.gjk.simplex.count; ++i) {
            exact.gjk.simplex.add(exact.support(vectorAs<Fraction>(pair.gjk.simplex.corners[i].direction)));
        }
        Sample sample = sampler.of(exact, t);
        sample.gap = greater(sample.gap - 0x1p-100 * pace_.horizon, 0.0);
        return sample;
    }

private:
    /// How many times a pose may magnify the rounding of a plane's normal.
    static double doubtOf(const Mover<double>& mover) {
        return mover.hasEquation() && mover.parts.pose != nullptr
                   ? square(conditionOf(frameOf<double>(*mover.parts.pose)))
                   : 1;
    }

    const Mover<double>& a_;
    const Mover<double>& b_;
    const Pace& pace_;
    Sampler<double> rough_;
    double doubt_;
    int workLeft_ = 400'000; ///< In rough samples, and about a second's worth.
};

} // namespace

std::optional<Impact<double>>
certifiedImpact(const Mover<double>& a, const Mover<double>& b, const Lapse& lapse,
                const std::function<void(const Sample&, const Sample&)>& observe) {
    const Pace pace(a, b);
    CertifiedSampler sampler(a, b, pace);
    // Exact samples of a curved shape are slow, so a contact that is seen is not narrowed down as far.
    const bool isCurved = a.parts.ovals != 0 || b.parts.ovals != 0;
    const Resolution resolution{0x1p-52, isCurved ? greater(0x1p-34 / (1 + pace.spin), 0x1p-52) : 0x1p-52};
    return impactOf<double>(subdivide(
        pace, lapse, resolution, [&](double t) { return sampler.at(t); },
        [&](const Sample& first, const Sample& second) {
            if (observe) {
                observe(first, second);
            }
        }));
}

} // namespace graze::detail
