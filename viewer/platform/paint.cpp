#include "platform/paint.hpp"

#include "platform/embedded_fonts.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

void blend(Image& image, int x, int y, Ink ink, int coverage) {
    if (x < 0 || y < 0 || x >= image.width || y >= image.height) {
        return;
    }
    std::uint8_t* pixel = &image.rgba[(static_cast<std::size_t>(y) * static_cast<std::size_t>(image.width) +
                                       static_cast<std::size_t>(x)) *
                                      4];
    for (std::size_t i = 0; i < ink.size(); ++i) {
        pixel[i] = static_cast<std::uint8_t>(pixel[i] + (ink[i] - pixel[i]) * coverage / 255);
    }
}

struct Glyph {
    Glyph(char32_t codePoint, int size) {
        font = &fontFor(codePoint, Typeface::Upright);
        index = stbtt_FindGlyphIndex(font, static_cast<int>(codePoint));
        scale = stbtt_ScaleForPixelHeight(font, static_cast<float>(size));
        int units = 0;
        stbtt_GetGlyphHMetrics(font, index, &units, nullptr);
        advance = scale * static_cast<float>(units);
    }

    const stbtt_fontinfo* font;
    int index;
    float scale;
    float advance;
};

} // namespace

Image blankImage(int width, int height, Ink ink) {
    Image image{width, height,
                std::vector<std::uint8_t>(
                    static_cast<std::size_t>(width) * static_cast<std::size_t>(height) * 4, 255)};
    fillRectangle(image, 0, 0, width, height, ink);
    return image;
}

void fillRectangle(Image& image, int left, int top, int width, int height, Ink ink) {
    for (int y = top; y < top + height; ++y) {
        for (int x = left; x < left + width; ++x) {
            blend(image, x, y, ink, 255);
        }
    }
}

int textWidth(std::u32string_view text, int size) {
    float width = 0;
    for (const char32_t codePoint : text) {
        width += Glyph(codePoint, size).advance;
    }
    return static_cast<int>(std::ceil(width));
}

void drawText(Image& image, int left, int baseline, std::u32string_view text, int size, Ink ink) {
    auto pen = static_cast<float>(left);
    for (const char32_t codePoint : text) {
        const Glyph glyph(codePoint, size);
        int width = 0;
        int height = 0;
        int dx = 0;
        int dy = 0;
        unsigned char* coverage =
            stbtt_GetGlyphBitmapSubpixel(glyph.font, glyph.scale, glyph.scale, pen - std::floor(pen), 0,
                                         glyph.index, &width, &height, &dx, &dy);
        for (int i = 0; coverage != nullptr && i < width * height; ++i) {
            blend(image, static_cast<int>(std::floor(pen)) + dx + i % width, baseline + dy + i / width, ink,
                  coverage[i]);
        }
        stbtt_FreeBitmap(coverage, nullptr);
        pen += glyph.advance;
    }
}

} // namespace graze::viewer
