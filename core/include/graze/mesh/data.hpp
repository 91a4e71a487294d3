// What all copies of a mesh share. It never changes, but for what is worked out on first use.
#pragma once

#include <graze/mesh/edges.hpp>

#include <cmath>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace graze::detail {

template <class T>
class MeshData : public std::enable_shared_from_this<MeshData<T>> {
public:
    using Other = std::conditional_t<std::is_same_v<T, float>, double, float>;

    struct Joins {
        std::string openEdge = {}; ///< A cause that names one, or empty if the mesh is closed.
        std::vector<std::uint32_t> seeds;
    };

    std::vector<Triple<T>> points;
    std::vector<Triple<std::uint32_t>> triangles;
    std::string flaw; ///< Why it is invalid. It then has no tree.
    std::vector<TreeNode<T>> nodes;
    std::vector<std::uint32_t> order; ///< The triangles, leaf by leaf.

    MeshData() = default;
    MeshData(std::vector<Triple<T>> corners, std::vector<Triple<std::uint32_t>> triples)
        : points(std::move(corners)), triangles(std::move(triples)), flaw(findFlaw()) {
        if (!flaw.empty()) {
            return;
        }
        std::vector<typename TreeBuilder<T>::Item> items(triangles.size());
        for (std::uint32_t i = 0; i < items.size(); ++i) {
            items[i] = {boxOf(i), i};
        }
        nodes = TreeBuilder<T>::build(items);
        order.resize(items.size());
        std::ranges::transform(items, order.begin(), [](const auto& item) { return item.triangle; });
    }

    TreeBox<T> boxOf(std::size_t triangle) const {
        TreeBox<T> box;
        for (const std::uint32_t corner : triangles[triangle]) {
            box.include({points[corner], points[corner]});
        }
        return box;
    }

    /// Of a valid mesh. It is closed if an even number of triangles meet along every edge.
    const Joins& joins() const {
        const std::scoped_lock lock(mutex_);
        if (!joins_) {
            const std::vector<std::uint32_t> welded = weldedIndices<T>(points);
            Joins found{.seeds = seedsOf(triangles, welded)};
            forEachEdge(triangles, welded, [&](std::span<const HalfEdge> sides) {
                if (sides.size() % 2 != 0 && found.openEdge.empty()) {
                    found.openEdge = "a solid mesh must be closed, but the edge from point " +
                                     std::to_string(sides[0].low) + " to point " +
                                     std::to_string(sides[0].high) + " of triangle " +
                                     std::to_string(sides[0].triangle) + " is open";
                }
            });
            joins_ = std::move(found);
        }
        return *joins_;
    }

    /// In the other precision. Rounding keeps the order of numbers, so the tree's bounds are just rounded
    /// too.
    std::shared_ptr<const MeshData<Other>> converted() const {
        const std::scoped_lock lock(mutex_);
        if (!converted_) {
            const auto cast = [](const Triple<T>& p) {
                return Triple<Other>{Other(p[0]), Other(p[1]), Other(p[2])};
            };
            const auto twin = std::make_shared<MeshData<Other>>();
            twin->points.resize(points.size());
            std::ranges::transform(points, twin->points.begin(), cast);
            twin->triangles = triangles;
            twin->flaw = flaw.empty() ? twin->findFlaw() : flaw;
            twin->nodes.resize(twin->flaw.empty() ? nodes.size() : 0);
            for (std::size_t i = 0; i < twin->nodes.size(); ++i) {
                twin->nodes[i] = {
                    {cast(nodes[i].box.low), cast(nodes[i].box.high)}, nodes[i].first, nodes[i].count};
            }
            twin->order = order;
            changesWhenConverted_ =
                !std::ranges::equal(points, twin->points, [](const auto& p, const auto& q) {
                    return std::ranges::equal(p, q,
                                              [](double x, double y) { return x == y || std::isnan(x); });
                });
            converted_ = twin;
        }
        return converted_;
    }

    bool changesWhenConverted() const { return converted() && changesWhenConverted_; }

    std::string findFlaw() const {
        if (triangles.empty()) {
            return "a mesh needs at least one triangle";
        }
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!std::isfinite(points[i][0]) || !std::isfinite(points[i][1]) ||
                !std::isfinite(points[i][2])) {
                return "point " + std::to_string(i) + " is not finite";
            }
        }
        for (std::size_t i = 0; i < triangles.size(); ++i) {
            if (const std::uint32_t last = (std::ranges::max)(triangles[i]); last >= points.size()) {
                return "triangle " + std::to_string(i) + " uses point " + std::to_string(last) +
                       ", but there are only " + std::to_string(points.size()) + ", numbered from 0";
            }
        }
        return "";
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<Joins> joins_;
    mutable std::shared_ptr<const MeshData<Other>> converted_;
    mutable bool changesWhenConverted_ = false;
};

} // namespace graze::detail
