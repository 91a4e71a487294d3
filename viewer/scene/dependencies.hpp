// Which shapes follow which, by a rule or through a formula.
#pragma once

#include "scene/scene.hpp"

#include <functional>
#include <unordered_map>
#include <vector>

namespace graze::viewer {

/// The graph of one scene. Shapes are given by their place in its list.
class Dependencies {
public:
    explicit Dependencies(const Scene& scene);

    bool empty() const { return parents_.empty(); }
    const std::vector<std::size_t>& parentsOf(std::size_t shape) const;
    /// The dependent shapes, each after its parents. Throws a Failure that names the shapes of a cycle.
    std::vector<std::size_t> order() const;
    /// All that follow those shapes, directly or not, and are not among them.
    std::vector<ShapeId> followersOf(const std::vector<ShapeId>& ids) const;
    /// A number for each shape, which two have in common if they belong to one construction.
    std::vector<std::size_t> families() const;

private:
    const Scene& scene_;
    std::unordered_map<std::size_t, std::vector<std::size_t>> parents_;
};

/// Drops the rules and formulas that name what the scene no longer has. Their shapes stay where they are.
void freeOrphans(Scene& scene);

} // namespace graze::viewer
