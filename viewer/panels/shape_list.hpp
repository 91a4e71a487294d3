#pragma once

#include "interaction/commands.hpp"
#include "interaction/selection.hpp"
#include "scene/document.hpp"

#include <set>

namespace graze::viewer {

/// Draws only the rows in view, so its cost does not grow with the scene.
class ShapeList {
public:
    ShapeList(Document& document, Selection& selection, Commands& commands)
        : document_(document), selection_(selection), commands_(commands) {}

    void draw(double mostHeight);

private:
    /// One shape, or the heading of `groupSize` shapes that starts with it.
    struct Row {
        std::size_t first;
        std::size_t groupSize;
    };

    void findRows();
    void drawShape(const Shape& shape);
    void drawGroup(const Row& row);

    Document& document_;
    Selection& selection_;
    Commands& commands_;
    std::vector<Row> rows_;
    std::set<std::string> openGroups_;
    std::uint64_t revision_ = 0;
    ShapeId revealed_ = 0;
};

} // namespace graze::viewer
