#include "tools/map/map_figure.hpp"

#include "platform/paint.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

struct Inks {
    Ink paper;
    Ink strong;
    Ink faint;
};

constexpr Inks darkInks{{0x15, 0x18, 0x1e}, {0xe6, 0xe9, 0xef}, {0x93, 0x9b, 0xab}};
constexpr Inks lightInks{{0xfb, 0xfb, 0xfc}, {0x1c, 0x20, 0x28}, {0x5b, 0x63, 0x72}};

constexpr int margin = 24;
constexpr int textSize = 16;
constexpr int leastSide = 512;
constexpr int legendWidth = 230;
constexpr int top = 104;

std::u32string decoded(std::string_view text) {
    std::u32string codePoints;
    while (!text.empty()) {
        codePoints += takeCodePoint(text);
    }
    return codePoints;
}

int widthOf(std::string_view text) {
    return textWidth(decoded(text), textSize);
}

/// `alignment` is 0 for text that starts at x, 1 for text around it, and 2 for text that ends there.
void write(Image& image, int x, int baseline, std::string_view text, Ink ink, int alignment = 0) {
    drawText(image, x - widthOf(text) * alignment / 2, baseline, decoded(text), textSize, ink);
}

void drawLegend(Image& image, const VerdictMap& map, int left, bool light) {
    const auto& [paper, strong, faint] = light ? lightInks : darkInks;
    int baseline = top + 13;
    for (const CellStyle& style : cellStyles) {
        if (map.inLegend(style.cell)) {
            fillRectangle(image, left, baseline - 13, 16, 16, style.color(light));
            write(image, left + 26, baseline, style.label, strong);
            write(image, left + legendWidth, baseline, std::to_string(map.count(style.cell)), faint, 2);
            baseline += 28;
        }
    }
}

} // namespace

Image mapFigure(const VerdictMap& map, const MapCaptions& captions, bool light) {
    const auto& [paper, strong, faint] = light ? lightInks : darkInks;
    const MapPlan& plan = map.plan;
    const int last = plan.steps - 1;
    const auto tick = [&](const PairAxis& axis, int step) {
        return shortestText(rounded(plan.valueAt(axis, step), plan.pair.precision), plan.pair.precision);
    };
    const int cell = std::max(1, leastSide / plan.steps);
    const int side = cell * plan.steps;
    const int left = margin + 10 +
                     std::max({widthOf(tick(plan.y, 0)), widthOf(tick(plan.y, last)),
                               widthOf(tick(plan.y, plan.steps / 2))});
    Image image = blankImage(left + side + legendWidth + 2 * margin, top + side + 48 + margin, paper);

    drawText(image, margin, 36,
             decoded(fmt::format("{} of {} wrong", map.wrong(), counted(map.cells.size(), "cell"))), 23,
             strong);
    write(image, margin, 60,
          fmt::format("{} on {} and {}, over {} {} values", excerpt(captions.subject), excerpt(captions.a),
                      excerpt(captions.b), plan.range == 0 ? "neighbouring" : "evenly spaced",
                      toString(plan.pair.precision)),
          faint);
    for (int row = 0; row <= last; ++row) {
        for (int column = 0; column <= last; ++column) {
            fillRectangle(image, left + column * cell, top + (last - row) * cell, cell, cell,
                          styleOf(map.at(column, row)).color(light));
        }
    }
    // Two marks on the edges point at the scene's own case.
    const int middleX = left + plan.steps / 2 * cell + cell / 2;
    const int middleY = top + (last - plan.steps / 2) * cell + cell / 2;
    fillRectangle(image, middleX, top + side, 1, 6, strong);
    fillRectangle(image, left - 6, middleY, 6, 1, strong);
    write(image, left, top - 10, "↑ " + excerpt(captions.labelOf(plan.y)), strong);
    write(image, left - 10, top + 12, tick(plan.y, last), faint, 2);
    write(image, left - 10, middleY + 5, tick(plan.y, plan.steps / 2), faint, 2);
    write(image, left - 10, top + side, tick(plan.y, 0), faint, 2);
    write(image, left, top + side + 22, tick(plan.x, 0), faint);
    write(image, middleX, top + side + 22, tick(plan.x, plan.steps / 2), faint, 1);
    write(image, left + side, top + side + 22, tick(plan.x, last), faint, 2);
    write(image, left + side, top + side + 46, excerpt(captions.labelOf(plan.x)) + " →", strong, 2);
    drawLegend(image, map, left + side + margin, light);
    return image;
}

} // namespace graze::viewer
