// Barber, Dobkin and Huhdanpaa, "The Quickhull algorithm for convex hulls" (1996).
#include "scene/convex_hull.hpp"

#include <graze/kernels/planar_hull.hpp>

#include <glm/geometric.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace graze::viewer {
namespace {

using Whole = glm::vec<3, std::int64_t>;
using Face = ConvexHull::Face;

/// A product of three differences on the grid, times 6, then fits.
constexpr double gridSize = 1 << 20;
/// In steps of the grid. Points that are no thicker than this count as flat, or as straight.
constexpr double thinnest = 4;

template <class Measure>
std::size_t indexOfMost(std::size_t count, const Measure& measure) {
    std::size_t best = 0;
    for (std::size_t i = 1; i < count; ++i) {
        best = measure(i) > measure(best) ? i : best;
    }
    return best;
}

class Quickhull {
public:
    /// The first face must have the apex behind it.
    Quickhull(const std::vector<Vec>& grid, const std::array<std::size_t, 4>& start)
        : points_(grid.begin(), grid.end()) {
        const auto [a, b, c, apex] = start;
        faces_ = {{{{a, b, c}, {1, 2, 3}}},
                  {{{b, a, apex}, {0, 3, 2}}},
                  {{{c, b, apex}, {0, 1, 3}}},
                  {{{a, c, apex}, {0, 2, 1}}}};
        std::vector<std::size_t> all(points_.size());
        std::iota(all.begin(), all.end(), 0);
        share(all, 0);
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            if (!faces_[i].outside.empty()) {
                grow(i);
            }
        }
    }

    std::vector<Face> faces() const {
        std::vector<Face> kept;
        std::vector<std::size_t> places(faces_.size());
        for (std::size_t i = 0; i < faces_.size(); ++i) {
            places[i] = kept.size();
            kept.insert(kept.end(), faces_[i].gone ? 0 : 1, faces_[i]);
        }
        for (Face& face : kept) {
            std::ranges::transform(face.neighbours, face.neighbours.begin(),
                                   [&](std::size_t i) { return places[i]; });
        }
        return kept;
    }

private:
    struct Growing : Face {
        std::vector<std::size_t> outside = {};
        bool gone = false;
    };

    std::int64_t heightOver(const Face& face, std::size_t point) const {
        const Whole& origin = points_[face.corners[0]];
        const Whole u = points_[face.corners[1]] - origin;
        const Whole v = points_[face.corners[2]] - origin;
        const Whole w = points_[point] - origin;
        return (u.y * v.z - u.z * v.y) * w.x + (u.z * v.x - u.x * v.z) * w.y + (u.x * v.y - u.y * v.x) * w.z;
    }

    /// Gives each point to a face from `first` on that it is outside of.
    void share(const std::vector<std::size_t>& points, std::size_t first) {
        for (const std::size_t point : points) {
            const auto face = std::find_if(faces_.begin() + static_cast<std::ptrdiff_t>(first), faces_.end(),
                                           [&](const Face& each) { return heightOver(each, point) > 0; });
            if (face != faces_.end()) {
                face->outside.push_back(point);
            }
        }
    }

    /// Replaces the faces that the face's farthest point sees with a fan from it to their horizon.
    void grow(std::size_t seed) {
        const std::size_t apex = std::ranges::max(
            faces_[seed].outside, {}, [&](std::size_t point) { return heightOver(faces_[seed], point); });
        const std::size_t first = faces_.size();
        std::vector<std::size_t> freed;
        std::map<std::size_t, std::size_t> fanFrom;
        faces_[seed].gone = true;
        for (std::vector<std::size_t> open{seed}; !open.empty();) {
            const Face seen = faces_[open.back()];
            std::ranges::copy(std::exchange(faces_[open.back()].outside, {}), std::back_inserter(freed));
            open.pop_back();
            for (std::size_t k = 0; k < 3; ++k) {
                const std::size_t next = seen.neighbours[k];
                if (heightOver(faces_[next], apex) > 0) {
                    open.insert(open.end(), std::exchange(faces_[next].gone, true) ? 0 : 1, next);
                    continue;
                }
                const std::size_t to = seen.corners[(k + 1) % 3];
                const auto side = std::ranges::find(faces_[next].corners, to) - faces_[next].corners.begin();
                fanFrom[seen.corners[k]] = faces_[next].neighbours[static_cast<std::size_t>(side)] =
                    faces_.size();
                faces_.push_back({{{seen.corners[k], to, apex}, {next}}});
            }
        }
        for (std::size_t i = first; i < faces_.size(); ++i) {
            faces_[i].neighbours[1] = fanFrom.at(faces_[i].corners[1]);
            faces_[faces_[i].neighbours[1]].neighbours[2] = i;
        }
        share(freed, first);
    }

    std::vector<Whole> points_;
    std::vector<Growing> faces_;
};

