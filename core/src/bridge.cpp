// The library's end of <graze/bridge/exact.hpp>.
#include <graze/bridge/message.hpp>
#include <graze/exact.hpp>
#include <graze/exact/rational.hpp>
#include <graze/precompiled.hpp>
#include <graze/trace.hpp>

namespace graze::detail {
namespace {

static_assert(!GRAZE_DETAIL_BRIDGED);

template <class T>
std::string answer(Call call, const AnyShape<T>& a, const AnyShape<T>& b, const QueryOptions<T>& options) {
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
    case Call::Trace:
        break;
    }
    return written(trace(a, b, options));
}

std::string answerExactly(Call call, const AnyShape<double>& a, const AnyShape<double>& b,
                          const QueryOptions<double>& options) {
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
    case Call::Trace:
        break;
    }
    return written(exact::trace(a, b, options));
}

template <class T>
void serve(Call call, std::string& message,
           std::string (*query)(Call, const AnyShape<T>&, const AnyShape<T>&, const QueryOptions<T>&)) {
    AnyShape<T> a;
    AnyShape<T> b;
    QueryOptions<T> options;
    readInto(message, a, b, options);
    message = query(call, a, b, options);
}

} // namespace

extern "C" void grazeAnswer(Call call, CallNumbers numbers, std::string& message) {
    if (numbers == CallNumbers::Float) {
        serve(call, message, answer<float>);
    } else {
        serve(call, message, numbers == CallNumbers::Exact ? &answerExactly : &answer<double>);
    }
}

extern "C" void grazeAnswerClosestCores(std::string& request, std::optional<exact::ClosestCores>& cores) {
    AnyShape<double> a;
    AnyShape<double> b;
    readInto(request, a, b);
    cores = exact::closestCores(a, b);
}

} // namespace graze::detail
