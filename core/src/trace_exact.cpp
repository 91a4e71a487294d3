#include "convex/rounds.hpp"
#include "numbers/fraction.hpp"
#include "numbers/scratch.hpp"

#include <graze/exact/standard_arithmetic.hpp>

namespace graze::exact {

Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options) {
    const detail::Scratch scratch;
    return detail::inStandardArithmetic([&] { return detail::record<detail::Fraction>(a, b, options); });
}

} // namespace graze::exact

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

namespace {

Trace exactTraceAtRest(const AnyPosed<double>& a, const AnyPosed<double>& b,
                       const QueryOptions<double>& options) {
    if (const auto first = asSimple(a), second = asSimple(b); first && second) {
        return exact::trace(*first, *second, options);
    }
    if (meshIn(a) != nullptr || meshIn(b) != nullptr) {
        return traceOfPieces(a, b, evaluateExactly(a, b, options, Wanted::All).closest,
                             [&](const auto& x, const auto& y) { return exactTraceAtRest(x, y, options); });
    }
    const Evaluation<double> answers = evaluateExactly(a, b, options, Wanted::Depth);
    const Scratch scratch;
    return inStandardArithmetic([&] { return recordRounds<Fraction>(a, b, answers, options.planar); });
}

} // namespace

Trace traceExactly(const AnyPosed<double>& a, const AnyPosed<double>& b,
                   const QueryOptions<double>& options) {
    Trace steps = exactTraceAtRest(a, b, options);
    if ((a.motion || b.motion) && !validate(a) && !validate(b)) {
        const std::optional<Impact<double>> impact = exactImpact(a, b, {});
        return inStandardArithmetic([&] {
            SweepRecorder<Fraction>(steps).record(a, b, impact);
            return steps;
        });
    }
    return steps;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
