#include "draw/lettering.hpp"

#include "draw/label_layout.hpp"
#include "text/formula/formula.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// With its padding, and its origin at its top left corner.
FormulaBox paddedBoxOf(const Label& label, const LetterWidths& widthOf, double scale) {
    const bool isTag = label.style == LabelStyle::Tag;
    const double size = scale * (isTag ? 15 : (label.style == LabelStyle::Small ? 14 : usualLabelSize));
    const FormulaStyle style{size, label.color, widthOf, {}, isTag};
    const FormulaBox line = FormulaSetter(style).set(label.style == LabelStyle::Letter
                                                         ? Formula{Formula::Kind::Variable, label.text}
                                                         : parseLabel(label.text));
    const Pixel padding = isTag ? Pixel(7, 3) * scale : Pixel(0);
    const double baseline = std::round(std::max(line.ascent, 0.8 * size));
    FormulaBox box;
    box.place(line, padding + Pixel(0, baseline));
    box.width += padding.x;
    box.descent = baseline + std::round(std::max(line.descent, 0.2 * size)) + 2 * padding.y;
    return box;
}

} // namespace

std::vector<SetLabel> setLabels(const DrawList& list, const LetterWidths& widthOf, double size) {
    std::vector<FormulaBox> boxes;
    boxes.reserve(list.labels.size());
    for (const Label& label : list.labels) {
        boxes.push_back(paddedBoxOf(label, widthOf, size / usualLabelSize));
    }
    const auto boxOf = [&](const Label& label) -> const FormulaBox& {
        return boxes[static_cast<std::size_t>(&label - list.labels.data())];
    };
    std::vector<SetLabel> labels;
    for (const auto& [label, min, max] : layOutLabels(
             list, [&](const Label& each) { return Pixel(boxOf(each).width, boxOf(each).descent); })) {
        SetLabel& set = labels.emplace_back(SetLabel{label, min, max});
        set.letters.place(boxOf(*label), min);
        const Pixel nearest = glm::clamp(label->anchor, min, max);
        if (label->style != LabelStyle::Small && glm::distance(label->anchor, nearest) > 18) {
            set.leader = {glm::mix(label->anchor, nearest, 0.2), nearest};
        }
    }
    return labels;
}

} // namespace graze::viewer
