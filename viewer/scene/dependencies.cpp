#include "scene/dependencies.hpp"

#include "platform/failure.hpp"
#include "scene/names.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace graze::viewer {
namespace {

/// Only a scene with formulas pays for the table of names.
std::optional<ShapeNames> namesForFormulas(const Scene& scene) {
    const auto hasFormulas = [](const ShapePtr& shape) { return !shape->formulas.empty(); };
    return std::ranges::any_of(scene.shapes, hasFormulas) ? std::optional(ShapeNames(scene)) : std::nullopt;
}

/// Each of the shapes follows the next, and the last the first.
[[noreturn]] void refuseCycle(const Scene& scene, const std::vector<std::size_t>& cycle) {
    constexpr std::size_t mostNamed = 12;
    const auto nameOf = [&](std::size_t i) { return excerpt(scene.shapes[i]->name); };
    const std::size_t named = std::min(cycle.size(), mostNamed);
    throw Failure(fmt::format("a shape cannot follow itself, and this is a cycle: {} → {}{}",
                              joined(std::span(cycle).first(named), " → ", nameOf),
                              named < cycle.size() ? fmt::format("{} more → ", cycle.size() - named) : "",
                              nameOf(cycle.front())));
}

} // namespace

Dependencies::Dependencies(const Scene& scene) : scene_(scene) {
    const std::optional<ShapeNames> names = namesForFormulas(scene);
    for (std::size_t i = 0; i < scene.shapes.size(); ++i) {
        const Shape& shape = *scene.shapes[i];
        if (!shape.isDependent()) {
            continue;
        }
        std::vector<ShapeId> ids = shape.from ? shape.from->parents : std::vector<ShapeId>();
        for (const FieldFormula& formula : shape.formulas) {
            for (const std::string& name : formula.shapes) {
                const ShapePtr used = names->find(name);
                ids.push_back(used ? used->id : 0);
            }
        }
        std::vector<std::size_t>& parents = parents_[i];
        for (const ShapeId id : ids) {
            if (const auto index = scene.indexOf(id)) {
                parents.push_back(*index);
            }
        }
    }
}

const std::vector<std::size_t>& Dependencies::parentsOf(std::size_t shape) const {
    static const std::vector<std::size_t> none;
    const auto found = parents_.find(shape);
    return found == parents_.end() ? none : found->second;
}

// Depth first, with a stack of its own, since a chain may be as long as the scene.
std::vector<std::size_t> Dependencies::order() const {
    enum class State : std::uint8_t { Unseen, Open, Done };
    std::vector<State> states(empty() ? 0 : scene_.shapes.size(), State::Unseen);
    std::vector<std::size_t> sorted;
    std::vector<std::size_t> path;
    std::vector<std::size_t> parentsSeen;
    const auto enter = [&](std::size_t shape) {
        if (states[shape] == State::Open) {
            refuseCycle(scene_, {std::ranges::find(path, shape), path.end()});
        }
        if (states[shape] == State::Unseen && scene_.shapes[shape]->isDependent()) {
            states[shape] = State::Open;
            path.push_back(shape);
            parentsSeen.push_back(0);
        }
    };
    for (std::size_t start = 0; start < states.size(); ++start) {
        for (enter(start); !path.empty();) {
            const std::vector<std::size_t>& parents = parentsOf(path.back());
            if (parentsSeen.back() < parents.size()) {
                enter(parents[parentsSeen.back()++]);
                continue;
            }
            states[path.back()] = State::Done;
            sorted.push_back(path.back());
            path.pop_back();
            parentsSeen.pop_back();
        }
    }
    return sorted;
}

std::vector<ShapeId> Dependencies::followersOf(const std::vector<ShapeId>& ids) const {
    std::vector<bool> reached(scene_.shapes.size());
    for (const ShapeId id : ids) {
        reached[scene_.indexOf(id).value()] = true;
    }
    std::vector<ShapeId> followers;
    for (const std::size_t shape : order()) {
        if (!reached[shape] && std::ranges::any_of(parentsOf(shape), [&](auto i) { return reached[i]; })) {
            reached[shape] = true;
            followers.push_back(scene_.shapes[shape]->id);
        }
    }
    return followers;
}

// Union and find, with path halving.
std::vector<std::size_t> Dependencies::families() const {
    std::vector<std::size_t> heads(scene_.shapes.size());
    std::iota(heads.begin(), heads.end(), 0);
    const auto headOf = [&](std::size_t shape) {
        while (heads[shape] != shape) {
            shape = heads[shape] = heads[heads[shape]];
        }
        return shape;
    };
    for (const auto& [shape, parents] : parents_) {
        for (const std::size_t parent : parents) {
            const std::size_t head = headOf(parent);
            heads[headOf(shape)] = head;
        }
    }
    for (std::size_t shape = 0; shape < heads.size(); ++shape) {
        heads[shape] = headOf(shape);
    }
    return heads;
}

void freeOrphans(Scene& scene) {
    const std::optional<ShapeNames> names = namesForFormulas(scene);
    const auto isLoose = [&](const FieldFormula& formula) {
        return std::ranges::any_of(formula.shapes, [&](const auto& name) { return !names->find(name); }) ||
               std::ranges::any_of(formula.sliders,
                                   [&](const auto& name) { return scene.findSlider(name) == nullptr; });
    };
    for (const ShapePtr& shape : scene.shapes) {
        const bool orphaned = shape->from && std::ranges::any_of(shape->from->parents,
                                                                 [&](auto id) { return !scene.indexOf(id); });
        if (orphaned || std::ranges::any_of(shape->formulas, isLoose)) {
            Shape free = *shape;
            free.from = orphaned ? std::nullopt : free.from;
            std::erase_if(free.formulas, [&](const auto& formula) { return orphaned || isLoose(formula); });
            free.undefined.clear();
            scene.replace(std::move(free));
        }
    }
}

} // namespace graze::viewer
