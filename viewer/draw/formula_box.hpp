// A formula set on one line: runs of text and strokes, in pixels, with y down from the baseline.
#pragma once

#include "draw/theme.hpp"
#include "interaction/input.hpp"
#include "text/formula/spacing.hpp"

#include <functional>

namespace graze::viewer {

struct Lettering {
    double size = 16; ///< From the top of the ascenders to the bottom of the descenders.
    bool slanted = false;
    bool bold = false;
    bool monospaced = false;
};

struct FormulaStyle {
    double size = 16;
    Color color{1};
    std::function<double(std::string_view, Lettering)> widthOf;
    std::function<Color(std::string_view)> colorOf; ///< For \color and \shape. May be empty.
    bool monospaced = false;                        ///< What is upright.
};

struct FormulaBox {
    struct Run {
        Pixel at; ///< The left end of its baseline.
        std::string text;
        Lettering lettering;
        Color color;
    };
    struct Rule {
        std::vector<Pixel> points;
        double width;
        Color color;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Run> runs = {};
    std::vector<Rule> rules = {};

    /// Grows to hold the other box with its origin at that place.
    void place(const FormulaBox& other, Pixel at);
    void append(const FormulaBox& other, double gap = 0) { place(other, {width + gap, 0}); }
};

/// Sets the parts of a formula, in the size and colour that it has reached.
class FormulaSetter {
public:
    explicit FormulaSetter(const FormulaStyle& style)
        : style_(&style), size_(style.size), color_(style.color) {}

    FormulaBox set(const Formula& formula) const;
    FormulaSetter colored(std::string_view name) const;
    double widthOf(Spacing gap) const;

private:
    FormulaBox letters(const std::string& text, bool slanted, bool bold = false) const;
    FormulaBox matrix(const Formula& formula) const;
    FormulaBox row(const Formula& formula) const;
    FormulaBox fraction(const Formula& formula) const;
    FormulaBox root(const Formula& formula) const;
    FormulaBox scripts(const Formula& formula) const;
    FormulaBox bracket(const std::string& sign, const FormulaBox& inside) const;
    FormulaBox accent(const Formula& formula) const;
    FormulaBox::Rule rule(std::vector<Pixel> points) const;

    const FormulaStyle* style_;
    double size_;
    Color color_;
};

} // namespace graze::viewer
