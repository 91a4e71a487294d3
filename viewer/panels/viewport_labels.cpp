#include "panels/viewport_labels.hpp"

#include "draw/label_layout.hpp"
#include "panels/widgets.hpp"

namespace graze::viewer {
namespace {

Font fontOf(const Label& label) {
    return label.style == LabelStyle::Tag ? Font::Mono
                                          : (label.style == LabelStyle::Small ? Font::Small : Font::Body);
}

Pixel paddingOf(const Label& label) {
    return label.style == LabelStyle::Tag ? Pixel(7, 3) : Pixel(0);
}

} // namespace

void drawViewportLabels(const DrawList& list, const Rect& viewport) {
    ImDrawList& out = *ImGui::GetBackgroundDrawList();
    out.PushClipRect(toImGui(viewport.min), toImGui(viewport.max));
    const auto measure = [](const Label& label) {
        return textSize(label.text, fontOf(label)) + 2.0 * paddingOf(label);
    };
    for (const PlacedLabel& placed : layOutLabels(list, measure)) {
        const Label& label = *placed.label;
        const Rect box{viewport.min + placed.min, viewport.min + placed.max};
        const Pixel anchor = viewport.min + label.anchor;
        const Pixel nearest = glm::clamp(anchor, box.min, box.max);
        if (label.style != LabelStyle::Small && glm::distance(anchor, nearest) > 18) {
            out.AddLine(toImGui(glm::mix(anchor, nearest, 0.2)), toImGui(nearest),
                        packed(faded(label.color, 0.5)));
        }
        if (label.style == LabelStyle::Tag) {
            out.AddRectFilled(toImGui(box.min), toImGui(box.max), packed(faded(list.background, 0.9)), 4);
            out.AddRect(toImGui(box.min), toImGui(box.max), packed(faded(label.color, 0.6)), 4);
        }
        const FontScope scope(fontOf(label));
        out.AddText(toImGui(box.min + paddingOf(label)), packed(label.color), label.text.c_str());
        uiState().items.push_back({label.text, box});
    }
    out.PopClipRect();
}

} // namespace graze::viewer
