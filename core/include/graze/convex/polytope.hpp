// A polytope that grows inside a convex set, one support point at a time.
#pragma once

#include <graze/convex/determinant.hpp>
#include <graze/convex/gjk.hpp>

#include <algorithm>
#include <vector>

namespace graze::detail {

/// Up to four points of a set that span all the dimensions that it has.
template <class S>
struct AffineBasis {
    std::vector<Vector<S>> points;
    Vector<S> normal{}; ///< If there are fewer than four: a direction along which the set has no width.
};

/// Adds support points to some independent ones. Widths of up to `tolerance` count as 0.
template <class S, class Support>
AffineBasis<S> affineBasis(std::vector<Vector<S>> points, const Support& support, const S& tolerance) {
    while (points.size() < 4) {
        std::vector<Vector<S>> across{unitAxis<S>(0), unitAxis<S>(1), unitAxis<S>(2)};
        if (points.size() > 1) {
            const Vector<S> edge = balanced(points[1] - points[0]);
            const Vector<S> other = points.size() == 3 ? balanced(points[2] - points[0])
                                                       : unitAxis<S>((dominantAxis(edge) + 1) % 3);
            across = {balanced(accurateCross(edge, other))};
            if (isZero(across[0])) { // Rounding has put them in a line.
                points.pop_back();
                continue;
            }
            if (points.size() == 2) {
                across.push_back(balanced(cross(edge, across[0])));
            }
        }
        std::optional<Vector<S>> farthest;
        S most(0);
        for (std::size_t i = 0; i < 2 * across.size() && (Rounded<S> || !farthest); ++i) {
            const Vector<S> d = i % 2 == 0 ? across[i / 2] : -across[i / 2];
            const Vector<S> p = support(d);
            const S height = dot(d, p - points[0]);
            if (exceeds(height, d, tolerance) && most <= square(height) / lengthSquared(d)) {
                most = square(height) / lengthSquared(d);
                farthest = p;
            }
        }
        if (!farthest) {
            return {std::move(points), across[0]};
        }
        points.push_back(*farthest);
    }
    return {std::move(points)};
}

template <class S>
class Polytope {
public:
    using Real = RealOf<S>;

    struct Face {
        std::array<std::uint32_t, 3> corners;
        Vector<S> normal; ///< Outwards.
        /// This and the distance are rough in exact numbers, and then in units of the size.
        Vector<Real> unit = {};
        Real distance = {};
        bool isFinal = false; ///< No point of the set lies beyond it.
    };

    std::vector<Vector<S>> vertices;
    std::vector<Face> faces;

    /// No coordinate of the set is larger than `size`.
    Polytope(const std::vector<Vector<S>>& tetrahedron, const S& size) : size_(size) {
        GRAZE_DETAIL_ASSERT(tetrahedron.size() == 4);
        if constexpr (Rounded<S>) {
            slack_ = 64 * std::numeric_limits<S>::epsilon() * size;
            grid_ = shifted(S(6), exponentOf(size));
        }
        vertices.reserve(32);
        rough_.reserve(32);
        horizon_.reserve(16);
        faces.reserve(64);
        for (const Vector<S>& corner : tetrahedron) {
            addVertex(corner);
        }
        const bool inverted = isTrulyBeyond({0, 1, 2}, 3);
        for (const auto& [a, b, c] :
             std::array<std::array<std::uint32_t, 3>, 4>{{{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}}}) {
            addFace(inverted ? std::array{a, c, b} : std::array{a, b, c});
        }
    }

    /// The face whose plane is nearest the origin, which is inside.
    const Face& nearestFace() const {
        const Face* best = &faces.front();
        for (const Face& face : faces) {
            best = face.distance < best->distance ? &face : best;
        }
        if constexpr (!Rounded<S>) {
            const Real limit = best->distance + 2 * slack_;
            const auto rank = [&](const Face& face) {
                return square(heightOf(face)) / lengthSquared(face.normal);
            };
            S least = rank(*best);
            for (const Face& face : faces) {
                if (face.distance <= limit && &face != best && rank(face) < least) {
                    best = &face;
                    least = rank(face);
                }
            }
        }
        return *best;
    }

