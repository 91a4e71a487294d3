// Formulas in a small TeX-like markup, which docs/formulas.md lists.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

struct Formula {
    enum class Kind : std::uint8_t {
        Row,       ///< Its parts, side by side.
        Variable,  ///< One slanted letter.
        Text,      ///< Upright: a number, a symbol or some words.
        Function,  ///< min, max and the like.
        Operator,  ///< + − · ×
        Relation,  ///< = < ≤
        Comma,     ///< Also a semicolon.
        Space,     ///< As many spaces wide as its text is long.
        LineBreak, ///< Forced.
        Fraction,  ///< Above, below.
        Root,
        Scripts, ///< Base, subscript, superscript. A missing one is an empty row.
        Fence,   ///< One part between the brackets `text` and `closing`.
        Accent,  ///< `text` is hat, vec, bar, overline or dot.
        Colored, ///< `text` names the colour.
        Matrix,  ///< Its parts are its lines, and theirs are its cells.
    };

    Kind kind = Kind::Row;
    std::string text = {};
    std::vector<Formula> parts = {};
    std::string closing = {};
    bool bold = false; ///< Of letters and signs.

    bool empty() const { return kind == Kind::Row && parts.empty(); }
};

/// Both throw a Failure that gives the place of a mistake in the markup.
Formula parseFormula(std::string_view markup);
/// Words with `$formulas$` among them. Gives a row of words, spaces, line breaks and one row a formula.
Formula parseProse(std::string_view markup);

/// A label in the picture. What stands between two $ signs is a formula, and P_1 or t_{in} has a subscript.
/// All else is text, and so is markup with a mistake in it. Gives one Text if there is nothing to set.
Formula parseLabel(std::string_view text);

/// For a terminal: `t = (a · b) / ‖d‖²`.
std::string plainText(const Formula& formula);

/// Any text, made safe for prose and for the braces of \text, \shape and \color.
std::string escapedMarkup(std::string_view text);
/// Markup for any text, set upright as it is.
std::string textMarkup(std::string_view text);
/// Markup for a shape's name in the shape's colour.
std::string shapeMarkup(std::string_view name);
/// Markup for a number of at most that many digits, with a power of ten where it needs one.
std::string numberMarkup(long double value, int digits = 4);
/// The same, in brackets if it has a sign or a power, so that it can be multiplied, subtracted or squared.
std::string factorMarkup(long double value, int digits = 4);

} // namespace graze::viewer
