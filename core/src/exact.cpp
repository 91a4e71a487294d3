#include "numbers/rationals.hpp"
#include "numbers/scratch.hpp"
#include "verdict.hpp"

#include <graze/exact.hpp>
#include <graze/kernels/pair.hpp>
#include <graze/validate.hpp>

#include <limits>

namespace graze {
namespace {

using ExactPair = detail::AnyPair<detail::Fraction>;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr ClosestPoints<double> noClosestPoints{.distance = notANumber, .distanceSquared = notANumber};

/// Runs a query on the pair in exact numbers, or gives `otherwise` if a shape is invalid.
template <class Result, class Query>
Result ask(const AnyShape<double>& a, const AnyShape<double>& b, const Result& otherwise,
           const Query& query) {
    return detail::inStandardArithmetic([&]() -> Result {
        if (validate(a) || validate(b)) {
            return otherwise;
        }
        const detail::Scratch scratch;
        return query(ExactPair(a, b));
    });
}

/// For a query that has an answer only if the shapes share a point, which the filter tells cheaply.
template <class Query>
auto askIfShared(const AnyShape<double>& a, const AnyShape<double>& b, const Query& query) {
    const std::invoke_result_t<Query, ExactPair> nothing;
    return exact::intersects(a, b) ? ask(a, b, nothing, query) : nothing;
}

} // namespace

bool detail::unfilteredVerdict(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    const Scratch scratch;
    return ExactPair(a, b).intersects(tolerance);
}

Answers<double> detail::kernelAnswers(const AnyShape<double>& a, const AnyShape<double>& b,
                                      const QueryOptions<double>& options, Vector<Fraction>& direction) {
    return ExactPair(a, b).answers(options, &direction);
}

namespace exact {

Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                         const QueryOptions<double>& options) {
    return ask(a, b, Answers<double>{false, noClosestPoints},
               [&](const ExactPair& pair) { return pair.answers(options); });
}

ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b) {
    return ask(a, b, noClosestPoints, [](const ExactPair& pair) { return pair.closestPoints(); });
}

double distance(const AnyShape<double>& a, const AnyShape<double>& b) {
    return exact::closestPoints(a, b).distance;
}

double distanceSquared(const AnyShape<double>& a, const AnyShape<double>& b) {
    return exact::closestPoints(a, b).distanceSquared;
}

std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b) {
    return askIfShared(a, b, [](const ExactPair& pair) {
        detail::SilentContext silent;
        return pair.hit(silent);
    });
}

std::optional<Penetration<double>> penetration(const AnyShape<double>& a, const AnyShape<double>& b) {
    return askIfShared(a, b, [](const ExactPair& pair) { return pair.penetration(false); });
}

std::optional<Penetration<double>> penetration2D(const AnyShape<double>& a, const AnyShape<double>& b) {
    return askIfShared(a, b, [](const ExactPair& pair) { return pair.penetration(true); });
}

std::optional<Overlap<double>> overlap(const AnyShape<double>& a, const AnyShape<double>& b) {
    return askIfShared(a, b, [](const ExactPair& pair) { return pair.overlap(); });
}

std::optional<ClosestCores> closestCores(const AnyShape<double>& a, const AnyShape<double>& b) {
    return ask(a, b, std::optional<ClosestCores>(), [](const ExactPair& pair) {
        detail::SilentContext silent;
        const auto proximity = pair.proximity(silent);
        return ClosestCores{toRational(proximity.cores.a.point), toRational(proximity.cores.b.point),
                            toRational(proximity.cores.squared), toRational(proximity.radiusA),
                            toRational(proximity.radiusB)};
    });
}

} // namespace exact
} // namespace graze
