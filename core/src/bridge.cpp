// The library's end of <graze/bridge/exact.hpp>.
#include <graze/bridge/message.hpp>
#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

namespace graze::detail {
namespace {

static_assert(!GRAZE_DETAIL_BRIDGED);

template <class Any>
using OptionsFor = QueryOptions<GeneralScalar<Any>>;

template <class Any>
std::string answer(Call call, const Any& a, const Any& b, const OptionsFor<Any>& options) {
    switch (call) {
    case Call::Evaluate:
        return written(precompiled::evaluate(a, b, options));
    case Call::Intersects:
        return written(precompiled::intersects(a, b, options.tolerance));
    case Call::ClosestPoints:
        return written(precompiled::closestPoints(a, b));
    case Call::FirstHit:
        return written(precompiled::firstHit(a, b));
    case Call::Penetration:
        return written(precompiled::evaluate(a, b, options).penetration);
    case Call::Overlap:
        return written(precompiled::evaluate(a, b).overlap);
    case Call::FirstImpact: // The plain one is a template, which the program compiles itself.
    case Call::Trace:
        break;
    }
    return written(trace(a, b, options));
}

template <class Any>
std::string answerExactly(Call call, const Any& a, const Any& b, const QueryOptions<double>& options) {
    switch (call) {
    case Call::Evaluate:
        return written(exact::evaluate(a, b, options));
    case Call::Intersects:
        return written(exact::intersects(a, b, options.tolerance));
    case Call::ClosestPoints:
        return written(exact::closestPoints(a, b));
    case Call::FirstHit:
        return written(exact::firstHit(a, b));
    case Call::Penetration:
        return written(options.planar ? exact::penetration2D(a, b) : exact::penetration(a, b));
    case Call::Overlap:
        return written(exact::overlap(a, b));
    case Call::FirstImpact:
        return written(exact::firstImpact(a, b));
    case Call::Trace:
        break;
    }
    return written(exact::trace(a, b, options));
}

template <class Any>
void serve(Call call, std::string& message,
           std::string (*query)(Call, const Any&, const Any&, const OptionsFor<Any>&)) {
    Any a;
    Any b;
    OptionsFor<Any> options;
    readInto(message, a, b, options);
    message = query(call, a, b, options);
}

template <class Narrow, class Wide>
void serve(Call call, CallNumbers numbers, std::string& message) {
    if (numbers == CallNumbers::Float) {
        serve<Narrow>(call, message, answer<Narrow>);
    } else {
        serve<Wide>(call, message, numbers == CallNumbers::Exact ? &answerExactly<Wide> : &answer<Wide>);
    }
}

} // namespace

extern "C" void grazeAnswer(Call call, CallShapes shapes, CallNumbers numbers, std::string& message) {
    shapes == CallShapes::Simple ? serve<AnyShape<float>, AnyShape<double>>(call, numbers, message)
                                 : serve<AnyPosed<float>, AnyPosed<double>>(call, numbers, message);
}

extern "C" void grazeAnswerClosestCores(std::string& request, std::optional<exact::ClosestCores>& cores) {
    AnyShape<double> a;
    AnyShape<double> b;
    readInto(request, a, b);
    cores = exact::closestCores(a, b);
}

} // namespace graze::detail
