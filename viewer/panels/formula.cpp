#include "panels/formula.hpp"

#include "draw/formula_lines.hpp"
#include "panels/widgets.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace graze::viewer {
namespace {

bool covers(ImFont& font, std::string_view text) {
    while (!text.empty()) {
        if (!imgui::hasGlyph(font, static_cast<ImWchar>(takeCodePoint(text)))) {
            return false;
        }
    }
    return true;
}

/// The smallest font that need not be enlarged. Only the panels' own fonts have every alphabet.
ImFont* fontFor(std::string_view text, Lettering lettering) {
    constexpr std::array upright{Font::Script, Font::Small, Font::Body, Font::Title, Font::Display};
    constexpr std::array slanted{Font::SlantedScript, Font::Slanted, Font::SlantedDisplay};
    ImFont* best = &uiState().fonts[Font::Body];
    for (const Font name : lettering.slanted ? std::span<const Font>(slanted) : upright) {
        ImFont* font = &uiState().fonts[name];
        if (covers(*font, text)) {
            best = font;
            if (sizeOf(name) + 0.5 >= lettering.size) {
                break;
            }
        }
    }
    return best;
}

double widthOf(std::string_view text, Lettering lettering) {
    return text.empty() ? 0
                        : fontFor(text, lettering)
                              ->CalcTextSizeA(static_cast<float>(lettering.size), FLT_MAX, 0, &text.front(),
                                              &text.back() + 1)
                              .x;
}

void drawRule(const FormulaBox::Rule& rule, Pixel origin) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool curved = rule.points.size() > 4;
    for (const Pixel point : rule.points) {
        list.PathLineTo(toImGui(curved ? origin + point : glm::floor(origin + point) + 0.5));
    }
    list.PathStroke(packed(rule.color), 0, static_cast<float>(rule.width));
}

void drawSet(const FormulaBox& box) {
    const Pixel origin = glm::round(fromImGui(ImGui::GetCursorScreenPos()));
    ImGui::Dummy(toImGui(glm::ceil(Pixel(box.width, box.descent))));
    if (!ImGui::IsItemVisible()) {
        return;
    }
    for (const FormulaBox::Run& run : box.runs) {
        ImFont* font = fontFor(run.text, run.lettering);
        const auto size = static_cast<float>(run.lettering.size);
        const Pixel corner = origin + run.at - Pixel(0, imgui::ascent(*font, size));
        ImGui::GetWindowDrawList()->AddText(font, size, toImGui(glm::round(corner)), packed(run.color),
                                            run.text.c_str());
    }
    for (const FormulaBox::Rule& rule : box.rules) {
        drawRule(rule, origin);
    }
}

void draw(std::string_view markup, bool prose, const ColorLookup& colorOf, const FormulaLook& look) {
    try {
        const Formula formula = prose ? parseProse(markup) : parseFormula(markup);
        const FormulaStyle style{look.size, look.color.value_or(theme().text), widthOf, colorOf};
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
