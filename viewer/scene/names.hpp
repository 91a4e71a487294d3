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

} // namespace graze::viewer
