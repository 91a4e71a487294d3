#include "platform/system_fonts.hpp"

#ifdef GRAZE_HAS_FONTCONFIG
#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>
#endif

namespace graze::viewer {

#ifdef GRAZE_HAS_FONTCONFIG
namespace {

template <class Object>
auto owned(Object* object, void (*destroy)(Object*)) {
    return std::unique_ptr<Object, void (*)(Object*)>(object, destroy);
}

std::string_view property(const FcPattern* font, const char* name) {
    FcChar8* value = nullptr;
    return FcPatternGetString(font, name, 0, &value) == FcResultMatch ? reinterpret_cast<const char*>(value)
                                                                      : "";
}

/// Both of ImGui's rasterizers read these.
bool isPlainOutline(const FcPattern* font) {
    FcBool outline = FcFalse;
    FcBool coloured = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
    FcPatternGetBool(font, FC_COLOR, 0, &coloured);
    const std::string_view format = property(font, FC_FONTFORMAT);
    const std::string_view file = property(font, FC_FILE);
    return outline == FcTrue && coloured == FcFalse && (format == "TrueType" || format == "CFF") &&
           file.find(".woff") == std::string_view::npos;
}

} // namespace

std::vector<SystemFont> systemFontsFor(std::u32string characters) {
    const auto config = owned(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    const auto wanted = owned(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), FcPatternDestroy);
    if (!config || !wanted) {
        return {};
    }
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultMatch;
    const auto ranked =
        owned(FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    if (!ranked) {
        return {};
    }
    std::vector<SystemFont> chosen;
    for (const FcPattern* font : std::span(ranked->fonts, static_cast<std::size_t>(ranked->nfont))) {
        FcCharSet* held = nullptr;
        if (isPlainOutline(font) && FcPatternGetCharSet(font, FC_CHARSET, 0, &held) == FcResultMatch &&
            std::erase_if(characters, [&](char32_t c) { return FcCharSetHasChar(held, c) == FcTrue; }) > 0) {
            int index = 0;
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            chosen.push_back({property(font, FC_FILE), index & 0xFFFF}); // The upper half names a variation.
        }
    }
    return chosen;
}
#else
std::vector<SystemFont> systemFontsFor(std::u32string /*characters*/) {
    return {};
}
#endif

} // namespace graze::viewer
