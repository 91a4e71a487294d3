// A shape in the world, as its support function: its farthest point along any direction.
// van den Bergen, Collision Detection in Interactive 3D Environments (2003), 4.3.4.
#pragma once

#include <graze/convex/frame.hpp>
#include <graze/kernels/clip.hpp>
#include <graze/kernels/proximity.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// An upper bound on the largest coordinate of some points. It is NaN if one of them is not finite.
template <class T>
inline T largestCoordinateOf(std::span<const Vec3<T>> points) {
    Vector<T> largest;
    T zero = 0;
    for (const Vec3<T>& p : points) {
        largest = {greater(largest.x, magnitude(p.x)), greater(largest.y, magnitude(p.y)),
                   greater(largest.z, magnitude(p.z))};
        zero +=
            (p.x - p.x) + (p.y - p.y) + (p.z - p.z); // NOLINT(misc-redundant-expression): NaN unless finite
    }
    return largestMagnitude(largest) + zero;
}

/// A shape's frame and size, from which a pair's unit of length is chosen.
template <class S>
struct Placement {
    using Wide = FrameScalar<S>;

    const Parts<RealOf<S>>& parts;
    Frame<Wide> frame;
    RealOf<S> largestLocal;
    Wide stretch; ///< No local point of size 1 lands farther than this from the frame's offset, on any axis.

    explicit Placement(const Parts<RealOf<S>>& of) : Placement(of, frameOf<Wide>(of)) {}

    Placement(const Parts<RealOf<S>>& of, const Frame<Wide>& at)
        : parts(of), frame(at), largestLocal(largestCoordinateOf(of.points())),
          stretch(largestMagnitude(magnitudes(frame.columns[0]) + magnitudes(frame.columns[1]) +
                                   magnitudes(frame.columns[2]))) {}

    double localReach() const {
        return parts.ovals == 0 ? 0 : largestMagnitude(vectorAs<double>(parts.radii));
    }

    /// About that of the largest coordinate or length in the world.
    int exponent() const {
        const bool hasEquation = parts.extent == Extent::Plane || parts.extent == Extent::Halfspace;
        const int local = hasEquation ? exponentOf(parts.w) -
                                            exponentOf(largestMagnitude(vectorAs<double>(parts.direction)))
                                      : exponentOf(greater(double{largestLocal}, localReach()));
        const int radius = exponentOf(parts.radius) + exponentOf(radiusFactor(parts.pose));
        return (std::max)({local + exponentOf(stretch), radius, exponentOf(largestMagnitude(frame.offset))});
    }
};

/// The points Σ cᵢ·axesᵢ with Σ cᵢ²/weightsᵢ ≤ 1. The weights keep a disc about any axis rational. In float
/// and double the axes are the semi-axes, and the weights are 1.
template <class S>
struct Oval {
    std::array<Vector<S>, 3> axes{};
    std::array<S, 3> weights{S(1), S(1), S(1)};

    /// The square of its reach along d.
    S reachSquared(const Vector<S>& d) const {
        return weights[0] * square(dot(axes[0], d)) + weights[1] * square(dot(axes[1], d)) +
               weights[2] * square(dot(axes[2], d));
    }

    /// In exact numbers the point is rounded inwards, so that it is truly part of the oval.
    Vector<S> support(const Vector<S>& d) const {
        Vector<S> c{dot(axes[0], d), dot(axes[1], d), dot(axes[2], d)};
        if constexpr (Rounded<S>) {
            const S squared = lengthSquared(c);
            c = std::isnormal(squared) ? c * (1 / root(squared)) : (isZero(c) ? c : normalized(c));
        } else {
            const S reach = shortened(root(shortened(reachSquared(d), 5)), 5) * (S(1) + S(0x1p-126));
            for (std::size_t i = 0; i < 3; ++i) {
                c[i] = shortened(weights[i] * c[i] / reach);
            }
        }
        return axes[0] * c.x + axes[1] * c.y + axes[2] * c.z;
    }

