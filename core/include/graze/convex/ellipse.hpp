// What the flat end of a curved shape shares with another face in its plane. In the coordinates of its
// semi-axes the ellipse is the unit disc.
#pragma once

#include <graze/convex/faces.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <Rounded S>
class Ellipse {
public:
    Ellipse(const SupportFace<S>& face, S tolerance)
        : face_(face), u_((*face.ellipse)[0]), v_((*face.ellipse)[1]),
          normal_(normalized(cross(balanced(u_), balanced(v_)))), tolerance_(tolerance),
          margin_(tolerance / lesser(length(u_), length(v_))) {}

    bool isCircle() const {
        return magnitude(length(u_) - length(v_)) <= tolerance_ &&
               magnitude(dot(normalized(u_), v_)) <= tolerance_;
    }

    /// A point, a segment, a polygon or an ellipse. No corner stands for a region with curved and other
    /// sides.
    SupportFace<S> sharedWith(const SupportFace<S>& other) const {
        return other.ellipse ? sharedWithEllipse(other) : sharedWithCorners(other.corners);
    }

private:
    Vector<S> coordinates(const Vector<S>& v) const {
        const Vector<S> acrossV = cross(normal_, balanced(v_));
        const Vector<S> acrossU = cross(normal_, balanced(u_));
        return {dot(v, acrossV) / dot(u_, acrossV), dot(v, acrossU) / dot(v_, acrossU), 0};
    }
    Vector<S> place(const Vector<S>& p) const { return coordinates(p - face_.corners[0]); }

    SupportFace<S> sharedWithCorners(const std::vector<Vector<S>>& corners) const {
        const auto holds = [&](const Vector<S>& p) { return length(place(p)) <= 1 + margin_; };
        if (corners.size() == 1 || std::all_of(corners.begin(), corners.end(), holds)) {
            return {corners};
        }
        SilentContext silent;
        S least = std::numeric_limits<S>::infinity();
        Vector<S> nearestPoint;
        Span<S> chord;
        for (std::size_t i = 0; i < (corners.size() > 2 ? corners.size() : 1); ++i) {
            const Vector<S>& next = corners[(i + 1) % corners.size()];
            const Linear<S> side = segmentBetween<S>({place(corners[i])}, {place(next)});
            const Nearest<S> found = nearestInOrder(FeaturePoint<S>{}, side, silent);
            if (root(found.squared) < least) {
                least = root(found.squared);
                nearestPoint = face_.corners[0] + u_ * found.b.point.x + v_ * found.b.point.y;
                chord = sharedSpan(side, Body<FeaturePoint<S>>{{}, 1}, silent);
            }
        }
        const std::vector<PlaneCore<S>> walls = wallsOf(corners, normal_);
        const auto isAbove = [&](const PlaneCore<S>& wall) { return wall.height(face_.corners[0]) > 0; };
        if (least >= 1 - margin_) {
            return std::all_of(walls.begin(), walls.end(), isAbove) ? face_ : SupportFace<S>{{nearestPoint}};
        }
        if (corners.size() > 2) {
            return {};
        }
        const Linear<S> line = segmentBetween<S>({corners[0]}, {corners[1]});
        return {outlineOf<S>(
            {pointAtOrEnd(line, chord.low.value_or(0)), pointAtOrEnd(line, chord.high.value_or(1))},
            tolerance_)};
    }

    /// It tells one inside the other, and a single point, for certain only if the two are similar.
    SupportFace<S> sharedWithEllipse(const SupportFace<S>& other) const {
        const Ellipse second(other, tolerance_);
        if (holds(second) || second.holds(*this)) {
            return holds(second) ? other : face_;
        }
        const Vector<S> center = place(other.corners[0]);
        const Vector<S> toward = normalized(center);
        const S reach =
            length(Vector<S>{dot(toward, coordinates(second.u_)), dot(toward, coordinates(second.v_)), 0});
        if (length(center) - reach >= 1 - margin_) {
            return {{face_.corners[0] + u_ * toward.x + v_ * toward.y}};
        }
        return {};
    }

    bool holds(const Ellipse& other) const {
        const Vector<S> u = coordinates(other.u_);
        const Vector<S> v = coordinates(other.v_);
        const S largestRadius =
            (length(Vector<S>{u.x + v.y, u.y - v.x, 0}) + length(Vector<S>{u.x - v.y, u.y + v.x, 0})) / 2;
        return length(place(other.face_.corners[0])) + largestRadius <= 1 + margin_;
    }

    SupportFace<S> face_;
    Vector<S> u_;
    Vector<S> v_;
    Vector<S> normal_;
    S tolerance_;
    S margin_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
