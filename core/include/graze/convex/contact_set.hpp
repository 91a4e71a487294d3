// What two bodies share: as they stand, which is their overlap, and once the least move has brought them to
// touch, which is their patch. Curved bodies must be in float or double.
#pragma once

#include <graze/convex/ellipse.hpp>
#include <graze/convex/pair.hpp>
#include <graze/kernels/overlap.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The corners of a polytope's cut with a plane that passes through its inside. A polytope is grown inside it
/// until every face that meets the plane is one of its own.
template <class S>
std::vector<Vector<S>> sectionOf(const ConvexBody<S>& body, const PlaneCore<S>& plane, const S& tolerance) {
    const auto support = [&](const Vector<S>& d) { return body.support(d); };
    const AffineBasis<S> basis =
        affineBasis<S>({support(plane.normal), support(-plane.normal)}, support, tolerance);
    if (basis.points.size() < 4) {
        return {};
    }
    Polytope<S> polytope(basis.points, body.size);
    std::vector<S> heights;
    const auto isOpen = [&](const auto& face) {
        const auto& [i, j, k] = face.corners;
        return !face.isFinal && lesser(lesser(heights[i], heights[j]), heights[k]) <= S(0) &&
               S(0) <= greater(greater(heights[i], heights[j]), heights[k]);
    };
    while (true) {
        while (heights.size() < polytope.vertices.size()) {
            heights.push_back(plane.height(polytope.vertices[heights.size()]));
        }
        const auto face = std::find_if(polytope.faces.begin(), polytope.faces.end(), isOpen);
        if (face == polytope.faces.end() || heights.size() > body.count() + 4) {
            break;
        }
        const Vector<S> found = support(face->normal);
        face->isFinal = true;
        if (exceeds(dot(face->normal, found) - polytope.heightOf(*face), face->normal, S(2) * tolerance)) {
            polytope.grow(found);
        }
    }
    std::vector<Vector<S>> points;
    for (const auto& face : polytope.faces) {
        for (std::size_t k = 0; k < 3; ++k) {
            const std::uint32_t from = face.corners[k];
            const std::uint32_t to = face.corners[(k + 1) % 3];
            const Vector<S>& start = polytope.vertices[from];
            if (heights[from] <= S(0) && S(0) < heights[to]) {
                points.push_back(start + (polytope.vertices[to] - start) *
                                             (heights[from] / (heights[from] - heights[to])));
            }
        }
    }
    return points.empty() ? points : outlineOf(points, S(8) * tolerance);
}

template <class S>
class ContactSet {
public:
    using Result = Overlap<RealOf<S>>;
    using Points = std::vector<Vector<S>>;

    /// The two must share a point.
    explicit ContactSet(ConvexPair<S>& pair) : pair_(pair), tolerance_(pair.faceTolerance()) {}

    /// `n` is the direction of a least move that parts them.
    Result patch(const Vector<S>& n) const {
        const ConvexBody<S>& a = pair_.a;
        const ConvexBody<S>& b = pair_.b;
        const Vector<S> across = a.plane ? a.plane->normal : (b.plane ? b.plane->normal : balanced(n));
        const Vector<S> d = dot(across, n) < S(0) ? -across : across;
        const auto onA = [&](const Vector<S>& p) { return a.surfaceOver(p, d); };
        if (a.plane && b.plane) {
            return overlapOfPlane(*a.plane, pair_.units);
        }
        if (a.extent != Extent::Bounded && b.extent != Extent::Bounded) {
            return patchOfLines(d, onA);
        }
        SupportFace<S> shared = a.plane ? supportFace(b, -d, tolerance_) : supportFace(a, d, tolerance_);
        if (!a.plane && !b.plane) {
            SupportFace<S> other = supportFace(b, -d, tolerance_);
            for (SupportFace<S>* face : {&shared, &other}) {
                std::transform(face->corners.begin(), face->corners.end(), face->corners.begin(),
                               [&](const Vector<S>& p) {
                                   return face == &shared
                                              ? p
                                              : p + d * (dot(d, shared.corners[0] - p) / lengthSquared(d));
                               });
            }
            shared = sharedFace(shared, other, d);
        }
        std::transform(shared.corners.begin(), shared.corners.end(), shared.corners.begin(), onA);
        return resultOf(shared, d);
    }

