// A convex shape with its motion, and where that takes it.
#pragma once

#include <graze/convex/any_form.hpp>
#include <graze/convex/body.hpp>

#include <cmath>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// A stretch of time to search, from one end towards the other. It may run backwards.
struct Lapse {
    double from = 0;
    double to = 1;

    bool comesBefore(double t, double other) const { return from <= to ? t < other : other < t; }
};

/// Both must outlive it.
template <class T>
struct Mover {
    const Parts<T>& parts;
    const Motion<T>& motion;

    bool isEndless() const { return parts.extent != Extent::Bounded; }
    bool hasEquation() const { return parts.extent == Extent::Plane || parts.extent == Extent::Halfspace; }

    /// A point, segment or triangle whose corners each go in a straight line.
    bool hasStraightCorners() const {
        return !isEndless() && parts.count <= 3 && parts.radius == 0 && parts.ovals == 0 && !motion.turns();
    }
};

/// The motion's own pivot, or else the pose's position, or else the mean of the shape's points. A plane
/// offers its point nearest the origin.
template <class T>
Vec3<T> pivotOf(const Parts<T>& parts, const Motion<T>& motion) {
    if (motion.pivot || parts.pose != nullptr) {
        return motion.pivot ? *motion.pivot : parts.pose->position;
    }
    if (parts.rotation != nullptr) {
        return parts.center;
    }
    if (parts.count == 0) {
        const T size = largestMagnitude(vectorAs<T>(parts.direction));
        const Vec3<T> n = parts.direction / size;
        return n * (-parts.w / size / lengthSquared(vectorAs<T>(n)));
    }
    const Vec3<T> first = parts.points()[0];
    Vec3<T> offset(0); // From the first, so that a coordinate that all share comes out unchanged.
    for (const Vec3<T>& point : parts.points()) {
        offset += point / T(parts.count) - first / T(parts.count);
    }
    return first + offset;
}

/// The quaternion (w, k·turn) of the turn so far, as w and k. Exact numbers have their own.
inline std::array<double, 2> turnSoFar(const Vector<double>& turn, double t) {
    const double angle = length(turn);
    const auto [cosine, sine] = cosineAndSine(t * angle / 2);
    return {cosine, sine / angle};
}

/// Where a turn and a translation have taken the world by then.
template <class S, class T>
Frame<S> carriedFrame(const Motion<T>& motion, const Vec3<T>& pivot, double t) {
    Frame<S> frame;
    if (motion.turns() && t != 0) {
        const Vector<S> axis = vectorAs<S>(motion.turn);
        const auto [w, k] = turnSoFar(axis, t);
        const Rotation<S> rotation = rotationBy(w, axis * k);
        frame.columns = {rotation.axes[0] / rotation.scale, rotation.axes[1] / rotation.scale,
                         rotation.axes[2] / rotation.scale};
        frame.offset = vectorAs<S>(pivot) - frame.vectorAt(vectorAs<S>(pivot));
    }
    frame.offset = frame.offset + vectorAs<S>(motion.translation) * S(t);
    return frame;
}

/// A mover at any time, in the number type S. It must outlive what `at` gives.
template <class S>
class Path {
public:
    using Real = RealOf<S>;
    using Wide = FrameScalar<S>;

    explicit Path(const Mover<Real>& mover)
        : parts_(mover.parts), motion_(mover.motion), pivot_(pivotOf(mover.parts, mover.motion)),
          start_(frameOf<Wide>(mover.parts)) {
        static const Pose<Real> unmoved;
        parts_.pose =
            parts_.pose != nullptr ? parts_.pose : &unmoved; // A plane's normal then follows the frame.
        if (motion_.to) {
            const auto corner = [&](std::size_t i) { return (std::min)(i, parts_.count - 1); };
            const auto from = [&](std::size_t i) {
                return start_.pointAt(vectorAs<Wide>(parts_.few[corner(i)]));
            };
            const auto to = [&](std::size_t i) { return vectorAs<Wide>((*motion_.to)[corner(i)]); };
            end_ = {{to(1) - to(0), to(2) - to(0), {}}, to(0)};
            spanBy({{from(1) - from(0), from(2) - from(0), {}}, from(0)}, parts_.count);
        }
    }

    /// Makes a line or ray into a segment that reaches at least so far from its origin.
    void cutAt(const Wide& reach) {
        const Vector<Wide> direction = start_.vectorAt(vectorAs<Wide>(parts_.direction));
        const Vector<Wide> way =
            isZero(direction) ? direction : direction / largestMagnitude(direction) * reach;
        const Vector<Wide> origin = start_.pointAt(vectorAs<Wide>(parts_.few[0]));
        const Vector<Wide> first = parts_.extent == Extent::Ray ? origin : origin - way;
        spanBy({{origin + way - first, {}, {}}, first}, 2);
    }

    Placement<S> at(double t) const {
        if (!motion_.to) {
            return {parts_, carriedFrame<Wide>(motion_, pivot_, t).after(start_)};
        }
        const auto blend = [&](const Vector<Wide>& from, const Vector<Wide>& to) {
            return t == 1 ? to : from + (to - from) * Wide(t);
        };
        return {parts_,
                {{blend(start_.columns[0], end_.columns[0]), blend(start_.columns[1], end_.columns[1]), {}},
                 blend(start_.offset, end_.offset)}};
    }

private:
    /// The shape becomes the image of a point, the unit segment or the unit triangle.
    void spanBy(const Frame<Wide>& frame, std::size_t corners) {
        start_ = frame;
        parts_ = {parts_.featureOf, corners, {Vec3<Real>(0), Vec3<Real>(1, 0, 0), Vec3<Real>(0, 1, 0)}};
    }

    Parts<Real> parts_;
    Motion<Real> motion_;
    Vec3<Real> pivot_;
    Frame<Wide> start_;
    Frame<Wide> end_;
};

/// The shape at rest where its motion has taken it by then, which rounds its pose or its corners.
template <class T>
AnyPosed<T> placeAt(AnyPosed<T> any, const Motion<T>& motion, double t) {
    const auto narrowed = [](const Vector<double>& v) { return Vec3<T>(T(v.x), T(v.y), T(v.z)); };
    const Parts<T> parts = partsOf(any);
    any.motion.reset();
    if (motion.to) {
        const auto corner = [&](std::size_t i) {
            const Vector<double> from = frameOf<double>(parts).pointAt(vectorAs<double>(parts.few[i]));
            return t == 1 ? (*motion.to)[i] : narrowed(from + (vectorAs<double>((*motion.to)[i]) - from) * t);
        };
        if (parts.count == 3) {
            return Triangle<T>{corner(0), corner(1), corner(2)};
        }
        return parts.count == 2 ? AnyPosed<T>(Segment<T>{corner(0), corner(1)}) : Point<T>{corner(0)};
    }
    const Frame<double> carried = carriedFrame<double>(motion, pivotOf(parts, motion), t);
    Pose<T> pose = any.pose.value_or(Pose<T>{});
    if (pose.rows) {
        const auto [x, y, z] = carried.after(frameOf<double>(pose)).columns;
        pose.rows = {narrowed({x.x, y.x, z.x}), narrowed({x.y, y.y, z.y}), narrowed({x.z, y.z, z.z})};
    } else if (motion.turns()) {
        const auto [w, k] = turnSoFar(vectorAs<double>(motion.turn), t);
        pose.rotation = glm::qua<T>(T(w), narrowed(vectorAs<double>(motion.turn) * k)) * pose.rotation;
    }
    pose.position = narrowed(carried.pointAt(vectorAs<double>(pose.position)));
    any.pose = pose;
    return any;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
