#pragma once

#include "scene/scene.hpp"

#include <string>
#include <unordered_map>
#include <unordered_set>

namespace graze::viewer {

/// Hands out names that no shape has yet: sphere, sphere2, sphere3.
class NamePool {
public:
    NamePool() = default;
    explicit NamePool(const Scene& scene);

    /// False if the name was taken already.
    bool reserve(const std::string& name) { return taken_.insert(name).second; }
    std::string unique(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, std::size_t> lastNumber_;
};

/// Finds shapes by name in constant time. The scene's shapes must outlive it.
class ShapeNames {
public:
    explicit ShapeNames(const Scene& scene);

    /// Null if there is no such shape.
    ShapePtr find(std::string_view name) const;
    const std::vector<std::string_view>& all() const { return all_; }

private:
    std::unordered_map<std::string_view, ShapePtr> shapes_;
    std::vector<std::string_view> all_;
};

} // namespace graze::viewer