    /// `move` is their minimum translation in space.
    Result overlap(const MinimumTranslation<S>& move) const {
        const ConvexBody<S>& a = pair_.a;
        const ConvexBody<S>& b = pair_.b;
        if (a.line || b.line) {
            return along(a.line ? *a.line : *b.line, a.line ? b : a);
        }
        if (move.depth && *move.depth <= S(2) * pair_.tolerance) {
            return patch(move.direction);
        }
        const Flat ofA = flatOf(a);
        const Flat ofB = flatOf(b);
        if (ofA.line || ofB.line) {
            return along(ofA.line ? *ofA.line : *ofB.line, ofA.line ? b : a);
        }
        if (ofA.plane && ofB.plane) {
            return crossing(*ofA.plane, *ofB.plane);
        }
        return ofA.plane ? cut(a, *ofA.plane, b) : (ofB.plane ? cut(b, *ofB.plane, a) : Result{});
    }

private:
    /// What holds a body that is no solid.
    struct Flat {
        std::optional<Linear<S>> line{};
        std::optional<PlaneCore<S>> plane{};
    };

    Flat flatOf(const ConvexBody<S>& body) const {
        if (body.plane || S(0) < body.radius) {
            return {.plane = body.extent == Extent::Plane ? body.plane : std::nullopt};
        }
        return flatOfCore(body);
    }

    Flat flatOfCore(const ConvexBody<S>& body) const {
        const auto support = [&](const Vector<S>& d) { return body.support(d); };
        const AffineBasis<S> basis = affineBasis<S>({body.point(0)}, support, S(2) * pair_.tolerance);
        const Vector<S> edge = balanced(basis.points.back() - basis.points[0]);
        if (basis.points.size() <= 2) {
            return {segmentBetween<S>({support(-edge)}, {support(edge)})};
        }
        if (basis.points.size() == 3) {
            return {.plane = PlaneCore<S>{basis.normal, {}, -dot(basis.normal, basis.points[0])}};
        }
        return {};
    }

    Result resultOf(const SupportFace<S>& face, const Vector<S>& n) const {
        if constexpr (Rounded<S>) {
            if (face.ellipse) {
                const Disc<S> disc{face.corners[0], lengthSquared((*face.ellipse)[0])};
                return Ellipse<S>(face, tolerance_).isCircle() ? overlapOfDisc(disc, n, pair_.units)
                                                               : Result{};
            }
        }
        return face.corners.empty() ? Result{} : overlapOfPoints(face.corners, pair_.units);
    }

    /// No corner stands for a region.
    SupportFace<S> sharedFace(const SupportFace<S>& first, const SupportFace<S>& second,
                              const Vector<S>& n) const {
        if constexpr (Rounded<S>) {
            if (first.ellipse || second.ellipse) {
                return Ellipse<S>(first.ellipse ? first : second, tolerance_)
                    .sharedWith(first.ellipse ? second : first);
            }
        }
        // Along a curved side, a line's place is known only to the root of the tolerance.
        const bool onSide = (pair_.a.isCurved() && first.corners.size() == 2) ||
                            (pair_.b.isCurved() && second.corners.size() == 2);
        const S within = onSide ? root(tolerance_ * (pair_.a.oval.size() + pair_.b.oval.size())) : tolerance_;
        const std::optional<Points> corners = sharedInPlane(first.corners, second.corners, n, within);
        return {corners && corners->empty() ? Points{commonPoint(pair_.proximity())}
                                            : corners.value_or(Points{})};
    }

