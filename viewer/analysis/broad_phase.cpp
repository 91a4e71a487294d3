#include "analysis/broad_phase.hpp"

#include <algorithm>

namespace graze::viewer {

BoundsTree::BoundsTree(std::span<const Bounds> boxes) {
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) {
            (isFinite(boxes[i].min) && isFinite(boxes[i].max) ? items_ : unbounded_).push_back({boxes[i], i});
        }
    }
    if (!items_.empty()) {
        build(0, static_cast<std::uint32_t>(items_.size()));
    }
}

void BoundsTree::build(std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t leafSize = 6;
    const std::span<Item> items(&items_[first], count);
    Bounds whole;
    Bounds centers;
    for (const Item& item : items) {
        whole.include(item.bounds);
        centers.include(item.bounds.center());
    }
    const std::size_t node = nodes_.size();
    nodes_.push_back({whole, first, count <= leafSize ? count : 0, 0});
    if (count > leafSize) {
        const Vec spread = centers.max - centers.min;
        const int axis = spread.x == maxAbs(spread) ? 0 : (spread.y == maxAbs(spread) ? 1 : 2);
        std::ranges::nth_element(items, items.begin() + count / 2, {},
                                 [axis](const Item& item) { return item.bounds.min[axis]; });
        build(first, count / 2);
        build(first + count / 2, count - count / 2);
    }
    nodes_[node].skip = static_cast<std::uint32_t>(nodes_.size());
}

void BoundsTree::search(const Bounds& box, std::vector<std::uint32_t>& found) const {
    const auto collect = [&](std::span<const Item> items) {
        for (const Item& item : items) {
            if (item.bounds.overlaps(box)) {
                found.push_back(item.index);
            }
        }
    };
    collect(unbounded_);
    for (std::size_t i = 0; i < nodes_.size();) {
        const Node& node = nodes_[i];
        if (node.bounds.overlaps(box)) {
            collect({&items_[node.first], node.count});
            ++i;
        } else {
            i = node.skip;
        }
    }
}

} // namespace graze::viewer
