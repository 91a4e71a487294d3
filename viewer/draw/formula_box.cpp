#include "draw/formula_box.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

using Kind = Formula::Kind;

// As fractions of the size of the text.
constexpr double letterAscent = 0.66;
constexpr double letterDescent = 0.18;
constexpr double axisHeight = 0.28; // Of a minus sign and of a fraction's bar.
constexpr double clearance = 0.16;

} // namespace

void FormulaBox::place(const FormulaBox& other, Pixel at) {
    for (const Run& run : other.runs) {
        runs.emplace_back(run).at += at;
    }
    for (const Rule& rule : other.rules) {
        for (Pixel& point : rules.emplace_back(rule).points) {
            point += at;
        }
    }
    width = std::max(width, at.x + other.width);
    ascent = std::max(ascent, other.ascent - at.y);
    descent = std::max(descent, other.descent + at.y);
}

FormulaBox FormulaSetter::set(const Formula& formula) const {
    switch (formula.kind) {
    case Kind::Row:
        return row(formula);
    case Kind::Fraction:
        return fraction(formula);
    case Kind::Root:
        return root(formula);
    case Kind::Scripts:
        return scripts(formula);
    case Kind::Accent:
        return accent(formula);
    case Kind::Matrix:
        return matrix(formula);
    case Kind::Colored:
        return colored(formula.text).set(formula.parts[0]);
    case Kind::Fence: {
        const FormulaBox inside = set(formula.parts[0]);
        FormulaBox box = bracket(formula.text, inside);
        box.append(inside);
        box.append(bracket(formula.closing, inside));
        return box;
    }
    default:
        return letters(formula.text, formula.kind == Kind::Variable, formula.bold);
    }
}

FormulaSetter FormulaSetter::colored(std::string_view name) const {
    FormulaSetter setter = *this;
    setter.color_ = style_->colorOf ? style_->colorOf(name) : color_;
    return setter;
}

double FormulaSetter::widthOf(Spacing gap) const {
    constexpr std::array widths{0.0, 0.14, 0.2, 0.24, 0.28};
    return widths[static_cast<std::size_t>(gap)] * size_ * (size_ < style_->size ? 0.3 : 1);
}

FormulaBox::Rule FormulaSetter::rule(std::vector<Pixel> points) const {
    return {std::move(points), std::max(1.0, size_ / 16), color_};
}

FormulaBox FormulaSetter::letters(const std::string& text, bool slanted, bool bold) const {
    const Lettering lettering{size_, slanted, bold, style_->monospaced && !slanted};
    const double overhang = (slanted ? 0.06 * size_ : 0) + (bold ? 0.05 * size_ : 0);
    std::string line = text;
    std::ranges::replace(line, '\n', ' ');
    return {style_->widthOf(line, lettering) + overhang,
            letterAscent * size_,
            letterDescent * size_,
            {{{0, 0}, line, lettering, color_}}};
}

FormulaBox FormulaSetter::row(const Formula& formula) const {
    FormulaBox box;
    for (std::size_t i = 0; i < formula.parts.size(); ++i) {
        box.append(set(formula.parts[i]), widthOf(gapBefore(formula, i)));
    }
    return box;
}

/// Cells are centred in their columns, and the whole on the height of a minus sign.
FormulaBox FormulaSetter::matrix(const Formula& formula) const {
    std::vector<std::vector<FormulaBox>> cells;
    std::vector<double> widths;
    for (const Formula& line : formula.parts) {
        widths.resize(std::max(widths.size(), line.parts.size()));
        std::vector<FormulaBox>& boxes = cells.emplace_back();
        for (std::size_t column = 0; column < line.parts.size(); ++column) {
            widths[column] = std::max(widths[column], boxes.emplace_back(set(line.parts[column])).width);
        }
    }
    const double gap = 0.7 * size_;
    FormulaBox table;
    for (const std::vector<FormulaBox>& boxes : cells) {
        FormulaBox line{.ascent = 0.8 * size_, .descent = 0.3 * size_};
        double left = gap / 4;
        for (std::size_t column = 0; column < boxes.size(); ++column) {
            line.place(boxes[column], {left + (widths[column] - boxes[column].width) / 2, 0});
            left += widths[column] + gap;
        }
        line.width = left - 0.75 * gap;
        table.place(line, {0, table.descent + line.ascent});
    }
    FormulaBox box;
    box.place(table, {0, -table.descent / 2 - axisHeight * size_});
    return box;
}

FormulaBox FormulaSetter::fraction(const Formula& formula) const {
    const FormulaBox above = set(formula.parts[0]);
    const FormulaBox below = set(formula.parts[1]);
    const double bar = -axisHeight * size_;
    const double gap = clearance * size_;
    FormulaBox box{.width = std::max(above.width, below.width) + 2 * gap};
    box.place(above, {(box.width - above.width) / 2, bar - gap - above.descent});
    box.place(below, {(box.width - below.width) / 2, bar + 1.2 * gap + below.ascent});
    box.rules.push_back(rule({{0.5, bar}, {box.width - 0.5, bar}}));
    return box;
}

