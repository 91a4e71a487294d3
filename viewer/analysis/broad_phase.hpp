// Finds the boxes that overlap a given one, in a tree built once.
#pragma once

#include "scene/measure.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace graze::viewer {

class BoundsTree {
public:
    /// Empty boxes are left out. Infinite ones are kept beside the tree and tried on every search.
    explicit BoundsTree(std::span<const Bounds> boxes);

    /// Adds the index of each overlapping box to `found`.
    void search(const Bounds& box, std::vector<std::uint32_t>& found) const;

private:
    struct Item {
        Bounds bounds;
        std::uint32_t index;
    };
    /// Nodes are in depth-first order, so a search needs no stack: it goes to the next, or skips.
    struct Node {
        Bounds bounds;
        std::uint32_t first;
        std::uint32_t count; ///< 0 for a node with children.
        std::uint32_t skip;  ///< The first node that is not below this one.
    };

    void build(std::uint32_t first, std::uint32_t count);

    std::vector<Item> items_;
    std::vector<Item> unbounded_;
    std::vector<Node> nodes_;
};

} // namespace graze::viewer
