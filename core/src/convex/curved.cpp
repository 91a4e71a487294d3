#include "convex/curved.hpp"

namespace graze::detail {
namespace {

using Stretch = Span<Fraction>;

/// Keeps the t with a·t² + 2b·t + c ≤ 0. With a < 0 those are two rays, and `onward` picks the later one.
void keepWithinQuadric(Stretch& span, const Fraction& a, const Fraction& b, const Fraction& c, bool onward) {
    const Fraction zero;
    const Fraction discriminant = b * b - a * c;
    if (a == zero) {
        span.keepAbove({-c, -(b + b)});
    } else if (discriminant < zero) {
        span.cutOff = span.cutOff || zero < a;
    } else {
        const Fraction first = plusRoot(-b, Fraction(-1), discriminant) / a;
        const Fraction second = plusRoot(-b, Fraction(1), discriminant) / a;
        if (zero < a) {
            span.keepBetween(first, second);
        } else {
            onward ? span.raiseTo(first) : span.lowerTo(second);
        }
    }
}

} // namespace

// In the coordinates x of the oval's axes, the body is Σ xᵢ²/weightᵢ ≤ s². The scale s is 1, except that it
// grows from 0 along a cone. Ericson, Real-Time Collision Detection, 5.3.7, has the cylinder.
Stretch clipCurved(const Linear<Fraction>& line, const ConvexBody<Fraction>& body) {
    GRAZE_DETAIL_ASSERT(body.isCurved());
    const bool hasAxis = body.count() == 2;
    Frame<Fraction> frame{body.oval.axes};
    frame.columns[2] = hasAxis ? body.point(1) - body.point(0) : frame.columns[2];
    const Frame<Fraction> inverse{frame.cofactors()};
    const Fraction determinant = dot(inverse.columns[0], frame.columns[0]);
    const Vector<Fraction> start = inverse.pulledBack(line.origin - body.point(0)) / determinant;
    const Vector<Fraction> rate = inverse.pulledBack(line.direction) / determinant;

    const Fraction one(1);
    const Slope<Fraction> scale =
        body.hasOvalAt(0) ? Slope<Fraction>{one, {}} : Slope<Fraction>{start.z, rate.z};
    Fraction a = -square(scale.rate);
    Fraction b = -scale.start * scale.rate;
    Fraction c = -square(scale.start);
    Stretch span = Stretch::of(line);
    for (std::size_t i = 0; i < 3; ++i) {
        if (const Fraction& weight = body.oval.weights[i]; weight == Fraction()) {
            span.keepAbove({start[i], rate[i]});
            span.keepAbove({(hasAxis ? one : Fraction()) - start[i], -rate[i]});
        } else {
            a = a + square(rate[i]) / weight;
            b = b + start[i] * rate[i] / weight;
            c = c + square(start[i]) / weight;
        }
    }
    keepWithinQuadric(span, a, b, c, Fraction() < rate.z);
    return span;
}

// The convergents of x's continued fraction.
std::optional<Fraction> simpleFraction(double x, double tolerance) {
    constexpr double largestDenominator = 1 << 16;
    std::array<double, 2> numerators{0, 1};
    std::array<double, 2> denominators{1, 0};
    for (double rest = x; std::isfinite(rest);) {
        const double whole = std::round(rest);
        numerators = {numerators[1], whole * numerators[1] + numerators[0]};
        denominators = {denominators[1], whole * denominators[1] + denominators[0]};
        if (std::abs(denominators[1]) > largestDenominator) {
            break;
        }
        if (std::abs(numerators[1] / denominators[1] - x) <= tolerance) {
            return Fraction(numerators[1]) / Fraction(denominators[1]);
        }
        rest = 1 / (rest - whole);
    }
    return std::nullopt;
}

} // namespace graze::detail
