#include "platform/failure.hpp"
#include "text/ascii.hpp"
#include "text/formula/formula.hpp"
#include "text/formula/signs.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace graze::viewer {
namespace {

using Kind = Formula::Kind;
using enum Formula::Kind;

constexpr int deepestNesting = 24;

// clang-format off
constexpr auto accents = std::to_array<std::array<std::string_view, 2>>({
    {"hat", "hat"}, {"widehat", "hat"}, {"vec", "vec"}, {"overrightarrow", "vec"}, {"bar", "bar"},
    {"overline", "overline"}, {"dot", "dot"}});
constexpr auto alphabets = std::to_array<std::string_view>({"mathrm", "mathit", "mathbf", "boldsymbol", "mathbb"});
constexpr auto structures = std::to_array<std::string_view>({
    "frac", "sqrt", "norm", "abs", "text", "operatorname", "shape", "color", "left", "right", "langle", "begin"});
/// The name, and the two brackets.
constexpr auto matrices = std::to_array<std::array<std::string_view, 3>>({
    {"pmatrix", "(", ")"}, {"bmatrix", "[", "]"}, {"vmatrix", "|", "|"}, {"matrix", "", ""}});
// clang-format on

bool isOneOf(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}
bool continuesCharacter(char c) {
    return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
}

/// A list in braces would copy the part, and so all that is nested in it at every level.
Formula holding(Formula whole, Formula part) {
    whole.parts.push_back(std::move(part));
    return whole;
}

/// Blackboard letters that the fonts lack are bold, as they were in print before chalk gave them that form.
void setAlphabet(Formula& formula, std::string_view alphabet) {
    constexpr std::string_view plain = "CHNPQRZ";
    constexpr std::array blackboard{"ℂ", "ℍ", "ℕ", "ℙ", "ℚ", "ℝ", "ℤ"};
    const std::size_t letter = formula.kind == Variable ? plain.find(formula.text) : std::string_view::npos;
    if (alphabet == "mathbb" && letter != std::string_view::npos) {
        formula.text = blackboard[letter];
    } else {
        formula.bold = formula.bold || (alphabet != "mathrm" && alphabet != "mathit");
    }
    if (formula.kind == Variable && alphabet != "boldsymbol" && alphabet != "mathit") {
        formula.kind = Text;
    }
    for (Formula& part : formula.parts) {
        setAlphabet(part, alphabet);
    }
}

class Parser {
public:
    explicit Parser(std::string_view markup) : markup_(markup) {}

    Formula formula() {
        Formula whole = row();
        if (!atEnd()) {
            const std::size_t start = at_;
            fail(start, "unexpected " + (take('\\') ? '\\' + takeWhile(isLetter) : takeCharacter()));
        }
        return whole;
    }

    Formula prose() {
        Formula whole;
        while (!atEnd()) {
            const std::size_t start = at_;
            if (take('$')) {
                whole.parts.push_back(row());
                close("$", start);
            } else if (take('\n')) {
                whole.parts.push_back({LineBreak});
            } else if (take(' ')) {
                whole.parts.push_back({Space, " "});
            } else {
                whole.parts.push_back({Text, literalUntil("$ \n")});
            }
        }
        return whole;
    }

private:
    bool atEnd() const { return at_ == markup_.size(); }
    char peek() const { return atEnd() ? '\0' : markup_[at_]; }
    bool take(char c) {
        const bool found = !atEnd() && peek() == c;
        at_ += found ? 1 : 0;
        return found;
    }
    template <class Test>
    std::string takeWhile(Test test) {
        const std::size_t start = at_;
        while (!atEnd() && test(peek())) {
            ++at_;
        }
        return std::string(markup_.substr(start, at_ - start));
    }
    std::string takeCharacter() {
        const std::string first(1, markup_[at_++]);
        return first + takeWhile(continuesCharacter);
    }
    /// True if something other than a closing bracket follows.
    bool skipToItem() {
        takeWhile([](char c) { return isOneOf(c, " \t\r\n"); });
        const bool endsCell = inMatrix_ && (peek() == '&' || isAt("\\\\"));
        return !atEnd() && !isOneOf(peek(), "})]$") && !endsCell && !isAt("\\end") && !isAt("\\rangle");
    }