/// The corners in order around the normal, by wrapping: each is followed by the one that leaves none outside.
std::vector<std::size_t> outlineAround(const std::vector<Vec>& grid, const Vec& normal, std::size_t start) {
    const int axis = static_cast<int>(
        indexOfMost(3, [&](std::size_t i) { return std::abs(normal[static_cast<int>(i)]); }));
    std::vector<std::size_t> corners{start};
    while (corners.size() <= grid.size()) {
        const Vec& from = grid[corners.back()];
        std::size_t next = corners.back();
        for (std::size_t i = 0; i < grid.size(); ++i) {
            const double turn = glm::cross(grid[next] - from, grid[i] - from)[axis] * normal[axis];
            next = turn < 0 || (turn == 0 && glm::distance(grid[i], from) > glm::distance(grid[next], from))
                       ? i
                       : next;
        }
        if (const auto seen = std::ranges::find(corners, next); seen != corners.end()) {
            return {seen, corners.end()};
        }
        corners.push_back(next);
    }
    return corners;
}

/// A fan on each side. Face 2·i is in front, and the next is behind it.
std::vector<Face> flatFaces(const std::vector<std::size_t>& corners, const Vec& normal) {
    std::vector<Face> faces;
    for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
        const std::size_t front = faces.size();
        const std::size_t back = front + 1;
        const bool isFirst = i == 1;
        const bool isLast = i + 2 == corners.size();
        faces.push_back({{corners[0], corners[i], corners[i + 1]},
                         {isFirst ? back : front - 2, back, isLast ? back : front + 2},
                         normal});
        faces.push_back({{corners[0], corners[i + 1], corners[i]},
                         {isLast ? front : back + 2, front, isFirst ? front : back - 2},
                         -normal});
    }
    return faces;
}

} // namespace

ConvexHull::ConvexHull(std::span<const Vec> points) {
    Bounds bounds;
    for (const Vec& point : points) {
        bounds.include(point / 2.0);
    }
    const double extent = maxAbs(bounds.max - bounds.min);
    if (!(extent > 0 && extent < infinity) || !std::ranges::all_of(points, isFinite)) {
        return;
    }
    const auto placeOf = [&](std::size_t i) { return (points[i] / 2.0 - bounds.min) / extent * gridSize; };
    std::vector<Vec> grid(points.size());
    for (std::size_t i = 0; i < grid.size(); ++i) {
        grid[i] = glm::round(placeOf(i));
    }
    const std::size_t a =
        indexOfMost(grid.size(), [&](std::size_t i) { return glm::distance(grid[i], grid[0]); });
    const std::size_t b =
        indexOfMost(grid.size(), [&](std::size_t i) { return glm::distance(grid[i], grid[a]); });
    const auto offLine = [&](std::size_t i) {
        return glm::cross(glm::normalize(grid[b] - grid[a]), grid[i] - grid[a]);
    };
    const std::size_t c = indexOfMost(grid.size(), [&](std::size_t i) { return glm::length(offLine(i)); });
    ends_ = {a, b};
    if (glm::length(offLine(c)) <= thinnest) {
        return;
    }
    const Vec normal = glm::normalize(offLine(c));
    const auto height = [&](std::size_t i) { return glm::dot(normal, grid[i] - grid[a]); };
    const std::size_t apex = indexOfMost(grid.size(), [&](std::size_t i) { return std::abs(height(i)); });
    if (std::abs(height(apex)) <= thinnest) {
        faces_ = flatFaces(outlineAround(grid, normal, a), normal);
        return;
    }
    faces_ =
        Quickhull(grid, height(apex) < 0 ? std::array{a, b, c, apex} : std::array{a, c, b, apex}).faces();
    for (Face& face : faces_) {
        // Rounding may have made a face of points that are in a line, so its normal is then the grid's.
        const auto [i, j, k] = face.corners;
        const Vec rough = glm::cross(grid[j] - grid[i], grid[k] - grid[i]);
        const Vec fine = glm::cross(placeOf(j) - placeOf(i), placeOf(k) - placeOf(i));
        face.normal = unit(glm::length(fine - rough) < 0.1 * glm::length(rough) ? fine : rough);
    }
}

std::vector<ConvexHull::Edge> ConvexHull::edges() const {
    std::vector<Edge> found(faces_.empty() && ends_[0] != ends_[1] ? 1 : 0, ends_);
    for (const Face& face : faces_) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Edge edge{face.corners[k], face.corners[(k + 1) % 3]};
            if (edge[0] < edge[1] && bends(face.normal, faces_[face.neighbours[k]].normal)) {
                found.push_back(edge);
            }
        }
    }
    return found;
}

std::vector<Vec> flatHullOf(std::span<const Vec> points) {
    std::vector<detail::Vector<double>> flat;
    for (const Vec& point : points) {
        flat.push_back({point.x, point.y, 0});
    }
    std::vector<Vec> corners;
    for (const auto& [x, y, z] : detail::planarHull(flat, false)) {
        corners.emplace_back(x, y, z);
    }
    return corners;
}

} // namespace graze::viewer
