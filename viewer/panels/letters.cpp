#include "panels/letters.hpp"

#include "panels/widgets.hpp"
#include "text/encoding.hpp"

#include <cfloat>
#include <span>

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
    constexpr std::array monospaced{Font::MonoSmall, Font::Mono};
    ImFont* best = &uiState().fonts[lettering.monospaced ? Font::Mono : Font::Body];
    for (const Font name : lettering.monospaced
                               ? std::span<const Font>(monospaced)
                               : (lettering.slanted ? std::span<const Font>(slanted) : upright)) {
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

} // namespace

double letterWidth(std::string_view text, Lettering lettering) {
    return text.empty() ? 0
                        : fontFor(text, lettering)
                              ->CalcTextSizeA(static_cast<float>(lettering.size), FLT_MAX, 0, &text.front(),
                                              &text.back() + 1)
                              .x;
}

void drawLetters(ImDrawList& list, const FormulaBox& box, Pixel origin, double zoom) {
    for (FormulaBox::Run run : box.runs) {
        run.lettering.size /= zoom;
        uiState().fonts.need(run.text);
        ImFont* font = fontFor(run.text, run.lettering);
        const auto size = static_cast<float>(run.lettering.size);
        const Pixel corner = glm::round(origin + run.at / zoom - Pixel(0, imgui::ascent(*font, size)));
        for (int stroke = 0; stroke < (run.lettering.bold ? 2 : 1); ++stroke) { // No bold font is embedded.
            list.AddText(font, size, toImGui(corner + Pixel(stroke, 0)), packed(run.color), run.text.c_str());
        }
    }
    for (const FormulaBox::Rule& rule : box.rules) {
        const bool curved = rule.points.size() > 4;
        for (const Pixel point : rule.points) {
            list.PathLineTo(
                toImGui(curved ? origin + point / zoom : glm::floor(origin + point / zoom) + 0.5));
        }
        list.PathStroke(packed(rule.color), 0, static_cast<float>(rule.width / zoom));
    }
}

} // namespace graze::viewer