FormulaBox FormulaSetter::root(const Formula& formula) const {
    const FormulaBox inside = set(formula.parts[0]);
    const double top = -std::max(inside.ascent, letterAscent * size_) - clearance * size_;
    const double bottom = inside.descent;
    const double hook = bottom - 0.42 * size_;
    FormulaBox box{.ascent = 1 - top};
    box.place(inside, {0.62 * size_, 0});
    box.width += 0.1 * size_;
    box.rules.push_back(
        rule({{0.04 * size_, hook + 0.07 * size_}, {0.15 * size_, hook}, {0.3 * size_, bottom}}));
    box.rules.push_back(rule({{0.3 * size_, bottom}, {0.52 * size_, top}}));
    box.rules.push_back(rule({{0.52 * size_, top}, {box.width, top}}));
    return box;
}

FormulaBox FormulaSetter::scripts(const Formula& formula) const {
    FormulaSetter small = *this;
    small.size_ = std::max(0.75 * size_, 0.6 * style_->size);
    FormulaBox box = set(formula.parts[0]);
    const double left = box.width;
    const double drop = std::max(letterDescent * size_, box.descent - 0.1 * size_);
    const double rise = std::max(0.36 * size_, box.ascent - 0.42 * size_);
    const bool both = !formula.parts[1].empty() && !formula.parts[2].empty();
    if (!formula.parts[1].empty()) {
        box.place(small.set(formula.parts[1]), {left - 0.03 * size_, drop + (both ? 0.08 * size_ : 0)});
    }
    if (!formula.parts[2].empty()) {
        box.place(small.set(formula.parts[2]), {left + 0.03 * size_, -rise});
    }
    box.width += 0.03 * size_;
    return box;
}

FormulaBox FormulaSetter::bracket(const std::string& sign, const FormulaBox& inside) const {
    const bool bars = sign == "|" || sign == "‖";
    if (!bars && inside.ascent + inside.descent < 1.35 * size_) {
        return letters(sign, false);
    }
    const double top = -std::max(inside.ascent, 0.72 * size_);
    const double bottom = std::max(inside.descent, 0.22 * size_);
    FormulaBox box{(sign == "|" ? 0.28 : 0.45) * size_, -top, bottom};
    const double pair = std::round(0.17 * size_); // Whole pixels, so that every norm looks alike.
    if (bars) {
        const double x = sign == "|" ? box.width / 2 : (box.width - pair) / 2;
        box.rules.push_back(rule({{x, top}, {x, bottom}}));
        if (sign == "‖") {
            box.rules.push_back(rule({{x + pair, top}, {x + pair, bottom}}));
        }
        return box;
    }
    const bool opens = sign == "(" || sign == "[" || sign == "⟨";
    const double tips = box.width * (opens ? 0.85 : 0.15);
    const double back = box.width * (opens ? 0.25 : 0.75);
    if (sign == "⟨" || sign == "⟩") {
        box.rules.push_back(rule({{tips, top}, {back, (top + bottom) / 2}, {tips, bottom}}));
        return box;
    }
    if (sign == "[" || sign == "]") {
        box.rules.push_back(rule({{tips, top}, {back, top}, {back, bottom}, {tips, bottom}}));
        return box;
    }
    std::vector<Pixel> arc;
    for (int i = -8; i <= 8; ++i) {
        const double along = i / 8.0;
        arc.emplace_back(std::lerp(back, tips, std::pow(std::abs(along), 2.4)),
                         std::lerp(top, bottom, (along + 1) / 2));
    }
    box.rules.push_back(rule(std::move(arc)));
    return box;
}

FormulaBox FormulaSetter::accent(const Formula& formula) const {
    FormulaBox box = set(formula.parts[0]);
    const bool low =
        box.runs.size() == 1 && box.runs[0].text.find_first_not_of("acegmnopqrsuvwxyz") == std::string::npos;
    const double y = low ? -0.58 * size_ : -box.ascent - 0.08 * size_;
    const double tip = 0.13 * size_;
    const double middle = box.width / 2 + 0.06 * size_;
    if (formula.text == "hat") {
        box.rules.push_back(rule({{middle - tip, y}, {middle, y - tip}, {middle + tip, y}}));
    } else if (formula.text == "dot") {
        box.rules.push_back(rule({{middle - tip / 2, y - tip / 2}, {middle + tip / 2, y - tip / 2}}));
        box.rules.back().width = tip;
    } else {
        const Pixel end{box.width, y - tip / 2};
        box.rules.push_back(rule({{formula.text == "overline" ? 0 : tip, end.y}, end}));
        if (formula.text == "vec") {
            box.rules.push_back(rule({end - Pixel(tip, 0.8 * tip), end, end - Pixel(tip, -0.8 * tip)}));
        }
    }
    box.ascent = std::max(box.ascent, 1.5 * tip - y);
    return box;
}

} // namespace graze::viewer
