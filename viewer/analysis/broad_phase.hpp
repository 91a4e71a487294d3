// Finds the shapes that may meet a given one, in a tree of bounds that is built once by median splits
// (Ericson, Real-Time Collision Detection, 6.2.1).
#pragma once

#include "scene/measure.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace graze::viewer {

/// What the broad phase knows of a shape, or of all the shapes below a node.
struct Proxy {
    Bounds bounds;
    bool backdrop = false;

    /// Two backdrop shapes are never a pair.
    bool mayMeet(const Proxy& other) const {
        return !(backdrop && other.backdrop) && bounds.overlaps(other.bounds);
    }
};

class BoundsTree {
public:
    /// Empty boxes are left out. Infinite ones are kept beside the tree and tried on every search.
    explicit BoundsTree(std::span<const Proxy> proxies);

    /// The index of each proxy that may meet this one.
    std::vector<std::uint32_t> search(const Proxy& proxy) const;

private:
    struct Item : Proxy {
        std::uint32_t index;
    };
    /// Nodes are in depth-first order, so a search needs no stack: it goes to the next, or skips.
    struct Node : Proxy {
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
