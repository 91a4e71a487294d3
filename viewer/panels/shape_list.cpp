#include "panels/shape_list.hpp"

#include "panels/frames.hpp"
#include "panels/widgets.hpp"
#include "scene/edits.hpp"
#include "scene/rules.hpp"
#include "text/text.hpp"

namespace graze::viewer {
namespace {

constexpr double shapeRowHeight = 27;

/// A swatch that is hollow for a hidden shape. Returns whether it is under the pointer.
bool swatch(const Rect& row, const Color& color, bool visible) {
    const Pixel center(row.min.x + 13, row.center().y);
    const Rect box{glm::round(center - 6.0), glm::round(center + 6.0)};
    if (visible) {
        drawBox(box, color, 3);
    } else {
        ImGui::GetWindowDrawList()->AddRect(toImGui(box.min), toImGui(box.max), packed(color), 3);
    }
    const bool hovered = ImGui::IsItemHovered() && ImGui::GetMousePos().x < row.min.x + 24;
    tooltip(hovered ? (visible ? "Click to hide" : "Click to show") : "");
    return hovered;
}

void rowText(const Rect& row, std::string_view name, std::string_view note, const Color& nameColor,
             const Color& noteColor) {
    const Rect inner{row.min + Pixel(28, 0), row.max - Pixel(8, 0)};
    const double noteWidth = std::min(textSize(note, Font::Small).x, inner.size().x * 0.55);
    drawText({inner.min, inner.max - Pixel(noteWidth + 6, 0)}, name, nameColor);
    drawText({{inner.max.x - noteWidth, inner.min.y}, inner.max}, note, noteColor, Font::Small, 1);
}

std::string noteOn(const Shape& shape, bool invalid, int dimension) {
    if (invalid) {
        return shape.undefined.empty() ? "✗ invalid" : "undefined";
    }
    const std::string kind(kindName(kindOf(shape.geometry), dimension));
    if (shape.from) {
        const std::string rule(ruleKeys[static_cast<std::size_t>(shape.from->rule)]);
        return "→ " + (shape.from->rule == Rule::Through ? kind : (shape.slides() ? "slides" : rule));
    }
    return (shape.formulas.empty() ? "" : "→ ") + (shape.locked ? "locked " + kind : kind);
}

void setVisible(Document& document, Commands& commands, std::vector<ShapeId> ids, bool visible) {
    commands.later([&document, ids = std::move(ids), visible] {
        document.edit(visible ? "Show" : "Hide", [&](Scene& scene) {
            restyleShapes(scene, ids, [&](Shape& shape) { shape.visible = visible; });
        });
    });
}

} // namespace

void ShapeList::findRows() {
    const std::vector<ShapePtr>& shapes = document_.scene().shapes;
    rows_.clear();
    for (std::size_t i = 0, end = 0; i < shapes.size(); i = end) {
        const std::string& group = shapes[i]->group;
        for (end = i + 1; !group.empty() && end < shapes.size() && shapes[end]->group == group;) {
            ++end;
        }
        if (!group.empty()) {
            rows_.push_back({i, end - i});
        }
        for (std::size_t member = i; member < end && (group.empty() || openGroups_.contains(group));
             ++member) {
            rows_.push_back({member, 0});
        }
    }
}

void ShapeList::drawShape(const Shape& shape) {
    const int dimension = document_.scene().dimension;
    const bool clicked = listRow(shape.name, selection_.contains(shape.id), shapeRowHeight);
    Rect row = lastItemRect();
    row.min.x += shape.group.empty() ? 0 : 12;
    const bool onSwatch = swatch(row, theme().colorOf(shape), shape.visible);
    const bool invalid = flawOf(shape, dimension).has_value();
    const Color flawColor = shape.undefined.empty() ? theme().wrong : theme().warning;
    rowText(row, shape.name, noteOn(shape, invalid, dimension), shape.visible ? theme().text : theme().quiet,
            invalid ? flawColor : (shape.isDependent() ? theme().accent : theme().quiet));
    if (shape.from && !onSwatch && ImGui::IsItemHovered()) {
        tooltip(derivationPhrase(document_.scene(), *shape.from));
    }
    if (clicked && onSwatch) {
        setVisible(document_, commands_, {shape.id}, !shape.visible);
    } else if (clicked) {
        const bool adding = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
        commands_.later(
            [this, id = shape.id, adding] { adding ? selection_.toggle(id) : selection_.set({id}); });
    } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) && !onSwatch) {
        commands_.request("view.frame");
    }
}

void ShapeList::drawGroup(const Row& row) {
    const std::vector<ShapePtr>& shapes = document_.scene().shapes;
    const Shape& first = *shapes[row.first];
    const bool open = openGroups_.contains(first.group);
    const bool clicked = listRow(first.group, false, shapeRowHeight);
    const bool onSwatch = swatch(lastItemRect(), theme().colorOf(first), first.visible);
    rowText(lastItemRect(), (open ? "▾ " : "▸ ") + first.group, counted(row.groupSize, "shape"), theme().text,
            theme().quiet);
    if (!clicked) {
        return;
    }
    std::vector<ShapeId> ids(row.groupSize);
    std::ranges::transform(std::span(shapes).subspan(row.first, row.groupSize), ids.begin(), &Shape::id);
    if (onSwatch) {
        setVisible(document_, commands_, ids, !first.visible);
    } else if (ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl) {
        commands_.later([this, ids] { selection_.set(ids); });
    } else {
        if (openGroups_.erase(first.group) == 0) {
            openGroups_.insert(first.group);
        }
        revision_ = 0;
    }
}

void ShapeList::draw(double mostHeight) {
    const Scene& scene = document_.scene();
    if (std::exchange(revision_, document_.revision()) != document_.revision()) {
        findRows();
    }
    text("SHAPES", theme().quiet, Font::Small);
    if (rows_.empty()) {
        paragraph("None yet. Pick one in the row above, then click in the view.", theme().quiet);
        return;
    }
    scrollingPart("shapes", std::min(static_cast<double>(rows_.size()) * shapeRowHeight, mostHeight), [&] {
        if (std::exchange(revealed_, selection_.primary()) != selection_.primary() &&
            scene.indexOf(revealed_)) {
            const auto after = std::ranges::upper_bound(rows_, *scene.indexOf(revealed_), {}, &Row::first);
            const auto bottom =
                static_cast<float>(static_cast<double>(after - rows_.begin()) * shapeRowHeight);
            ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), bottom - ImGui::GetWindowHeight()),
                                       bottom - static_cast<float>(shapeRowHeight)));
        }
        visibleRows(rows_.size(), shapeRowHeight, [&](std::size_t i) {
            rows_[i].groupSize > 0 ? drawGroup(rows_[i]) : drawShape(*scene.shapes[rows_[i].first]);
        });
    });
}

} // namespace graze::viewer
