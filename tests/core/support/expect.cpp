#include "core/support/expect.hpp"

#include "core/support/fields.hpp"

#include <graze/convert.hpp>
#include <graze/exact.hpp>
#include <graze/precompiled.hpp>

#include <algorithm>
#include <limits>

namespace graze::test {
namespace {

std::optional<double> widened(const std::optional<float>& value) {
    return value ? std::optional<double>(*value) : std::nullopt;
}

Answers<double> widened(const Answers<float>& from) {
    const ClosestPoints<float>& c = from.closest;
    Answers<double> to{from.intersects,
                       {c.pointA, c.pointB, c.featureA, c.featureB, c.distance, c.distanceSquared}};
    if (const auto& hit = from.hit) {
        to.hit = {hit->t, hit->point, hit->distance, widened(hit->exit)};
    }
    if (const auto& penetration = from.penetration) {
        to.penetration = {widened(penetration->depth), penetration->normal};
    }
    if (const auto& o = from.overlap) {
        to.overlap = {o->kind,   {o->points.begin(), o->points.end()},
                      o->origin, o->direction,
                      o->center, o->normal,
                      o->radius, o->w};
    }
    if (const auto& side = from.planeSide) {
        to.planeSide = {side->signedDistance, side->scaledDistance};
    }
    return to;
}

} // namespace

std::array<Answers<double>, 3> inEveryPrecision(const AnyShape<double>& a, const AnyShape<double>& b,
                                                const QueryOptions<double>& options) {
    return {widened(precompiled::evaluate(convert<float>(a), convert<float>(b),
                                          {static_cast<float>(options.tolerance), options.planar})),
            precompiled::evaluate(a, b, options), exact::evaluate(a, b, options)};
}

bool isNear(double value, double expected) {
    return std::abs(value - expected) <= 2e-6 * std::max(1.0, std::abs(expected));
}

bool isNear(const V& value, const V& expected) {
    return isNear(value.x, expected.x) && isNear(value.y, expected.y) && isNear(value.z, expected.z);
}

template <class T>
void checkDistance(const AnyShape<T>& a, const AnyShape<T>& b, double expected) {
    for (const Case<T>& pair : {Case<T>{a, b}, Case<T>{b, a}}) {
        const AnyShape<double> first = convert<double>(pair.a);
        const AnyShape<double> second = convert<double>(pair.b);
        INFO(describe(first, second));
        CHECK(exact::intersects(first, second) == (expected == 0));
        CHECK(std::abs(exact::distance(first, second) - expected) <= 0x1p-51 * expected);
        const double slack = 16 * std::numeric_limits<T>::epsilon() * std::max(sizeOf(first), sizeOf(second));
        CHECK(precompiled::intersects(pair.a, pair.b) == (expected == 0));
        CHECK(std::abs(precompiled::closestPoints(pair.a, pair.b).distance - expected) <= slack);
    }
}

template void checkDistance(const AnyShape<float>&, const AnyShape<float>&, double);
template void checkDistance(const AnyShape<double>&, const AnyShape<double>&, double);

} // namespace graze::test
