// Formulas, set from a small TeX-like markup and broken into lines that fit the panel.
// docs/formulas.md lists the markup. To put a user's text or a live number into it, and to check it without
// drawing it, see text/formula/formula.hpp. Bad markup is drawn as its error.
#pragma once

#include "draw/theme.hpp"

#include <functional>
#include <optional>
#include <string_view>

namespace graze::viewer {

using ColorLookup = std::function<Color(std::string_view)>;

struct FormulaLook {
    static constexpr double normal = 16;
    static constexpr double large = 24;

    double size = normal;            ///< Any size works; these two are the sharpest.
    double width = 0;                ///< 0 for what is left of the panel.
    std::optional<Color> color = {}; ///< The theme's text colour if not set.
};

/// Each is one item, which tests find by its plain text.
void drawFormula(std::string_view markup, const ColorLookup& colorOf, const FormulaLook& look = {});
/// A paragraph with `$formulas$` among its words.
void drawProse(std::string_view markup, const ColorLookup& colorOf, const FormulaLook& look = {});

/// Theme::colorNamed, in the panels' theme. The scene must outlive the result.
ColorLookup sceneColors(const Scene& scene);

} // namespace graze::viewer
