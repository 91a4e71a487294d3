#include "core/support/accuracy.hpp"

#include "core/support/fields.hpp"

#include <graze/convert.hpp>
#include <graze/exact.hpp>
#include <graze/precompiled.hpp>
#include <graze/quick/distance.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

namespace graze::test {
namespace {

/// The short formula behind the typed distanceSquared; negative where it leaves the input to the kernels.
template <class T>
T quickSquaredOf(const Case<T>& pair) {
    return std::visit(
        []<class A, class B>(const A& a, const B& b) {
            if constexpr (detail::HasQuickDistance<A, B>) {
                return detail::quickDistanceSquared(a, b);
            } else {
                return T(-1);
            }
        },
        pair.a, pair.b);
}

template <class T>
class Judge {
public:
    Judge(const Case<T>& pair, bool planar, double roundings)
        : a_(convert<double>(pair.a)), b_(convert<double>(pair.b)), planar_(planar),
          plain_(precompiled::evaluate(pair.a, pair.b, {.planar = planar})),
          quickSquared_(quickSquaredOf(pair)), truth_(exact::evaluate(a_, b_, {.planar = planar})),
          size_(std::max(sizeOf(a_), sizeOf(b_))) {
        if (isUnbounded(a_) && isUnbounded(b_)) {
            size_ = std::max(size_, largestOf(truth_.closest.pointA));
        }
        slack_ = roundings * std::max(Limits::epsilon() * size_, double{Limits::denorm_min()});
    }

    std::string verdict() {
        if (size_ > Limits::max() / 16) {
            return {}; // The answers themselves may be out of range.
        }
        judgeVerdict();
        judgeClosest();
        judgeQuickDistance();
        if (plain_.hit) {
            judgeHit(*plain_.hit);
        }
        if (plain_.penetration) {
            judgePenetration(*plain_.penetration);
            judgeOverlap(plain_.overlap.value());
        }
        return faults_.str();
    }

private:
    using Limits = std::numeric_limits<T>;

    void require(const char* what, double error) {
        if (!(std::abs(error) <= slack_)) {
            faults_ << what << " is off by " << error / slack_ << " times the slack; ";
        }
    }

    static double gap(const Vec3<double>& p, const AnyShape<double>& shape) {
        return exact::distance(Point<double>{p}, shape);
    }

    /// 0 for shapes that are apart, and infinite if no move parts them.
    double depth(const AnyShape<double>& a, const AnyShape<double>& b) const {
        const auto found = planar_ ? exact::penetration2D(a, b) : exact::penetration(a, b);
        return found ? found->depth.value_or(std::numeric_limits<double>::infinity()) : 0;
    }

    /// Unbounded shapes that meet only because they are not quite parallel.
    bool meetFarAway() const {
        return Limits::epsilon() * largestOf(truth_.closest.pointA) > std::max(sizeOf(a_), sizeOf(b_));
    }

    void judgeVerdict() {
        if (plain_.intersects && !truth_.intersects) {
            require("a false contact", truth_.closest.distance);
        }
        if (!plain_.intersects && truth_.intersects && !meetFarAway()) {
            require("a missed contact", depth(a_, b_));
        }
        if (plain_.hit.has_value() != (plain_.intersects && isLinear(a_)) ||
            plain_.penetration.has_value() != plain_.intersects) {
            faults_ << "the answers disagree with the verdict; ";
        }
    }

    void judgeClosest() {
        const ClosestPoints<T>& closest = plain_.closest;
        require("distance", closest.distance - truth_.closest.distance);
        if (std::isnormal(closest.distance * closest.distance) || std::isnan(closest.distanceSquared)) {
            require("distanceSquared", std::sqrt(double{closest.distanceSquared}) - truth_.closest.distance);
        }
        require("pointA", gap(closest.pointA, a_));
        require("pointB", gap(closest.pointB, b_));
        require("the points' distance",
                lengthOf(Vec3<double>(closest.pointA) - Vec3<double>(closest.pointB)) -
                    truth_.closest.distance);
    }

    void judgeQuickDistance() {
        const double expected = truth_.closest.distanceSquared;
        if (quickSquared_ < 0 || expected > Limits::max() ||
            (expected < Limits::min() && quickSquared_ < Limits::min())) {
            return;
        }
        require("the quick distanceSquared", std::sqrt(double{quickSquared_}) - truth_.closest.distance);
    }

    void judgeHit(const Hit<T>& hit) {
        const Path path(a_);
        require("the hit point on a", gap(hit.point, a_));
        require("the hit point on b", gap(hit.point, b_));
        const double step = size_ / largestOf(path.direction);
        if (step > Limits::max() / 16 || step < Limits::min()) {
            return; // t may be out of range.
        }
        require("t", lengthOf(path.at(hit.t) - Vec3<double>(hit.point)));
        // Depth is concave along the path, so a stretch that was skipped is deep at its middle.
        const auto depthBetween = [&](double t, double u) {
            return depth(Point<double>{path.at(t / 2 + u / 2)}, b_);
        };
        if (truth_.hit && truth_.hit->t < hit.t) {
            require("the stretch before t", depthBetween(truth_.hit->t, hit.t));
        }
        if (hit.exit && !isUnbounded(b_)) {
            require("exit", gap(path.at(*hit.exit), b_));
            if (truth_.hit && truth_.hit->exit > *hit.exit) {
                require("the stretch after exit", depthBetween(*truth_.hit->exit, *hit.exit));
            }
        }
    }

    void judgePenetration(const Penetration<T>& found) {
        const Vec3<double> normal(found.normal);
        if (!(std::abs(lengthOf(normal) - 1) < 4 * Limits::epsilon()) || (planar_ && normal.z != 0)) {
            faults_ << "the normal is not a unit vector that b may move along; ";
        }
        const double trueDepth = depth(a_, b_);
        if (std::isinf(trueDepth) != !found.depth) {
            faults_ << "depth is " << (found.depth ? "finite; " : "missing; ");
        } else if (found.depth) {
            require("depth", *found.depth - trueDepth);
            const AnyShape<double> pushed = moved(b_, normal * trueDepth);
            require("normal", depth(a_, pushed));
        }
    }

    void judgeOverlap(const Overlap<T>& shared) {
        std::vector<Vec3<T>> points = shared.points;
        if (shared.kind == OverlapKind::Disc) {
            points.push_back(shared.center);
        }
        for (const Vec3<T>& p : points) {
            if (!isUnbounded(a_) || !isUnbounded(b_)) {
                require("a point of the overlap", std::max(gap(p, a_), gap(p, b_)));
            }
        }
    }

    AnyShape<double> a_;
    AnyShape<double> b_;
    bool planar_;
    Answers<T> plain_;
    T quickSquared_;
    Answers<double> truth_;
    double size_;
    double slack_;
    std::ostringstream faults_;
};

} // namespace

template <class T>
std::string findInaccuracy(const Case<T>& pair, bool planar, double roundings) {
    return Judge<T>(pair, planar, roundings).verdict();
}

template std::string findInaccuracy(const Case<float>&, bool, double);
template std::string findInaccuracy(const Case<double>&, bool, double);

} // namespace graze::test
