#include "panels/construct/rule_panel.hpp"

#include "panels/construct/number_editor.hpp"
#include "panels/widgets.hpp"
#include "scene/field_formulas.hpp"
#include "scene/measurements.hpp"
#include "scene/rules.hpp"
#include "scene/sliding.hpp"
#include "text/ascii.hpp"

#include <algorithm>

namespace graze::viewer {

void drawRule(Document& document, Commands& commands, const Shape& shape) {
    if (!shape.from) {
        return;
    }
    constexpr double buttonWidth = 52;
    const double room = availableWidth() - buttonWidth - 6;
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    paragraph(capitalised(derivationPhrase(document.scene(), *shape.from)), theme().accent, Font::Body, room);
    ImGui::SameLine(left + static_cast<float>(room + 6));
    commandButton(commands, "construct.free", "Free", buttonWidth);
    if (const auto t = parameterOf(document.scene(), shape)) {
        const std::string key(parameterKey);
        text("Parameter t");
        ImGui::BeginDisabled(shape.locked);
        editNumber(document, commands, shape, key, *t, {}, -infinity);
        ImGui::EndDisabled();
        drawFormulaOf(shape, key);
    }
}

void drawPinned(Document& document, Commands& commands, ShapeId id) {
    constexpr int mostShown = 30;
    const Scene& scene = document.scene();
    int shown = 0;
    for (const Measurement& measurement : scene.measurements) {
        if ((id != 0 && std::ranges::count(measurement.of, id) == 0) || shown == mostShown) {
            continue;
        }
        if (shown++ == 0) {
            heading("Pinned");
        }
        const std::string phrase = measurementPhrase(scene, measurement);
        ImGui::PushID(shown);
        if (listRow("Unpin " + phrase, false, 20)) {
            commands.later([&document, measurement] {
                document.edit("Unpin", [&](Scene& edited) { std::erase(edited.measurements, measurement); });
            });
        }
        ImGui::PopID();
        const Rect row = lastItemRect();
        drawText({row.min, row.max - Pixel(50, 0)}, phrase, theme().text);
        drawText({row.min, row.max - Pixel(4, 0)}, "unpin", theme().quiet, Font::Small, 1);
    }
}

} // namespace graze::viewer