    /// A line or ray against another, or against a plane or half-space.
    template <class Place>
    Result patchOfLines(const Vector<S>& d, const Place& onA) const {
        for (const auto& line : {pair_.a.line, pair_.b.line}) {
            if (line && line->hasStart && slackAlong(d, tolerance_) < magnitude(dot(d, line->direction))) {
                return overlapOfPoints<S>({onA(line->origin)}, pair_.units);
            }
        }
        if (pair_.a.line && pair_.b.line) {
            return along(*pair_.a.line, pair_.b);
        }
        Linear<S> line = pair_.a.line ? *pair_.a.line : *pair_.b.line;
        line.origin = onA(line.origin);
        return overlapOfSpan(line, Span<S>::of(line), pair_.units);
    }

    Result along(const Linear<S>& line, const ConvexBody<S>& body) const {
        return ofSpan(line, pair_.spanIn(line, body));
    }

    Result ofSpan(const Linear<S>& line, Span<S> span) const {
        // Both ends of a touch at a round surface are only approached.
        const S least = Rounded<S> ? tolerance_ : S(0x1p-80) * pair_.size;
        const bool approached = Rounded<S> || S(0) < pair_.reach();
        if (span.low && span.high && approached &&
            (*span.high - *span.low) * largestMagnitude(line.direction) <= least) {
            span.high = span.low;
        }
        return overlapOfSpan(line, span, pair_.units);
    }

    Result crossing(const PlaneCore<S>& first, const PlaneCore<S>& second) const {
        SilentContext silent;
        std::optional<Linear<S>> line = commonLine(first, second, silent);
        if (!line) { // Parallel to within rounding.
            return patch(first.normal);
        }
        if (pair_.a.plane && pair_.b.plane) {
            line->direction = normalized(line->direction);
        }
        Span<S> span;
        for (const ConvexBody<S>* body : {&pair_.a, &pair_.b}) {
            if (!body->plane) {
                const Span<S> inside = pair_.spanIn(*line, *body);
                span.keepBetween(*inside.low, *inside.high);
            }
        }
        return ofSpan(*line, span.isEmpty() ? Span<S>{span.low, span.low} : span);
    }

    /// A flat body that passes through a solid.
    Result cut(const ConvexBody<S>& flat, const PlaneCore<S>& plane, const ConvexBody<S>& solid) const {
        const Vector<S>& n = plane.normal;
        const std::optional<SupportFace<S>> face =
            flat.plane ? std::nullopt : std::optional(supportFace(flat, n, tolerance_));
        if (solid.plane) {
            return face ? cutByHalfspace(*face, *solid.plane, n)
                        : (isZero(accurateCross(n, solid.plane->normal)) ? overlapOfPlane(plane, pair_.units)
                                                                         : Result{});
        }
        const auto holds = [&](const Vector<S>& p) { return holdsPoint(solid, p, pair_.tolerance); };
        if (face && !face->ellipse && std::all_of(face->corners.begin(), face->corners.end(), holds)) {
            return resultOf(*face, n);
        }
        if (S(0) < solid.radius) {
            return cutOfRound(face, plane, solid);
        }
        const SupportFace<S> section = solid.isCurved()
                                           ? curvedSection(plane, solid)
                                           : SupportFace<S>{sectionOf(solid, plane, pair_.tolerance)};
        return resultOf(face && !section.corners.empty() ? sharedFace(*face, section, n) : section, n);
    }

    Result cutByHalfspace(const SupportFace<S>& face, const PlaneCore<S>& wall, const Vector<S>& n) const {
        if (face.ellipse) {
            const S reach = root(square(dot(wall.normal, (*face.ellipse)[0])) +
                                 square(dot(wall.normal, (*face.ellipse)[1])));
            return wall.height(face.corners[0]) + reach <= slackAlong(wall.normal, tolerance_)
                       ? resultOf(face, n)
                       : Result{};
        }
        Points inside;
        gatherInside<S>(face.corners, {{-wall.normal, {}, -wall.w}}, tolerance_, inside);
        return resultOf(
            {inside.empty() ? Points{commonPoint(pair_.proximity())} : outlineOf(inside, tolerance_)}, n);
    }

