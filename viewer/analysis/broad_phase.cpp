#include "analysis/broad_phase.hpp"

#include <algorithm>
#include <cassert>

namespace graze::viewer {

BoundsTree::BoundsTree(std::span<const Proxy> proxies) {
    for (std::uint32_t i = 0; i < proxies.size(); ++i) {
        if (const Bounds& box = proxies[i].bounds; !box.empty()) {
            (isFinite(box.min) && isFinite(box.max) ? items_ : unbounded_).push_back({proxies[i], i});
        }
    }
    if (!items_.empty()) {
        build(0, static_cast<std::uint32_t>(items_.size()));
    }
}

void BoundsTree::build(std::uint32_t first, std::uint32_t count) {
    constexpr std::uint32_t leafSize = 6;
    assert(count > 0 && first + count <= items_.size());
    const std::span<Item> items(&items_[first], count);
    Proxy whole{.backdrop = std::ranges::all_of(items, &Item::backdrop)};
    Bounds centers;
    for (const Item& item : items) {
        whole.bounds.include(item.bounds);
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

std::vector<std::uint32_t> BoundsTree::search(const Proxy& proxy) const {
    std::vector<std::uint32_t> found;
    const auto collect = [&](std::span<const Item> items) {
        for (const Item& item : items) {
            if (item.mayMeet(proxy)) {
                found.push_back(item.index);
            }
        }
    };
    collect(unbounded_);
    for (std::size_t i = 0; i < nodes_.size();) {
        const Node& node = nodes_[i];
        if (node.mayMeet(proxy)) {
            collect({&items_[node.first], node.count});
            ++i;
        } else {
            i = node.skip;
        }
    }
    return found;
}

} // namespace graze::viewer
