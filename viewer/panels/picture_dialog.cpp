#include "panels/picture_dialog.hpp"

#include "panels/choosers.hpp"
#include "panels/fields.hpp"
#include "panels/widgets.hpp"

#include <fmt/format.h>

#include <utility>

namespace graze::viewer {
namespace {

void drawPictureSize(PictureDraft& draft, glm::ivec2 viewSize, bool focus) {
    const auto sizeText = [viewSize](int times) {
        return fmt::format("{}x{}", viewSize.x * times, viewSize.y * times);
    };
    if (focus) {
        draft.size = sizeText(draft.isSvg ? 1 : 2);
    }
    text("Width and height, in pixels", theme().quiet);
    liveTextField("Picture size", draft.size,
                  {.width = 110, .font = Font::Mono, .focus = focus, .selectsAll = true});
    for (const std::string& preset :
         {sizeText(1), sizeText(2), std::string("1920x1080"), std::string("3840x2160")}) {
        ImGui::SameLine(0, 4);
        ImGui::SetCursorPosY(ImGui::GetItemRectMin().y - ImGui::GetWindowPos().y +
                             (lastItemRect().size().y > 20 ? 3.0F : 0.0F));
        draft.size = chip(preset, preset == draft.size) ? preset : draft.size;
    }
}

void drawPictureStyle(PictureDraft& draft) {
    PictureStyle& style = draft.style;
    text("Background", theme().quiet);
    style.background = static_cast<Background>(
        segments({"As the window", "White", "Transparent"}, static_cast<std::size_t>(style.background)));
    text("Show", theme().quiet);
    for (const auto& [label, shown] :
         {std::pair{"Grid", &style.grid}, {"Axes", &style.axes}, {"Distances and hits", &style.answers}}) {
        checkbox(label, *shown);
        ImGui::SameLine();
    }
    checkbox("Formulas", style.formulas);
    tooltip("Those of a lesson's step or of Explain");
    checkbox("Crop to the content", style.crop);
    text("Label size", theme().quiet);
    liveTextField("Label size", draft.labelSize, {.width = 110, .font = Font::Mono});
    tooltip("16 is that of the window. A slide needs about 24");
}

} // namespace

void askForPicture(Dialogs& dialogs, Commands& commands, PictureDraft& draft, glm::ivec2 viewSize,
                   PictureActions actions) {
    dialogs.open("Save the view as a picture", 500,
                 [&commands, &draft, viewSize, actions = std::move(actions), focus = true]() mutable {
                     draft.isSvg = segments({"PNG", "SVG"}, draft.isSvg ? 1 : 0) == 1;
                     drawPictureSize(draft, viewSize, std::exchange(focus, false));
                     drawPictureStyle(draft);
                     const auto pressed = dialogButtons({"Choose a file…", "Copy as PNG", "Cancel"});
                     if (pressed && *pressed < 2) {
                         commands.later(pressed == 0 ? actions.save : actions.copy);
                     }
                     return pressed.has_value();
                 });
}

} // namespace graze::viewer
