#include "panels/formula.hpp"

#include "draw/formula_lines.hpp"
#include "panels/letters.hpp"
#include "panels/widgets.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

void drawSet(const FormulaBox& box) {
    const Pixel origin = glm::round(fromImGui(ImGui::GetCursorScreenPos()));
    ImGui::Dummy(toImGui(glm::ceil(Pixel(box.width, box.descent))));
    if (ImGui::IsItemVisible()) {
        drawLetters(*ImGui::GetWindowDrawList(), box, origin);
    }
}

void draw(std::string_view markup, bool prose, const ColorLookup& colorOf, const FormulaLook& look) {
    try {
        const Formula formula = prose ? parseProse(markup) : parseFormula(markup);
        const FormulaStyle style{look.size, look.color.value_or(theme().text), letterWidth, colorOf};
        const double width = look.width > 0 ? look.width : availableWidth();
        drawSet(prose ? layOutProse(formula, style, width) : layOutFormula(formula, style, width));
        nameItem(plainText(formula));
    } catch (const Failure& failure) {
        paragraph(std::string("Bad formula: ") + failure.what(), theme().wrong, Font::Small);
    }
}

} // namespace

void drawFormula(std::string_view markup, const ColorLookup& colorOf, const FormulaLook& look) {
    draw(markup, false, colorOf, look);
}

void drawProse(std::string_view markup, const ColorLookup& colorOf, const FormulaLook& look) {
    draw(markup, true, colorOf, look);
}

ColorLookup sceneColors(const Scene& scene) {
    return [&scene](std::string_view name) { return theme().colorNamed(name, scene); };
}

} // namespace graze::viewer