    bool isAt(std::string_view text) const { return markup_.substr(at_).starts_with(text); }

    bool take(std::string_view text) {
        const bool found = isAt(text);
        at_ += found ? text.size() : 0;
        return found;
    }

    [[noreturn]] void fail(std::size_t place, const std::string& cause) const {
        const std::string_view before = markup_.substr(0, place);
        const auto character = 1 + std::ssize(before) - std::ranges::count_if(before, continuesCharacter);
        throw Failure(cause + " at character " + std::to_string(character) + " of \"" + excerpt(markup_) +
                      '"');
    }

    std::string close(std::string_view closers, std::size_t opening) {
        if (atEnd() || !isOneOf(peek(), closers)) {
            fail(opening, std::string("unclosed ") + markup_[opening]);
        }
        return takeCharacter();
    }

    std::string literalUntil(std::string_view ends) {
        std::string text;
        while (!atEnd() && !isOneOf(peek(), ends)) {
            if (peek() == '\\' && at_ + 1 < markup_.size() && isOneOf(markup_[at_ + 1], "\\{}$")) {
                ++at_;
            }
            text += markup_[at_++];
        }
        return text;
    }

    std::string literalArgument() {
        skipToItem();
        const std::size_t start = at_;
        if (!take('{')) {
            fail(start, "expected {");
        }
        std::string text = literalUntil("}");
        close("}", start);
        return text;
    }

    Formula row() {
        Formula result;
        while (skipToItem()) {
            Formula item = isOneOf(peek(), "^_") ? Formula{} : atom();
            if (skipToItem() && isOneOf(peek(), "^_")) {
                item = withScripts(std::move(item));
            }
            if (!item.empty()) {
                result.parts.push_back(std::move(item));
            }
        }
        return result;
    }

    Formula withScripts(Formula base) {
        Formula result = holding({Scripts}, std::move(base));
        result.parts.resize(3);
        while (skipToItem() && isOneOf(peek(), "^_")) {
            Formula& script = result.parts[peek() == '_' ? 1 : 2];
            if (!script.empty()) {
                fail(at_, std::string("a second ") + peek());
            }
            ++at_;
            script = argument();
        }
        return result;
    }

    /// As in TeX, an argument without braces is one character or one command.
    Formula argument() {
        if (!skipToItem() || isOneOf(peek(), "^_")) {
            fail(at_, "missing argument");
        }
        return isDigit(peek()) ? Formula{Text, takeCharacter()} : atom();
    }

    Formula atom() {
        if (++depth_ > deepestNesting) {
            fail(at_, "more than " + std::to_string(deepestNesting) + " levels of nesting");
        }
        Formula result = nestedAtom();
        --depth_;
        return result;
    }

    Formula nestedAtom() {
        const std::size_t start = at_;
        if (take('{')) {
            Formula group = row();
            close("}", start);
            return group;
        }
        if (take('(') || take('[')) {
            Formula fence = holding({Fence, std::string(1, markup_[start])}, row());
            fence.closing = close(")]", start);
            return fence;
        }
        if (take('\\')) {
            return command(start);
        }
        if (isDigit(peek())) {
            return {Text, takeWhile([](char c) { return isDigit(c) || c == '.'; })};
        }
        if (take('-')) {
            return {Operator, "−"};
        }
        if (take('\'')) {
            return {Text, "′"};
        }
        const std::string character = takeCharacter();
        const std::span<const FormulaSign> signs = formulaSigns();
        const auto sign = std::ranges::find(signs, character, &FormulaSign::text);
        const Kind unlisted = isLetter(character[0]) ? Variable : Text;
        return {sign == signs.end() ? unlisted : sign->kind, character};
    }

