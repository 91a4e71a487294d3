#pragma once

#include "scene/scene.hpp"

#include <algorithm>

namespace graze::viewer {

/// The selected shapes, in the order that they were picked. Selecting never changes the scene.
class Selection {
public:
    const std::vector<ShapeId>& ids() const { return ids_; }
    bool empty() const { return ids_.empty(); }
    bool contains(ShapeId id) const { return std::ranges::binary_search(sorted_, id); }
    /// The shape picked last, which the inspector shows; 0 if there is none.
    ShapeId primary() const { return ids_.empty() ? 0 : ids_.back(); }

    void set(std::vector<ShapeId> ids) {
        ids_ = std::move(ids);
        sorted_ = ids_;
        std::ranges::sort(sorted_);
        vertex_.reset();
    }

    void toggle(ShapeId id) {
        std::vector<ShapeId> ids = ids_;
        if (std::erase(ids, id) == 0) {
            ids.push_back(id);
        }
        set(std::move(ids));
    }

    /// Forgets the shapes that are gone.
    void prune(const Scene& scene) {
        std::vector<ShapeId> ids = ids_;
        if (std::erase_if(ids, [&](ShapeId id) { return !scene.indexOf(id); }) > 0) {
            set(std::move(ids));
        }
    }

    /// The field of the one selected shape that the move gizmo is attached to, if not the whole shape.
    std::optional<std::size_t> vertex() const { return vertex_; }
    void setVertex(std::optional<std::size_t> field) { vertex_ = field; }

private:
    std::vector<ShapeId> ids_;
    std::vector<ShapeId> sorted_;
    std::optional<std::size_t> vertex_;
};

} // namespace graze::viewer
