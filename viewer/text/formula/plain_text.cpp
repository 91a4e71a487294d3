#include "text/formula/spacing.hpp"

#include "text/text.hpp"

namespace graze::viewer {
namespace {

using enum Formula::Kind;

bool isOneTerm(const Formula& formula) {
    if (formula.kind == Row || formula.kind == Colored) {
        return formula.parts.size() == 1 && isOneTerm(formula.parts[0]);
    }
    return formula.kind != Fraction;
}

std::string grouped(const Formula& formula) {
    return isOneTerm(formula) ? plainText(formula) : "(" + plainText(formula) + ")";
}

/// In the script characters `small`, if they cover it.
std::string script(const Formula& formula, char sign, std::u32string_view small) {
    constexpr std::u32string_view ordinary = U"0123456789+−⊥";
    const std::string text = plainText(formula);
    std::string result;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t index = ordinary.find(takeCodePoint(rest));
        if (index >= small.size()) {
            // Asking for the text again would double the work at each level of scripts.
            return sign + (isOneTerm(formula) ? text : "(" + text + ")");
        }
        appendUtf8(result, small[index]);
    }
    return result;
}

std::string rowText(const Formula& row) {
    std::string text;
    for (std::size_t i = 0; i < row.parts.size(); ++i) {
        const Formula& part = row.parts[i];
        const bool multiplied = gapBefore(row, i) == Spacing::Thin ||
                                (i + 1 < row.parts.size() && gapBefore(row, i + 1) == Spacing::Thin);
        text += gapBefore(row, i) == Spacing::None ? "" : " ";
        text += part.kind == Fraction && multiplied ? grouped(part) : plainText(part);
    }
    return text;
}

} // namespace

std::string plainText(const Formula& formula) {
    const std::vector<Formula>& parts = formula.parts;
    switch (formula.kind) {
    case Row:
        return rowText(formula);
    case LineBreak:
        return "\n";
    case Fraction:
        return grouped(parts[0]) + " / " + grouped(parts[1]);
    case Root:
        return "√" + grouped(parts[0]);
    case Scripts:
        return (parts[0].empty() ? "" : grouped(parts[0])) + script(parts[1], '_', U"₀₁₂₃₄₅₆₇₈₉₊₋") +
               script(parts[2], '^', U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻");
    case Fence:
        return formula.text + plainText(parts[0]) + formula.closing;
    case Accent:
        return plainText(parts[0]) + (formula.text == "hat" ? "\u0302" : "");
    case Matrix:
        return joined(parts, "; ", [](const Formula& line) { return joined(line.parts, ", ", plainText); });
    case Colored:
        return plainText(parts[0]);
    default:
        return formula.text;
    }
}

} // namespace graze::viewer