    Formula command(std::size_t start) {
        if (atEnd()) {
            fail(start, "a \\ without a command");
        }
        const std::string name = isLetter(peek()) ? takeWhile(isLetter) : takeCharacter();
        const std::span<const FormulaSign> signs = formulaSigns();
        if (const auto sign = std::ranges::find(signs, name, &FormulaSign::name); sign != signs.end()) {
            return {sign->kind, std::string(sign->text)};
        }
        for (const auto& [command, accent] : accents) {
            if (name == command) {
                return holding({Accent, std::string(accent)}, argument());
            }
        }
        if (std::ranges::count(alphabets, name) > 0) {
            Formula letters = argument();
            setAlphabet(letters, name);
            return letters;
        }
        return structure(name, start);
    }

    Formula matrix(std::size_t start) {
        const std::string name = literalArgument();
        const std::span kinds(matrices);
        const auto kind = std::ranges::find_if(kinds, [&](const auto& each) { return each[0] == name; });
        if (kind == kinds.end()) {
            fail(start, "expected pmatrix, bmatrix, vmatrix or matrix after \\begin");
        }
        const bool wasInMatrix = std::exchange(inMatrix_, true);
        Formula cells{Matrix};
        do {
            Formula& line = cells.parts.emplace_back();
            do {
                line.parts.push_back(row());
            } while (take('&'));
        } while (take("\\\\") && (skipToItem() || peek() == '&'));
        inMatrix_ = wasInMatrix;
        if (!take("\\end") || literalArgument() != name) {
            fail(start, "no \\end{" + name + "} for the \\begin");
        }
        return name == "matrix"
                   ? cells
                   : holding({Fence, std::string((*kind)[1]), {}, std::string((*kind)[2])}, std::move(cells));
    }

    Formula structure(const std::string& name, std::size_t start) {
        if (name == "begin") {
            return matrix(start);
        }
        if (name == "langle") {
            Formula fence = holding({Fence, "⟨", {}, "⟩"}, row());
            if (!take("\\rangle")) {
                fail(start, "no \\rangle for the \\langle");
            }
            return fence;
        }
        if (name == "frac" || name == "dfrac" || name == "tfrac") {
            Formula fraction = holding({Fraction}, argument());
            return holding(std::move(fraction), argument());
        }
        if (name == "sqrt") {
            return holding({Root}, argument());
        }
        if (name == "norm" || name == "abs") {
            const std::string bar = name == "norm" ? "‖" : "|";
            return holding({Fence, bar, {}, bar}, argument());
        }
        if (name == "text" || name == "operatorname") {
            return {name == "text" ? Text : Function, literalArgument()};
        }
        if (name == "shape") {
            const std::string shape = literalArgument();
            return {Colored, shape, {{Text, shape}}};
        }
        if (name == "color") {
            Formula colored{Colored, literalArgument()};
            return holding(std::move(colored), argument());
        }
        if (name == "left" || name == "right") { // Brackets grow without them.
            return {};
        }
        std::vector<std::string_view> known(structures.begin(), structures.end());
        known.insert(known.end(), alphabets.begin(), alphabets.end());
        std::ranges::transform(accents, std::back_inserter(known),
                               [](const auto& accent) { return accent[0]; });
        for (const FormulaSign& sign : formulaSigns()) {
            if (sign.name.size() > 1) {
                known.push_back(sign.name);
            }
        }
        fail(start, "unknown command \\" + excerpt(name) + didYouMean(name, known));
    }

    std::string_view markup_;
    std::size_t at_ = 0;
    int depth_ = 0;
    bool inMatrix_ = false;
};

} // namespace

Formula parseFormula(std::string_view markup) {
    return Parser(markup).formula();
}

Formula parseProse(std::string_view markup) {
    return Parser(markup).prose();
}

} // namespace graze::viewer
