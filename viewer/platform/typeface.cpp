#include "platform/typeface.hpp"

#include "platform/embedded.hpp"
#include "platform/embedded_fonts.hpp"

#include <array>

namespace graze::viewer {
namespace {

stbtt_fontinfo embeddedFont(std::string_view name) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(&embeddedFile(name).front()), 0);
    return font;
}

/// Those of Typeface, and then the one for the signs that they lack.
const stbtt_fontinfo& fontNumber(std::size_t index) {
    static const std::array fonts{embeddedFont("Inter-Regular.otf"), embeddedFont("Inter-Italic.otf"),
                                  embeddedFont("DejaVuSansMono.ttf"), embeddedFont("DejaVuSans.ttf")};
    return fonts[index];
}

} // namespace

const stbtt_fontinfo& fontFor(char32_t character, Typeface face) {
    const stbtt_fontinfo& own = fontNumber(static_cast<std::size_t>(face));
    return stbtt_FindGlyphIndex(&own, static_cast<int>(character)) != 0 ? own : fontNumber(3);
}

double emOf(Typeface face) {
    const stbtt_fontinfo& font = fontNumber(static_cast<std::size_t>(face));
    return stbtt_ScaleForPixelHeight(&font, 1) / stbtt_ScaleForMappingEmToPixels(&font, 1);
}

double advanceOf(std::u32string_view text, Typeface face) {
    double ems = 0;
    for (const char32_t character : text) {
        const auto code = static_cast<int>(character);
        const stbtt_fontinfo* font = &fontFor(character, face);
        int units = 0;
        stbtt_GetCodepointHMetrics(font, code, &units, nullptr);
        ems += stbtt_FindGlyphIndex(font, code) != 0
                   ? static_cast<float>(units) * stbtt_ScaleForMappingEmToPixels(font, 1)
                   : 1;
    }
    return ems * emOf(face);
}

} // namespace graze::viewer