    /// In float or double: the unit vector across the two axes that are most alike, or 0.
    Vector<S> symmetryAxis() const {
        const auto unlikeness = [&](std::size_t i) {
            return magnitude(length(axes[(i + 1) % 3]) - length(axes[(i + 2) % 3]));
        };
        const std::size_t odd = isZero(axes[2]) || unlikeness(2) <= lesser(unlikeness(0), unlikeness(1))
                                    ? 2
                                    : (unlikeness(1) < unlikeness(0) ? 1 : 0);
        const Vector<S> across = accurateCross(balanced(axes[(odd + 1) % 3]), balanced(axes[(odd + 2) % 3]));
        return isZero(across) ? across : normalized(across);
    }

    /// At least its largest radius.
    S size() const {
        return root(reachSquared(unitAxis<S>(0)) + reachSquared(unitAxis<S>(1)) +
                    reachSquared(unitAxis<S>(2)));
    }
};

template <class S>
class ConvexBody {
public:
    using Real = RealOf<S>;

    Extent extent;
    S radius;
    S size;                 ///< No coordinate of a bounded core is larger.
    std::uint8_t ovals = 0; ///< The points that the oval stands at. 0 if it has no size.
    Oval<S> oval;
    std::optional<Linear<S>> line;     ///< Of a line, ray or segment.
    std::optional<PlaneCore<S>> plane; ///< Of a plane or half-space.

    /// One unit is 2^exponent long.
    ConvexBody(const Placement<S>& placed, int exponent)
        : extent(placed.parts.extent), parts_(placed.parts), points_(parts_.points()),
          largestLocal_(placed.largestLocal) {
        using Wide = FrameScalar<S>;
        const Wide unit(shifted(1.0, -exponent));
        const auto narrowed = [&](const Vector<Wide>& v) {
            return Rounded<S> ? vectorAs<S>(v * unit) : vectorAs<S>(v);
        };
        const Frame<Wide>& frame = placed.frame;
        frame_ = {{narrowed(frame.columns[0]), narrowed(frame.columns[1]), narrowed(frame.columns[2])},
                  narrowed(frame.offset)};
        radius = S(Wide(parts_.radius) * unit * Wide(radiusFactor(parts_.pose)));
        size = S((Wide(largestLocal_) * unit + Wide(placed.localReach()) * unit) * placed.stretch +
                 largestMagnitude(frame.offset) * unit);
        if (placed.localReach() > 0) {
            ovals = parts_.ovals;
            makeOval();
        }
        if (extent == Extent::Plane || extent == Extent::Halfspace) {
            makePlane(frame, unit);
        } else if (parts_.hasHit) {
            makeLine(frame);
        }
    }

    const Parts<Real>& parts() const { return parts_; }
    bool isCurved() const { return ovals != 0; }
    bool hasOvalAt(std::size_t i) const { return i < 2 && (ovals >> i & 1U) != 0; }
    std::size_t count() const { return points_.size(); }
    Vector<S> point(std::size_t i) const { return frame_.pointAt(vectorAs<S>(points_[i])); }

    /// Makes a line or ray into the segment of that stretch. `line` stays as it is.
    void cutTo(const Span<S>& range) {
        // g++ makes an array of these a constant in some files and not in others, which MinGW cannot link.
        static const std::vector<Vec3<Real>> ends{Vec3<Real>(0), Vec3<Real>(1, 0, 0)};
        const Vector<S> first = line->pointAt(*range.low);
        frame_ = {{line->direction * (*range.high - *range.low), {}, {}}, first};
        size = greater(size, largestMagnitude(first) + largestMagnitude(frame_.columns[0]));
        points_ = ends;
        largestLocal_ = 1;
        extent = Extent::Bounded;
    }

    /// The stretch of a line that is level with a bounded body, wherever that is on its way by `drift`, and
    /// so much more on either side that no query can tell it from the whole line.
    static Span<S> rangeBeside(const Linear<S>& line, const ConvexBody& body, const Vector<S>& drift = {}) {
        const Vector<S>& d = line.direction;
        const S squared = lengthSquared(d);
        if (squared == S(0)) {
            return {S(0), S(0)};
        }
        const S low = dot(d, body.support(-d) - line.origin) + lesser(dot(d, drift), S(0));
        const S high = dot(d, body.support(d) - line.origin) + greater(dot(d, drift), S(0));
        const S room = S(8) * largestMagnitude(d) * (body.diameter() + body.radius);
        const S first = (low - room) / squared;
        const S last = (high + room) / squared;
        return line.hasStart ? Span<S>{greater(first, S(0)), greater(last, room / squared)}
                             : Span<S>{first, last};
    }

