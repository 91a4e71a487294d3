#include "platform/system_fonts.hpp"

#include "platform/failure.hpp"
#include "platform/windows/environment.hpp"

#include <stb_truetype.h>

namespace graze::viewer {

std::vector<SystemFont> systemFontsFor(std::u32string characters) {
    std::vector<SystemFont> chosen;
    // Those of Windows' own interface: European, Chinese, Japanese, Korean, Indic and Thai scripts, and
    // signs.
    for (const char* name : {"segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf",
                             "LeelawUI.ttf", "seguisym.ttf"}) {
        const Path file = folderIn(L"WINDIR") / "Fonts" / name;
        try {
            const std::string bytes = characters.empty() ? "" : readFile(file);
            const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
            stbtt_fontinfo font{};
            const auto holds = [&](char32_t c) {
                return stbtt_FindGlyphIndex(&font, static_cast<int>(c)) != 0;
            };
            const int start = bytes.size() < 16 ? -1 : stbtt_GetFontOffsetForIndex(data, 0);
            if (start >= 0 && stbtt_InitFont(&font, data, start) != 0 &&
                std::erase_if(characters, holds) > 0) {
                chosen.push_back({file});
            }
        } catch (const Failure&) {
            continue; // Not every edition has them all.
        }
    }
    return chosen;
}

} // namespace graze::viewer
