#include "panels/fonts.hpp"

#include "panels/imgui_versions.hpp"
#include "platform/embedded.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <utility>

namespace graze::viewer {
namespace {

/// Keeps the atlas of glyphs within the size of a texture.
constexpr std::size_t mostExtraCharacters = 2000;

// Pairs of first and last. Latin, Greek, Cyrillic, punctuation, scripts, arrows, mathematics, shapes and
// ticks.
constexpr auto textRanges = std::to_array<ImWchar>(
    {0x20,   0x17F,  0x391,  0x3C9,  0x400,  0x45F,  0x2010, 0x203A, 0x2070, 0x209C, 0x2190, 0x2195, 0x21D2,
     0x21D4, 0x2202, 0x222B, 0x2248, 0x2265, 0x22A5, 0x22A5, 0x25A0, 0x25CF, 0x2713, 0x2717, 0});
constexpr auto formulaRanges =
    std::to_array<ImWchar>({0x20,   0x7E,   0xB1,   0xB7,   0xD7,   0xD7,   0x394,  0x394,  0x2013, 0x2026,
                            0x2032, 0x2032, 0x2192, 0x2192, 0x21D2, 0x21D4, 0x2208, 0x2208, 0x2211, 0x2212,
                            0x221E, 0x221E, 0x2248, 0x2248, 0x2260, 0x2265, 0x22A5, 0x22A5, 0});
constexpr auto letterRanges = std::to_array<ImWchar>({' ', ' ', 'A', 'Z', 'a', 'z', 0x3B1, 0x3C9, 0});
constexpr std::array<ImWchar, 7> figureRanges{0x20, 0xFF, 0x2026, 0x2026, 0x2212, 0x221E, 0};

struct Face {
    std::string_view file;
    float size;
    const ImWchar* ranges = nullptr; ///< Null for those that show the user's text.
};

constexpr std::string_view sansFile = "Inter-Regular.otf";
constexpr std::string_view slantedFile = "Inter-Italic.otf";
constexpr std::string_view monoFile = "DejaVuSansMono.ttf";
constexpr std::string_view signsFile = "DejaVuSans.ttf";

constexpr std::array<Face, static_cast<std::size_t>(Font::Count)> faces{
    {{sansFile, 16},
     {sansFile, 14},
     {monoFile, 15},
     {monoFile, 13},
     {sansFile, 20},
     {monoFile, 26, figureRanges.data()},
     {sansFile, 12, formulaRanges.data()},
     {sansFile, 24, formulaRanges.data()},
     {slantedFile, 16, letterRanges.data()},
     {slantedFile, 12, letterRanges.data()},
     {slantedFile, 24, letterRanges.data()}}};

} // namespace

float sizeOf(Font font) {
    return faces[static_cast<std::size_t>(font)].size;
}

void Fonts::need(std::string_view text) {
    while (!text.empty() && extras_.size() < mostExtraCharacters) {
        const char32_t character = takeCodePoint(text);
        if (character >= 0xA0 && character <= IM_UNICODE_CODEPOINT_MAX &&
            !imgui::hasGlyph((*this)[Font::Body], static_cast<ImWchar>(character))) {
            missing_ = extras_.insert(character).second || missing_;
        }
    }
}

void Fonts::prepare(double density) {
    if (missing_) {
        findFallbacks();
    }
    if (std::exchange(missing_, false) || density != density_) {
        density_ = density;
        load();
    }
}

void Fonts::findFallbacks() {
    for (const SystemFont& font : systemFontsFor({extras_.begin(), extras_.end()})) {
        if (std::ranges::find(fallbacks_, font, &Fallback::font) != fallbacks_.end()) {
            continue;
        }
        try {
            fallbacks_.push_back({font, readFile(font.file)});
        } catch (const Failure&) {
            continue; // Its characters show as placeholders, as they would without it.
        }
    }
}

void Fonts::load() {
    imgui::beginFonts(density_);
    ranges_.assign(textRanges.begin(), textRanges.end() - 1);
    for (const char32_t character : extras_) {
        ranges_.insert(ranges_.end(), 2, static_cast<ImWchar>(character));
    }
    ranges_.push_back(0);
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Face& face = faces[i];
        const ImWchar* ranges = face.ranges != nullptr ? face.ranges : ranges_.data();
        loaded_[i] = imgui::addFont({embeddedFile(face.file), 0, ranges}, face.size, density_, false);
        imgui::addFont({embeddedFile(signsFile), 0, ranges}, face.size, density_, true);
        if (face.ranges == nullptr) {
            for (const Fallback& fallback : fallbacks_) {
                imgui::addFont({fallback.data, fallback.font.index, ranges}, face.size, density_, true);
            }
        }
    }
    imgui::endFonts();
}

} // namespace graze::viewer