    /// At least the largest difference of two coordinates of a bounded core.
    S diameter() const {
        S widest(0);
        for (std::size_t i = 0; i < 3; ++i) {
            widest = greater(widest, support(unitAxis<S>(i))[i] - support(-unitAxis<S>(i))[i]);
        }
        return widest;
    }

    /// In exact numbers: the length to which GJK can work on this body, if it or its partner is curved. The
    /// second term is what a direction of 128 bits may be off by across it.
    S finestLength() const {
        if (extent != Extent::Bounded) {
            return S(0);
        }
        const S spread = isCurved() ? largestMagnitude(point(count() - 1) - point(0)) : diameter();
        return oval.size() * S(0x1p-96) + spread * S(0x1p-108);
    }

    /// Of a bounded core.
    Vector<S> support(const Vector<S>& d) const {
        if (!isCurved()) {
            return point(farthest(frame_.pulledBack(d)));
        }
        const Vector<S> rim = oval.support(d);
        const Vector<S> last = point(count() - 1) + rim;
        const Vector<S> first = hasOvalAt(0) ? point(0) + rim : point(0);
        return S(0) < dot(d, last - first) ? last : first;
    }

    /// The greatest d·p + offset over a bounded core. In exact numbers its sign is always right.
    S height(const Vector<S>& d, const S& offset) const {
        if (!isCurved()) {
            return dot(d, support(d)) + offset;
        }
        const auto at = [&](std::size_t i) {
            return plusRoot(dot(d, point(i)) + offset, S(hasOvalAt(i) ? 1 : 0), oval.reachSquared(d));
        };
        return greater(at(0), at(count() - 1));
    }

    /// Moves a point along d into the plane that touches the body there. An endless body must end along d.
    Vector<S> surfaceOver(const Vector<S>& p, const Vector<S>& d) const {
        const S level =
            extent == Extent::Bounded ? height(d, S(0)) : dot(d, plane ? plane->foot() : line->origin);
        return stepTowards(p + d * ((level - dot(d, p)) / lengthSquared(d)), d, radius);
    }

    /// The indices of the points that reach farthest along d, or at most `slack` less, with their ovals.
    std::vector<std::size_t> farthestPoints(const Vector<S>& d, const S& slack) const {
        std::vector<std::size_t> tied;
        if (isCurved()) {
            const S rim = root(oval.reachSquared(d));
            const S least = height(d, -slack);
            for (std::size_t i = 0; i < count(); ++i) {
                if (!(dot(d, point(i)) + (hasOvalAt(i) ? rim : S(0)) < least)) {
                    tied.push_back(i);
                }
            }
            return tied.empty() ? std::vector<std::size_t>{0} : tied;
        }
        const Vector<S> local = frame_.pulledBack(d);
        const S least = localHeight(local, farthest(local)) - slack;
        forEachCandidate(local, [&](std::size_t i) {
            if (!(localHeight(local, i) < least)) {
                tied.push_back(i);
            }
        });
        return tied;
    }

private:
    S localHeight(const Vector<S>& d, std::size_t i) const { return dot(d, vectorAs<S>(points_[i])); }

