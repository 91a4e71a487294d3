// The descent through two trees at once, to the pairs of pieces that may be within a distance.
// Ericson, Real-Time Collision Detection (2005), 6.3.
#pragma once

#include <graze/mesh/operand.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The triangle of a and of b. It is 0 for a convex shape.
using PiecePair = std::array<std::uint32_t, 2>;

template <class T>
class TreeSearch {
public:
    /// A visitor may lower the limit, and a negative one ends the search.
    double limit;
    /// A unit direction from a to b along which their gap is also tried, if it is not zero.
    Vector<double> hint;
    /// If set, it is told each pair of nodes that is opened.
    std::vector<PiecePair>* opened = nullptr;

    /// At least one of the two is a mesh. At a size that is not moderate, nothing is ruled out.
    TreeSearch(const Operand<T>& a, const Operand<T>& b, double within)
        : limit(within), a_(a), b_(b),
          margin_(isModerate(a.size + b.size) ? relativeMargin<T> * (a.size + b.size) * a.doubt * b.doubt
                                              : unlimited) {}

    /// Calls visit(pair), nearer cells first.
    template <class Visit>
    void run(const Visit& visit) {
        const Cell first = a_.root();
        const Cell second = b_.root();
        descend(first, second, gap(first, second), visit);
    }

private:
    bool isBeyond(double bound) const { return limit < 0 || bound > limit + margin_; }

    bool hasHint() const { return !isZero(hint) && a_.isBounded() && b_.isBounded(); }

    template <class Visit>
    void descend(const Cell& first, const Cell& second, double bound, const Visit& visit) {
        if (isBeyond(bound) || (hasHint() && isBeyond(-b_.height(second, -hint) - a_.height(first, hint)))) {
            return;
        }
        if (opened != nullptr) {
            opened->push_back({first.index, second.index});
        }
        if (a_.isLeaf(first) && b_.isLeaf(second)) {
            visitLeaves(first, second, visit);
            return;
        }
        const bool splitsA = b_.isLeaf(second) ||
                             (!a_.isLeaf(first) && lengthSquared(first.half) > lengthSquared(second.half));
        const std::array children = splitsA ? std::array{a_.child(first, 0), a_.child(first, 1)}
                                            : std::array{b_.child(second, 0), b_.child(second, 1)};
        const auto boundOf = [&](const Cell& child) {
            return splitsA ? gap(child, second) : gap(first, child);
        };
        const std::array bounds{boundOf(children[0]), boundOf(children[1])};
        const std::size_t nearer = bounds[1] < bounds[0] ? 1 : 0;
        for (const std::size_t i : {nearer, 1 - nearer}) {
            descend(splitsA ? children[i] : first, splitsA ? second : children[i], bounds[i], visit);
        }
    }

    template <class Visit>
    void visitLeaves(const Cell& first, const Cell& second, const Visit& visit) {
        std::array<Cell, maxLeafTriangles> roomA;
        std::array<Cell, maxLeafTriangles> roomB;
        const std::span<const Cell> piecesB = b_.piecesOf(second, roomB);
        for (const Cell& p : a_.piecesOf(first, roomA)) {
            for (const Cell& q : piecesB) {
                if ((!hasHint() || !isBeyond(-b_.pieceHeight(q, -hint) - a_.pieceHeight(p, hint))) &&
                    !isBeyond(gap(p, q))) {
                    visit(PiecePair{p.index, q.index});
                }
            }
        }
    }

    /// A lower bound on the distance, or NaN. Any direction gives one: the gap between their shadows on it.
    double gap(const Cell& first, const Cell& second) const {
        if (!a_.isBounded() || !b_.isBounded()) {
            return a_.isBounded() ? gapToEndless(a_, first, b_.body()) : gapToEndless(b_, second, a_.body());
        }
        const Vector<double> apart = magnitudes(second.center - first.center) - first.half - second.half;
        const double ofBounds = std::sqrt(lengthSquared(
            Vector<double>{greater(apart.x, 0.0), greater(apart.y, 0.0), greater(apart.z, 0.0)}));
        if (isBeyond(ofBounds)) {
            return ofBounds;
        }
        const Vector<double> toward =
            placeNear(b_, second, first.center) - placeNear(a_, first, second.center);
        const double squared = lengthSquared(toward);
        if (!std::isnormal(squared)) {
            return ofBounds;
        }
        const Vector<double> n = toward * (1 / std::sqrt(squared));
        const double alongIt = -b_.height(second, -n) - a_.height(first, n);
        return ofBounds > 0 ? greater(ofBounds, alongIt) : alongIt;
    }

    /// The middle of a cell, or for a long convex shape the place along it that is nearest a point.
    static Vector<double> placeNear(const Operand<T>& side, const Cell& cell, const Vector<double>& point) {
        if (side.mesh != nullptr || side.body().count() != 2) {
            return cell.center;
        }
        const Vector<double> start = side.body().point(0);
        const Vector<double> axis = side.body().point(1) - start;
        const double t = dot(point - start, axis) / lengthSquared(axis);
        return t > 0 ? start + axis * lesser(t, 1.0) : start;
    }

    /// The distance from a convex shape is a convex function, and so at least its tangent at the cell's
    /// middle.
    double gapToEndless(const Operand<T>& side, const Cell& cell, const ConvexBody<double>& body) const {
        if (body.plane) {
            const double length = std::sqrt(lengthSquared(body.plane->normal));
            const double height = body.plane->height(cell.center) / length;
            const Vector<double> n = body.plane->normal / length;
            return (body.extent == Extent::Plane ? std::abs(height) : height) -
                   (side.height(cell, n) - dot(n, cell.center));
        }
        const Linear<double>& line = *body.line;
        const Vector<double> arm = cell.center - line.origin;
        const double t =
            isZero(line.direction) ? 0 : dot(arm, line.direction) / lengthSquared(line.direction);
        const Vector<double> away = arm - line.direction * (line.hasStart ? greater(t, 0.0) : t);
        const double distance = std::sqrt(lengthSquared(away));
        const Vector<double> n = away / -distance;
        // The nearer the middle is, the less sure is the direction.
        const double doubt = (0x1p-42 / relativeMargin<T>)*margin_ * largestMagnitude(cell.half) / distance;
        return distance - (side.height(cell, n) - dot(n, cell.center)) - doubt;
    }

    const Operand<T>& a_;
    const Operand<T>& b_;
    double margin_;
};

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT
