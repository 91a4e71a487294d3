// A binary tree of axis-aligned bounds over a mesh's triangles, in the mesh's own coordinates.
// Wald, On fast Construction of SAH-based Bounding Volume Hierarchies (2007).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace graze::detail {

/// Nothing in this file depends on GLM's layout, so a program and the library can share a mesh.
template <class T>
using Triple = std::array<T, 3>;

template <class T>
struct TreeBox {
    static constexpr T endless = std::numeric_limits<T>::infinity();

    Triple<T> low{endless, endless, endless};
    Triple<T> high{-endless, -endless, -endless};

    void include(const TreeBox& other) {
        for (std::size_t i = 0; i < 3; ++i) {
            low[i] = other.low[i] < low[i] ? other.low[i] : low[i];
            high[i] = other.high[i] > high[i] ? other.high[i] : high[i];
        }
    }
    T middle(std::size_t axis) const { return low[axis] / 2 + high[axis] / 2; }
    T width(std::size_t axis) const { return high[axis] - low[axis]; }
    T halfArea() const { return width(0) * width(1) + width(1) * width(2) + width(2) * width(0); }
};

template <class T>
struct TreeNode {
    TreeBox<T> box;
    std::uint32_t first = 0; ///< A leaf's place in the tree's order, or else the first of two children.
    std::uint32_t count = 0; ///< Of a leaf's triangles. 0 for a node with children.
};

/// No path from the root is longer.
inline constexpr std::size_t maxTreeDepth = 80;
inline constexpr std::size_t maxLeafTriangles = 4;

template <class T>
class TreeBuilder {
public:
    struct Item {
        TreeBox<T> box;
        std::uint32_t triangle;
    };

    /// Reorders the items, of which there is at least one. The root is node 0.
    static std::vector<TreeNode<T>> build(std::span<Item> items) {
        TreeBuilder builder(items);
        builder.nodes_.reserve(items.size() * 3 / 4);
        builder.nodes_.resize(1);
        builder.fill(0, items, 0);
        return std::move(builder.nodes_);
    }

private:
    static constexpr std::size_t binCount = 12;

    explicit TreeBuilder(std::span<Item> all) : all_(all) {}

    void fill(std::size_t node, std::span<Item> items, std::size_t depth) {
        TreeBox<T> box;
        TreeBox<T> middles;
        for (const Item& item : items) {
            const Triple<T> middle{item.box.middle(0), item.box.middle(1), item.box.middle(2)};
            box.include(item.box);
            middles.include({middle, middle});
        }
        if (items.size() <= maxLeafTriangles) {
            nodes_[node] = {box, static_cast<std::uint32_t>(items.data() - all_.data()),
                            static_cast<std::uint32_t>(items.size())};
            return;
        }
        std::size_t axis = middles.width(1) > middles.width(0) ? 1 : 0;
        axis = middles.width(2) > middles.width(axis) ? 2 : axis;
        // Halving from this depth on leaves room for 2³² triangles.
        std::size_t cut = depth + 32 < maxTreeDepth ? cutByArea(items, middles, axis) : 0;
        if (cut == 0) {
            cut = items.size() / 2;
            std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(cut), {},
                                     [axis](const Item& item) { return item.box.middle(axis); });
        }
        const std::size_t children = nodes_.size();
        nodes_.resize(children + 2);
        nodes_[node] = {box, static_cast<std::uint32_t>(children), 0};
        fill(children, items.first(cut), depth + 1);
        fill(children + 1, items.subspan(cut), depth + 1);
    }

    /// Partitions where the sum of area times count is least. Returns 0 if the numbers allow no such cut.
    static std::size_t cutByArea(std::span<Item> items, const TreeBox<T>& middles, std::size_t axis) {
        const T scale = T(binCount) / middles.width(axis);
        if (!(scale > 0 && scale < TreeBox<T>::endless)) {
            return 0;
        }
        const auto binOf = [&, start = middles.low[axis]](const Item& item) {
            return (
                std::min)(static_cast<std::size_t>(static_cast<int>((item.box.middle(axis) - start) * scale)),
                          binCount - 1);
        };
        std::array<TreeBox<T>, binCount> boxes;
        std::array<std::size_t, binCount> counts{};
        for (const Item& item : items) {
            const std::size_t bin = binOf(item);
            boxes[bin].include(item.box);
            ++counts[bin];
        }
        std::array<T, binCount> areasFrom{};
        TreeBox<T> grown;
        for (std::size_t bin = binCount; bin-- > 1;) {
            grown.include(boxes[bin]);
            areasFrom[bin] = grown.halfArea();
        }
        grown = {};
        T least = TreeBox<T>::endless;
        std::size_t best = 0;
        for (std::size_t bin = 1, before = 0; bin < binCount; ++bin) {
            grown.include(boxes[bin - 1]);
            before += counts[bin - 1];
            const T cost = grown.halfArea() * T(before) + areasFrom[bin] * T(items.size() - before);
            if (before > 0 && before < items.size() && cost < least) {
                least = cost;
                best = bin;
            }
        }
        const auto rest = std::ranges::partition(items, [&](const Item& item) { return binOf(item) < best; });
        return items.size() - rest.size();
    }

    std::span<Item> all_;
    std::vector<TreeNode<T>> nodes_;
};

} // namespace graze::detail