    /// In exact numbers, doubles first rule out all that are clearly not the farthest.
    template <class Visit>
    void forEachCandidate(const Vector<S>& d, const Visit& visit) const {
        if constexpr (Rounded<S>) {
            for (std::size_t i = 0; i < count(); ++i) {
                visit(i);
            }
        } else {
            // With components of at most 1/4, a height is off by less than 4 roundings of the largest
            // coordinate.
            const S scale = S(4) * largestMagnitude(d);
            const Vector<double> rough{toReal(d.x / scale), toReal(d.y / scale), toReal(d.z / scale)};
            const auto heightOf = [&](std::size_t i) { return dot(rough, vectorAs<double>(points_[i])); };
            double least = heightOf(0);
            for (std::size_t i = 1; i < count(); ++i) {
                least = greater(least, heightOf(i));
            }
            least -= 0x1p-49 * largestLocal_ + 0x1p-1060;
            for (std::size_t i = 0; i < count(); ++i) {
                if (heightOf(i) >= least) {
                    visit(i);
                }
            }
        }
    }

    std::size_t farthest(const Vector<S>& d) const {
        std::size_t best = 0;
        if constexpr (Rounded<S>) {
            S most = localHeight(d, 0);
            for (std::size_t i = 1; i < count(); ++i) {
                const S here = localHeight(d, i);
                best = here > most ? i : best;
                most = here > most ? here : most;
            }
        } else {
            bool first = true;
            forEachCandidate(d, [&](std::size_t i) {
                if (std::exchange(first, false) ||
                    (points_[i] != points_[best] && localHeight(d, best) < localHeight(d, i))) {
                    best = i;
                }
            });
        }
        return best;
    }

    void makeOval() {
        std::array<Vector<S>, 3> axes = Frame<S>{}.columns;
        Vector<S> radii = vectorAs<S>(parts_.radii);
        if (count() == 2) {
            axes[2] = balanced(vectorAs<S>(points_[1]) - vectorAs<S>(points_[0]));
            axes[0] = cross(axes[2], unitAxis<S>((dominantAxis(axes[2]) + 1) % 3));
            axes[1] = cross(axes[2], axes[0]);
            radii.z = S(0);
        }
        for (std::size_t i = 0; i < 3; ++i) {
            if constexpr (Rounded<S>) {
                oval.axes[i] = frame_.vectorAt(normalized(axes[i]) * radii[i]);
            } else {
                oval.axes[i] = frame_.vectorAt(axes[i]);
                oval.weights[i] = square(radii[i]) / lengthSquared(axes[i]);
            }
        }
    }

    template <class Wide>
    static int excessOf(const Vector<Wide>& direction) {
        if constexpr (Rounded<S>) {
            return isZero(direction) ? 0 : exponentOf(largestMagnitude(direction));
        } else {
            return 0;
        }
    }

    /// The normal of the image is M⁻ᵀ·n.
    template <class Wide>
    void makePlane(const Frame<Wide>& frame, const Wide& unit) {
        Vector<Wide> normal = vectorAs<Wide>(parts_.direction);
        if (parts_.pose != nullptr) {
            const Frame<Wide> inverse{frame.cofactors()};
            normal = inverse.vectorAt(normal) / dot(inverse.columns[0], frame.columns[0]);
        }
        const int exponent = excessOf(normal);
        Wide w(parts_.w);
        if constexpr (Rounded<S>) {
            normal = shifted(normal, -exponent);
            w = shifted(w, exponentOf(unit) - exponent);
        }
        plane = {vectorAs<S>(normal), {}, S(w - dot(normal, frame.offset * unit)), exponent};
        size = magnitude(plane->w) / largestMagnitude(plane->normal) + size;
    }

    template <class Wide>
    void makeLine(const Frame<Wide>& frame) {
        if (extent == Extent::Bounded) {
            line =
                segmentBetween<S>({point(0), {FeatureKind::Vertex, 1}}, {point(1), {FeatureKind::Vertex, 2}});
            return;
        }
        Vector<Wide> direction = frame.vectorAt(vectorAs<Wide>(parts_.direction));
        const int exponent = excessOf(direction);
        if constexpr (Rounded<S>) {
            direction = shifted(direction, -exponent);
        }
        line = {.origin = point(0),
                .direction = vectorAs<S>(direction),
                .hasStart = extent == Extent::Ray,
                .startFeature = {FeatureKind::Origin},
                .directionExponent = exponent};
    }

    const Parts<Real>& parts_;
    std::span<const Vec3<Real>> points_;
    Real largestLocal_;
    Frame<S> frame_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
