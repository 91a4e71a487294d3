#include "draw/formula_lines.hpp"

#include "text/text.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace graze::viewer {
namespace {

using Kind = Formula::Kind;

/// How good a place for a new line the front of a piece is.
enum class Break : std::uint8_t { LastResort, Nested, Operator, Relation, Space, Forced };

struct Piece {
    FormulaBox box;
    double gap;
    Break before;
};

Formula bracketed(const Formula& inside) {
    return {Kind::Fence, "(", {inside}, ")"};
}

/// Cuts a formula into pieces that each fit a line.
class Cutter {
public:
    explicit Cutter(double widest) : widest_(widest) {}

    std::vector<Piece> pieces;

    void add(const Formula& part, const FormulaSetter& setter, bool nested) {
        if (part.kind == Kind::LineBreak) {
            pieces.push_back({{}, 0, Break::Forced});
            return;
        }
        FormulaBox box = setter.set(part);
        if (part.kind == Kind::Space) {
            gap_ += box.width;
            before_ = std::max(before_, part.text.size() > 1 || !inFormula_ ? Break::Space : Break::Nested);
        } else if (box.width <= widest_) {
            push(std::move(box));
        } else {
            split(part, setter, nested);
        }
    }

    void addRow(const Formula& row, const FormulaSetter& setter, bool nested) {
        const bool wasInFormula = std::exchange(inFormula_, true);
        for (std::size_t i = 0; i < row.parts.size(); ++i) {
            const Spacing gap = gapBefore(row, i);
            const Kind kind = row.parts[i].kind;
            gap_ += setter.widthOf(gap);
            if (gap == Spacing::Comma ||
                (gap != Spacing::None && (kind == Kind::Relation || kind == Kind::Operator))) {
                const bool strong = kind == Kind::Relation || gap == Spacing::Comma;
                const bool product = row.parts[i].text == "·" || row.parts[i].text == "×";
                before_ = nested || product ? Break::Nested : (strong ? Break::Relation : Break::Operator);
            }
            add(row.parts[i], setter, nested);
        }
        inFormula_ = wasInFormula;
    }

private:
    void push(FormulaBox box) {
        pieces.push_back({std::move(box), std::exchange(gap_, 0), std::exchange(before_, Break::LastResort)});
    }

    void split(const Formula& part, const FormulaSetter& setter, bool nested) {
        const auto addSign = [&](const std::string& sign) { push(setter.set({Kind::Text, sign})); };
        const std::vector<Formula>& parts = part.parts;
        switch (part.kind) {
        case Kind::Row:
            addRow(part, setter, nested);
            break;
        case Kind::Colored:
            add(parts[0], setter.colored(part.text), nested);
            break;
        case Kind::Accent:
            add(parts[0], setter, nested);
            break;
        case Kind::Fence:
            addSign(part.text);
            add(parts[0], setter, true);
            addSign(part.closing);
            break;
        case Kind::Root:
            addSign("√");
            add(bracketed(parts[0]), setter, true);
            break;
        case Kind::Fraction:
            addRow({Kind::Row, "", {bracketed(parts[0]), {Kind::Operator, "/"}, bracketed(parts[1])}}, setter,
                   nested);
            break;
        case Kind::Matrix: // It has no place to break.
            push(setter.set(part));
            break;
        case Kind::Scripts:
            splitScripts(part, setter);
            break;
        default:
            for (std::string_view rest = part.text; !rest.empty();) {
                std::string character;
                appendUtf8(character, takeCodePoint(rest));
                addSign(character);
                before_ = character == " " ? Break::Nested : Break::LastResort;
            }
        }
    }

    void splitScripts(const Formula& part, const FormulaSetter& setter) {
        add(part.parts[0], setter, true);
        FormulaBox alone = setter.set({Kind::Scripts, "", {{}, part.parts[1], part.parts[2]}});
        if (alone.width <= widest_) {
            push(std::move(alone));
            return;
        }
        for (const std::size_t i : {1U, 2U}) {
            if (!part.parts[i].empty()) {
                push(setter.set({Kind::Text, i == 1 ? "_" : "^"}));
                add(bracketed(part.parts[i]), setter, true);
            }
        }
    }

    double widest_;
    double gap_ = 0;
    Break before_ = Break::LastResort;
    bool inFormula_ = false;
};

/// How many pieces go on the next line: all that fit, less those after the best place to break.
std::size_t lineLength(std::span<const Piece> pieces, double width) {
    double used = pieces[0].box.width;
    std::size_t best = 1;
    double usedAtBest = used;
    for (std::size_t i = 1; i < pieces.size(); ++i) {
        if (pieces[i].before == Break::Forced) {
            return i;
        }
        // A break that leaves the line nearly empty gains nothing, so any later one replaces it.
        const Break toBeat =
            usedAtBest < 0.2 * width ? std::min(pieces[best].before, Break::Nested) : pieces[best].before;
        if (pieces[i].before >= toBeat) {
            best = i;
            usedAtBest = used;
        }
        used += pieces[i].gap + pieces[i].box.width;
        if (used > width) {
            return best;
        }
    }
    return pieces.size();
}

FormulaBox joined(std::span<const Piece> pieces) {
    FormulaBox line;
    for (const Piece& piece : pieces) {
        line.append(piece.box, line.width > 0 ? piece.gap : 0);
    }
    return line;
}

/// `indent` is for every line but the first, where there is room. `leading` is the least between lines.
FormulaBox stacked(std::span<const Piece> pieces, double width, double indent, double size, double leading) {
    FormulaBox page;
    double y = 0;
    while (!pieces.empty()) {
        const std::size_t count = lineLength(pieces, width);
        const FormulaBox line = joined(pieces.first(count));
        const bool continues =
            pieces[0].before < Break::Space || (count > 1 && pieces[1].before == Break::Relation);
        const double x = y > 0 && continues ? std::clamp(width - line.width, 0.0, indent) : 0;
        const double baseline = std::round(y + (y > 0 ? leading : 0) + std::max(line.ascent, 0.8 * size));
        page.place(line, {x, baseline});
        y = baseline + std::max(line.descent, 0.2 * size);
        pieces = pieces.subspan(count);
    }
    page.descent = y;
    return page;
}

} // namespace

FormulaBox layOutFormula(const Formula& formula, const FormulaStyle& style, double width) {
    Cutter cutter(width - 1.2 * style.size); // Leaves room for a relation in front.
    cutter.addRow(formula, FormulaSetter(style), false);
    const std::span<const Piece> pieces = cutter.pieces;
    const auto relation = std::ranges::find(pieces, Break::Relation, &Piece::before);
    double indent = style.size;
    if (relation != pieces.end()) {
        const double left = joined({pieces.begin(), relation}).width + relation->gap;
        indent = left < 0.3 * width ? left : indent;
    }
    return stacked(pieces, width, indent, style.size, 0.35 * style.size);
}

FormulaBox layOutProse(const Formula& prose, const FormulaStyle& style, double width) {
    Cutter cutter(width);
    for (const Formula& part : prose.parts) {
        cutter.add(part, FormulaSetter(style), false);
    }
    return stacked(cutter.pieces, width, 0, style.size, 0.18 * style.size);
}

} // namespace graze::viewer
