#include "panels/viewport_labels.hpp"

#include "panels/letters.hpp"
#include "panels/widgets.hpp"

namespace graze::viewer {
namespace {

void drawLabels(std::span<const SetLabel> labels, const Color& background, const Rect& viewport,
                double zoom) {
    ImDrawList& out = *ImGui::GetBackgroundDrawList();
    const auto place = [&](Pixel point) { return viewport.min + point / zoom; };
    out.PushClipRect(toImGui(viewport.min), toImGui(viewport.max));
    for (const auto& [label, min, max, letters, leader] : labels) {
        if (leader) {
            out.AddLine(toImGui(place((*leader)[0])), toImGui(place((*leader)[1])),
                        packed(faded(label->color, 0.5)));
        }
        if (label->style == LabelStyle::Tag) {
            out.AddRectFilled(toImGui(place(min)), toImGui(place(max)), packed(faded(background, 0.9)), 4);
            out.AddRect(toImGui(place(min)), toImGui(place(max)), packed(faded(label->color, 0.6)), 4);
        }
        drawLetters(out, letters, viewport.min, zoom);
        uiState().items.push_back({label->text, {place(min), place(max)}});
    }
    out.PopClipRect();
}

} // namespace

void drawViewportLabels(const DrawList& list, const Rect& viewport) {
    drawLabels(setLabels(list, letterWidth), list.background, viewport, 1);
}

LetterWidths zoomedLetterWidths(double zoom) {
    return [zoom](std::string_view text, Lettering lettering) {
        lettering.size /= zoom;
        return letterWidth(text, lettering) * zoom;
    };
}

void drawPictureText(const Picture& picture, double zoom) {
    drawLabels(picture.labels, picture.list.background, {Pixel(0), picture.list.size / zoom}, zoom);
    drawLetters(*ImGui::GetBackgroundDrawList(), picture.caption, {0, picture.list.size.y / zoom}, zoom);
}

} // namespace graze::viewer