    S heightOf(const Face& face) const { return dot(face.normal, vertices[face.corners[0]]); }

    /// Replaces the faces that the point lies beyond with a fan from it to their horizon. False if there are
    /// none.
    bool grow(const Vector<S>& point) {
        const auto apex = static_cast<std::uint32_t>(vertices.size());
        addVertex(point);
        const Vector<Real> rough = rough_.back();
        horizon_.clear();
        for (std::size_t i = 0; i < faces.size();) {
            const Real margin = dot(faces[i].unit, rough) - faces[i].distance;
            if (margin < -slack_ || (margin <= slack_ && !isTrulyBeyond(faces[i].corners, apex))) {
                ++i;
                continue;
            }
            for (std::size_t k = 0; k < 3; ++k) {
                const Edge edge{faces[i].corners[k], faces[i].corners[(k + 1) % 3]};
                if (const auto twin = std::ranges::find(horizon_, Edge{edge.second, edge.first});
                    twin == horizon_.end()) {
                    horizon_.push_back(edge);
                } else {
                    *twin = horizon_.back();
                    horizon_.pop_back();
                }
            }
            faces[i] = faces.back();
            faces.pop_back();
        }
        for (const auto& [from, to] : horizon_) {
            addFace({from, to, apex});
        }
        return !horizon_.empty() &&
               faces.size() < 2 * vertices.size(); // Only numbers out of range leave more.
    }

private:
    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    Vector<S> normalOf(const std::array<std::uint32_t, 3>& corners) const {
        const Vector<S>& origin = vertices[corners[0]];
        return accurateCross(vertices[corners[1]] - origin, vertices[corners[2]] - origin);
    }

    static Vector<Real> roughly(const Vector<S>& v, const S& scale) {
        return {toReal(v.x / scale), toReal(v.y / scale), toReal(v.z / scale)};
    }

    /// On one grid, edges are exact, and so even a sliver has its true normal.
    void addVertex(const Vector<S>& point) {
        if constexpr (Rounded<S>) {
            const Vector<S> shift{grid_, grid_, grid_};
            vertices.push_back((point + shift) - shift);
            rough_.push_back(vertices.back());
        } else {
            vertices.push_back(point);
            rough_.push_back(roughly(point, size_));
        }
    }

    void addFace(const std::array<std::uint32_t, 3>& corners) {
        Face face{corners, normalOf(corners)};
        if constexpr (Rounded<S>) {
            if (isZero(face.normal)) { // It stays, to keep the surface closed, and is never the nearest.
                face.distance = (std::numeric_limits<S>::max)();
                faces.push_back(face);
                return;
            }
            face.normal = moderate(face.normal);
            face.normal = face.unit = face.normal * (1 / root(lengthSquared(face.normal)));
        } else {
            face.unit = normalized(roughly(face.normal, largestMagnitude(face.normal)));
        }
        face.distance = dot(face.unit, rough_[corners[0]]);
        faces.push_back(face);
    }

    /// Every such decision is exact in float and double too, which keeps the polytope convex and closed.
    bool isTrulyBeyond(const std::array<std::uint32_t, 3>& corners, std::uint32_t vertex) const {
        const auto edgeTo = [&](std::uint32_t i) { return vertices[i] - vertices[corners[0]]; };
        if constexpr (Rounded<S>) {
            const auto wide = [](const Vector<S>& v) { return Vector<double>{v.x, v.y, v.z}; };
            return determinantSign(
                       {wide(edgeTo(vertex)), wide(edgeTo(corners[1])), wide(edgeTo(corners[2]))}) > 0;
        } else {
            return S(0) < dot(normalOf(corners), edgeTo(vertex));
        }
    }

    S size_;
    Real slack_ = Real(0x1p-45); ///< More than a rough height is off by.
    Real grid_ = 0;
    std::vector<Vector<Real>> rough_;
    std::vector<Edge> horizon_;
};

} // namespace graze::detail
