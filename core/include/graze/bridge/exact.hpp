// The library's functions, for a program whose GLM types are not laid out as the library's. See config.hpp.
#pragma once

#include <graze/bridge/message.hpp>
#include <graze/exact/convex.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

#if GRAZE_DETAIL_BRIDGED

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class Result, class Any, class T = GeneralScalar<Any>>
Result callPlain(Call call, const Any& a, const Any& b, const QueryOptions<GeneralScalar<Any>>& options = {},
                 CallNumbers numbers = std::is_same_v<T, float> ? CallNumbers::Float : CallNumbers::Double) {
    std::string message = written(a, b, options);
    grazeAnswer(call, std::is_same_v<Any, AnyShape<T>> ? CallShapes::Simple : CallShapes::Posed, numbers,
                message);
    Result result{};
    readInto(message, result);
    return result;
}

template <class Result, class Any>
Result callExact(Call call, const Any& a, const Any& b, const QueryOptions<double>& options = {}) {
    return callPlain<Result>(call, a, b, options, CallNumbers::Exact);
}

inline Evaluation<double> evaluateExactly(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                          const QueryOptions<double>& options, Wanted wanted) {
    return wanted == Wanted::Verdict ? Evaluation<double>{{callExact<bool>(Call::Intersects, a, b, options)}}
                                     : callExact<Evaluation<double>>(Call::Evaluate, a, b, options);
}

inline std::optional<Impact<double>> exactImpact(const AnyPosed<double>& a, const AnyPosed<double>& b,
                                                 const ImpactOptions& options) {
    auto impact = callExact<std::optional<Impact<double>>>(Call::FirstImpact, a, b);
    if (impact && !options.withExit) {
        impact->exit.reset();
    }
    return impact;
}

inline bool everTouchExactly(const AnyPosed<double>& a, const AnyPosed<double>& b) {
    return exactImpact(a, b, {}).has_value();
}

inline Trace traceExactly(const AnyPosed<double>& a, const AnyPosed<double>& b,
                          const QueryOptions<double>& options) {
    return callExact<Trace>(Call::Trace, a, b, options);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

namespace graze {

inline Trace trace(const AnyShape<float>& a, const AnyShape<float>& b, const QueryOptions<float>& options) {
    return detail::callPlain<Trace>(detail::Call::Trace, a, b, options);
}

inline Trace trace(const AnyShape<double>& a, const AnyShape<double>& b,
                   const QueryOptions<double>& options) {
    return detail::callPlain<Trace>(detail::Call::Trace, a, b, options);
}

template <class T>
Trace trace(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options) {
    return detail::callPlain<Trace>(detail::Call::Trace, a, b, options);
}

} // namespace graze

namespace graze::precompiled {

inline Answers<float> evaluate(const AnyShape<float>& a, const AnyShape<float>& b,
                               const QueryOptions<float>& options) {
    return detail::callPlain<Answers<float>>(detail::Call::Evaluate, a, b, options);
}

inline bool intersects(const AnyShape<float>& a, const AnyShape<float>& b, float tolerance) {
    return detail::callPlain<bool>(detail::Call::Intersects, a, b, {tolerance});
}

inline ClosestPoints<float> closestPoints(const AnyShape<float>& a, const AnyShape<float>& b) {
    return detail::callPlain<ClosestPoints<float>>(detail::Call::ClosestPoints, a, b);
}

inline std::optional<Hit<float>> firstHit(const AnyShape<float>& a, const AnyShape<float>& b) {
    return detail::callPlain<std::optional<Hit<float>>>(detail::Call::FirstHit, a, b);
}

inline Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                                const QueryOptions<double>& options) {
    return detail::callPlain<Answers<double>>(detail::Call::Evaluate, a, b, options);
}

inline bool intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    return detail::callPlain<bool>(detail::Call::Intersects, a, b, {tolerance});
}

inline ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callPlain<ClosestPoints<double>>(detail::Call::ClosestPoints, a, b);
}

inline std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callPlain<std::optional<Hit<double>>>(detail::Call::FirstHit, a, b);
}

template <class T>
Evaluation<T> evaluate(const AnyPosed<T>& a, const AnyPosed<T>& b, const QueryOptions<T>& options) {
    return detail::callPlain<Evaluation<T>>(detail::Call::Evaluate, a, b, options);
}

template <class T>
bool intersects(const AnyPosed<T>& a, const AnyPosed<T>& b, std::type_identity_t<T> tolerance) {
    return detail::callPlain<bool>(detail::Call::Intersects, a, b, {tolerance});
}

template <class T>
ClosestPoints<T> closestPoints(const AnyPosed<T>& a, const AnyPosed<T>& b) {
    return detail::callPlain<ClosestPoints<T>>(detail::Call::ClosestPoints, a, b);
}

template <class T>
std::optional<Hit<T>> firstHit(const AnyPosed<T>& a, const AnyPosed<T>& b) {
    return detail::callPlain<std::optional<Hit<T>>>(detail::Call::FirstHit, a, b);
}

} // namespace graze::precompiled

namespace graze::exact {

inline Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                                const QueryOptions<double>& options) {
    return detail::callExact<Answers<double>>(detail::Call::Evaluate, a, b, options);
}

inline bool intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    return detail::callExact<bool>(detail::Call::Intersects, a, b, {tolerance});
}

inline ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callExact<ClosestPoints<double>>(detail::Call::ClosestPoints, a, b);
}

inline std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callExact<std::optional<Hit<double>>>(detail::Call::FirstHit, a, b);
}

inline double distance(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callExact<ClosestPoints<double>>(detail::Call::ClosestPoints, a, b).distance;
}

inline double distanceSquared(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callExact<ClosestPoints<double>>(detail::Call::ClosestPoints, a, b).distanceSquared;
}

inline std::optional<Penetration<double>> penetration(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callExact<std::optional<Penetration<double>>>(detail::Call::Penetration, a, b);
}

inline std::optional<Penetration<double>> penetration2D(const AnyShape<double>& a,
                                                        const AnyShape<double>& b) {
    return detail::callExact<std::optional<Penetration<double>>>(detail::Call::Penetration, a, b,
                                                                 {.planar = true});
}

inline std::optional<Overlap<double>> overlap(const AnyShape<double>& a, const AnyShape<double>& b) {
    return detail::callExact<std::optional<Overlap<double>>>(detail::Call::Overlap, a, b);
}

inline Trace trace(const AnyShape<double>& a, const AnyShape<double>& b,
                   const QueryOptions<double>& options) {
    return detail::callExact<Trace>(detail::Call::Trace, a, b, options);
}

} // namespace graze::exact

#endif
