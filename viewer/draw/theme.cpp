#include "draw/theme.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

Color rgb(unsigned hex) {
    return Color(hex >> 16U, hex >> 8U & 255U, hex & 255U, 255) / 255.0F;
}

} // namespace

Color Theme::colorOf(const ShapeColor& color) const {
    if (const auto* own = std::get_if<Rgb>(&color)) {
        return Color((*own)[0], (*own)[1], (*own)[2], 255) / 255.0F;
    }
    return palette[std::get<PaletteColor>(color).index];
}

// The palettes lean on blue against yellow and on lightness, which colour-blind eyes keep apart.
// Neither has an orange, which is the shared colour.
Color Theme::colorNamed(std::string_view name, const Scene& scene) const {
    if (const ShapePtr shape = scene.findByName(name)) {
        return colorOf(*shape);
    }
    for (const auto& [role, color] : {std::pair{"shared", shared},
                                      {"accent", accent},
                                      {"quiet", quiet},
                                      {"warning", warning},
                                      {"wrong", wrong},
                                      {"right", right}}) {
        if (name == role) {
            return color;
        }
    }
    const auto index = static_cast<std::size_t>(std::ranges::find(paletteNames, name) - paletteNames.begin());
    return index < palette.size() ? palette[index] : text;
}

const Theme& themeFor(bool light) {
    static const Theme dark{.background = rgb(0x15181f),
                            .panel = rgb(0x1e222b),
                            .well = rgb(0x15181f),
                            .control = rgb(0x2a303c),
                            .controlHot = rgb(0x373f4f),
                            .selected = rgb(0x2b4560),
                            .border = rgb(0x0f1116),
                            .text = rgb(0xe6e9ef),
                            .quiet = rgb(0x939bab),
                            .accent = rgb(0x56b4e9),
                            .grid = rgb(0x8b97b3),
                            .shared = rgb(0xff6d3a),
                            .warning = rgb(0xf2c14e),
                            .wrong = rgb(0xff7a8a),
                            .right = rgb(0x5fd3a0),
                            .claim = rgb(0xf58bff),
                            .axes = {rgb(0xf25f6b), rgb(0x7bdb5c), rgb(0x5b8cff)},
                            .palette = {rgb(0x56b4e9), rgb(0x2fc79c), rgb(0xb79cf2), rgb(0xf0d750),
                                        rgb(0xee93c3), rgb(0x8fe8ee), rgb(0xcdb792), rgb(0x929aa8)}};
    static const Theme bright{.light = true,
                              .background = rgb(0xfbfcfd),
                              .panel = rgb(0xeef0f4),
                              .well = rgb(0xffffff),
                              .control = rgb(0xdde1e8),
                              .controlHot = rgb(0xccd2dd),
                              .selected = rgb(0xc3ddf3),
                              .border = rgb(0xcfd4dd),
                              .text = rgb(0x1b2029),
                              .quiet = rgb(0x5c6575),
                              .accent = rgb(0x0b6fb3),
                              .grid = rgb(0x55627d),
                              .shared = rgb(0xe04a10),
                              .warning = rgb(0x8f6200),
                              .wrong = rgb(0xc2233c),
                              .right = rgb(0x0d7a4d),
                              .claim = rgb(0xa51cb5),
                              .axes = {rgb(0xd93a49), rgb(0x3a9a1f), rgb(0x2f62e0)},
                              .palette = {rgb(0x0b72b8), rgb(0x008463), rgb(0x7550c9), rgb(0x927700),
                                          rgb(0xbf4487), rgb(0x0e8794), rgb(0x80653a), rgb(0x69717f)}};
    return light ? bright : dark;
}

} // namespace graze::viewer
