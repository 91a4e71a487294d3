// The fonts of one Ui. They start with the characters of Graze's own text, and grow by those of the user's.
#pragma once

#include "platform/system_fonts.hpp"

#include <imgui.h>

#include <array>
#include <cstdint>
#include <deque>
#include <set>

namespace graze::viewer {

/// Those from Script on are for formulas.
enum class Font : std::uint8_t {
    Body,
    Small,
    Mono,
    MonoSmall,
    Title,
    Figure,
    Script,
    Display,
    Slanted,
    SlantedScript,
    SlantedDisplay,
    Count
};

/// In logical pixels, from the top of the ascenders to the bottom of the descenders.
float sizeOf(Font font);

class Fonts {
public:
    /// Between frames. Loads them again if the density has changed or characters are missing.
    void prepare(double density);
    ImFont& operator[](Font font) const { return *loaded_[static_cast<std::size_t>(font)]; }

    /// Asks for the text's characters from the next frame on.
    void need(std::string_view text);
    bool missingCharacters() const { return missing_; }

private:
    struct Fallback {
        SystemFont font;
        std::string data;
    };

    void findFallbacks();
    void load();

    double density_ = 0;
    std::array<ImFont*, static_cast<std::size_t>(Font::Count)> loaded_{};
    std::set<char32_t> extras_;
    bool missing_ = false;
    // ImGui points into these two.
    std::vector<ImWchar> ranges_;
    std::deque<Fallback> fallbacks_;
};

} // namespace graze::viewer
