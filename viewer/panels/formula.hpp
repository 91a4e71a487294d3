// Formulas, set from a small TeX-like markup and broken into lines that fit the panel.
//
//   a b c  12.5  + - = < > , '        Letters are slanted. Spaces in the markup don't count.
//   x^2  x_i  t_{\text{in}}^{2}       Scripts
//   \frac{a}{b}  \sqrt{a}
//   \norm{a}  \abs{a}  (a)  [a, b)    Brackets grow with what they hold
//   \hat{n}  \vec{v}  \bar{x}
//   \text{any words}                  Upright. Write \\ \{ \} \$ for those four characters
//   \color{NAME}{a}                   The caller says what colour NAME is
//   \shape{NAME}                      Short for \color{NAME}{\text{NAME}}
//   \cdot \times \pm \cap \cup
//   \le \ge \ne \approx \in \to \implies \iff \perp \parallel
//   \min \max \clamp \det \sin \cos \sign \sum \infty \ldots
//   \alpha \beta \gamma \delta \epsilon \theta \lambda \mu \pi \rho \sigma \tau \phi \omega \Delta
//   \,  \quad  \\                     A space, a wide space, a new line
//
// Those signs may also be typed as they are: · × ≤ ε. To put a user's text or a live number into markup, and
// to check markup without drawing it, see text/formula/formula.hpp. Bad markup is drawn as its error.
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
