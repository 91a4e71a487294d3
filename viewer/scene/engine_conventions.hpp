// What an engine does on purpose, which is then not held against it. Files, flags and the window all follow
// the table of choices here.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace graze::viewer {

enum class EngineChoice : std::uint8_t { Normal, Inside, Backfaces };

struct EngineChoiceText {
    std::string_view key;
    std::string_view question;
    std::span<const std::string_view> values; ///< The first is the default.
};

inline constexpr std::array<std::string_view, 2> normalValues{"a-to-b", "b-to-a"};
inline constexpr std::array<std::string_view, 3> insideValues{"zero", "exit", "miss"};
inline constexpr std::array<std::string_view, 2> backfaceValues{"hit", "miss"};

/// In the order of EngineChoice.
inline constexpr std::array<EngineChoiceText, 3> engineChoices{{
    {"normal", "Which way the engine's normals point", normalValues},
    {"inside", "What a ray that starts in a solid gives", insideValues},
    {"backfaces", "What a ray gives that meets a triangle or plane from behind", backfaceValues},
}};

struct EngineConventions {
    std::optional<double> margin; ///< An answer that is wrong by no more than this fails no check.
    std::array<std::optional<std::size_t>, engineChoices.size()> choices; ///< Each is an index of a value.

    std::string_view operator[](EngineChoice choice) const {
        const auto index = static_cast<std::size_t>(choice);
        return engineChoices[index].values[choices[index].value_or(0)];
    }

    bool empty() const { return *this == EngineConventions{}; }

    /// These, and for what they leave open the others.
    EngineConventions over(EngineConventions others) const {
        others.margin = margin ? margin : others.margin;
        for (std::size_t i = 0; i < choices.size(); ++i) {
            others.choices[i] = choices[i] ? choices[i] : others.choices[i];
        }
        return others;
    }

    friend bool operator==(const EngineConventions&, const EngineConventions&) = default;
};

} // namespace graze::viewer