    /// The cut of a sphere or capsule may be a disc or a polygon. That of any other round body is taken as a
    /// region.
    Result cutOfRound(const std::optional<SupportFace<S>>& face, const PlaneCore<S>& plane,
                      const ConvexBody<S>& solid) const {
        const std::optional<Linear<S>> axis = flatOfCore(solid).line;
        const std::optional<Disc<S>> disc =
            axis && !(face && face->ellipse) ? discSection(*axis, solid.radius, plane) : std::nullopt;
        const auto clears = [&](const PlaneCore<S>& wall) {
            const S height = wall.height(disc->center);
            return S(0) <= height && disc->radiusSquared * lengthSquared(wall.normal) <= square(height);
        };
        const std::vector<PlaneCore<S>> walls = disc && face && face->corners.size() > 1
                                                    ? wallsOf(face->corners, plane.normal)
                                                    : std::vector<PlaneCore<S>>();
        if (disc && std::all_of(walls.begin(), walls.end(), clears)) {
            return overlapOfDisc(*disc, plane.normal, pair_.units);
        }
        const Points corners =
            axis && face && !face->ellipse ? polygonSection(*axis, solid.radius, *face, plane) : Points();
        return corners.empty() ? Result{} : resultOf({outlineOf(corners, tolerance_)}, plane.normal);
    }

    /// An ellipse across a cylinder or cone, or a polygon along its axis. Other cuts are left as regions.
    SupportFace<S> curvedSection(const PlaneCore<S>& plane, const ConvexBody<S>& solid) const {
        if (solid.count() != 2) {
            return {};
        }
        const S slack = slackAlong(plane.normal, tolerance_);
        const Vector<S> first = solid.point(0);
        const Vector<S> last = solid.point(1);
        const S start = plane.height(first);
        const S end = plane.height(last);
        const auto& [u, v, unused] = solid.oval.axes;
        const S startScale(solid.hasOvalAt(0) ? 1 : 0);
        const S reachSquared = solid.oval.reachSquared(plane.normal);
        if (reachSquared <= square(slack) && !(start == end)) {
            const S t = start / (start - end);
            const S scale = startScale + (S(1) - startScale) * t;
            return {{first + (last - first) * t}, {{u * scale, v * scale}}};
        }
        if (slack < magnitude(start - end) || (startScale == S(0) && slack < magnitude(start)) ||
            !(square(start) < reachSquared)) {
            return {};
        }
        const S alongU = dot(plane.normal, u);
        const S alongV = dot(plane.normal, v);
        const Vector<S> middle = (u * alongU + v * alongV) * (-start / reachSquared);
        const Vector<S> half =
            (u * alongV - v * alongU) * (root(reachSquared - square(start)) / reachSquared);
        return {outlineOf<S>({first + (middle - half) * startScale, first + (middle + half) * startScale,
                              last + middle - half, last + middle + half},
                             tolerance_)};
    }

    ConvexPair<S>& pair_;
    S tolerance_;
};

/// Adds the depth, the overlap and the patch of a pair that shares a point.
template <class S>
void addContact(Evaluation<RealOf<S>>& all, ConvexPair<S>& pair, bool planar) {
    const MinimumTranslation<S> inSpace = pair.translation(false);
    const MinimumTranslation<S> move = planar ? pair.translation(true) : inSpace;
    const ContactSet<S> contact(pair);
    all.penetration = penetrationOf(move, pair.units);
    all.overlap = contact.overlap(inSpace);
    if (move.depth) {
        all.patch = contact.patch(move.direction);
    }
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
