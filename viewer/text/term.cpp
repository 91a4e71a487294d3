#include "text/term.hpp"

#include "platform/failure.hpp"
#include "platform/from_chars.hpp"
#include "text/ascii.hpp"
#include "text/blanks.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace graze::viewer {
namespace {

struct Operator {
    std::string_view sign;
    int binding;
};

constexpr std::size_t maxNesting = 500;
constexpr int comparisonBinding = 3;
constexpr int productBinding = 5;
constexpr int powerBinding = 6;
constexpr std::array<Operator, 13> operators{{{"or", 1},
                                              {"and", 2},
                                              {"==", comparisonBinding},
                                              {"!=", comparisonBinding},
                                              {"<=", comparisonBinding},
                                              {">=", comparisonBinding},
                                              {"<", comparisonBinding},
                                              {">", comparisonBinding},
                                              {"+", 4},
                                              {"-", 4},
                                              {"*", productBinding},
                                              {"/", productBinding},
                                              {"^", powerBinding}}};

/// Outside quotes, other spellings of a sign become the parser's own.
std::string withPlainSigns(std::string_view text, Dialect dialect) {
    static constexpr auto spellings = std::to_array<std::array<std::string_view, 2>>({{"−", "-"},
                                                                                      {"–", "-"},
                                                                                      {"×", "*"},
                                                                                      {"·", "*"},
                                                                                      {"π", "pi "},
                                                                                      {"**", "^"},
                                                                                      {"&&", " and "},
                                                                                      {"||", " or "}});
    const auto known = std::span(spellings).first(dialect == Dialect::Field ? spellings.size() : 2);
    std::string plain;
    for (bool quoted = false; !text.empty();) {
        const std::size_t blank = quoted ? 0 : wideBlankLength(text);
        const auto sign = std::ranges::find_if(
            known, [&](const auto& each) { return !quoted && text.starts_with(each[0]); });
        quoted = quoted != (text[0] == '\'');
        plain += sign != known.end() ? (*sign)[1] : (blank > 0 ? " " : text.substr(0, 1));
        text.remove_prefix(sign != known.end() ? (*sign)[0].size() : std::max<std::size_t>(blank, 1));
    }
    return plain;
}

Term applied(Term::Kind kind, std::string_view word, Term operand) {
    Term term{kind, std::string(word)};
    term.operands.push_back(std::move(operand));
    return term;
}

class TermParser {
public:
    TermParser(std::string_view text, Dialect dialect)
        : rest_(trimmed(text)), inField_(dialect == Dialect::Field) {}

    Term whole() {
        Term term = list();
        if (!rest_.empty()) {
            expected("an operator");
        }
        return term;
    }

private:
    [[noreturn]] void expected(std::string_view what) const {
        throw Failure(fmt::format("expected {}, but found {}", what,
                                  rest_.empty() ? "the end" : '"' + excerpt(rest_) + '"'));
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_ = trimmed(rest_.substr(taken.size()));
        return taken;
    }

    std::size_t wordLength() const {
        return static_cast<std::size_t>(std::ranges::find_if_not(rest_, isWordByte) - rest_.begin());
    }

    bool accept(std::string_view token) {
        const bool found =
            rest_.starts_with(token) && (!isWordByte(token[0]) || wordLength() == token.size());
        take(found ? token.size() : 0);
        return found;
    }

    void require(std::string_view token) {
        if (!accept(token)) {
            expected(token);
        }
    }

    /// In a field, commas alone make a vector.
    Term list() {
        Term term = choice();
        if (inField_ && rest_.starts_with(',')) {
            term = applied(Term::Kind::Call, "vector", std::move(term));
            while (accept(",")) {
                term.operands.push_back(choice());
            }
        }
        return term;
    }

    Term choice() {
        Term term = operation(0);
        if (inField_ && accept("?")) {
            ++depth_;
            term = applied(Term::Kind::Call, "if", std::move(term));
            term.operands.push_back(choice());
            require(":");
            term.operands.push_back(choice());
            --depth_;
        }
        return term;
    }

    /// Takes operators that bind at least that tightly.
    Term operation(int least) {
        if (++depth_ > maxNesting) {
            throw Failure(fmt::format("this is nested more than {} deep", maxNesting));
        }
        Term left = signedOperand();
        const auto next = [&] {
            const bool implied = inField_ && axisCalled(rest_.substr(0, wordLength())); // As in 2x.
            return std::ranges::find_if(operators, [&](const Operator& each) {
                return each.binding >= least && (implied ? each.sign == "*" : accept(each.sign));
            });
        };
        for (auto found = next(); found != operators.end(); found = next()) {
            left = applied(Term::Kind::Call, found->sign, std::move(left));
            left.operands.push_back(operation(std::min(found->binding + 1, powerBinding)));
        }
        --depth_;
        return left;
    }

    Term signedOperand() {
        if (accept("-")) {
            return applied(Term::Kind::Call, "negate", operation(powerBinding));
        }
        if (accept("+")) {
            return operation(powerBinding);
        }
        if (accept("not")) {
            return applied(Term::Kind::Call, "not", operation(comparisonBinding));
        }
        Term term = operand();
        while (accept(".")) {
            term = applied(Term::Kind::Member, word(), std::move(term));
        }
        return term;
    }

    std::string_view word() {
        if (wordLength() == 0) {
            expected("a number or a name");
        }
        return take(wordLength());
    }

    Term call(std::string_view function, std::string_view closing) {
        Term term{Term::Kind::Call, std::string(function)};
        do {
            term.operands.push_back(choice());
        } while (accept(",") && !rest_.starts_with(closing));
        require(closing);
        return term;
    }

    Term number() {
        const auto endAfter = [&](std::size_t prefix, std::chars_format format) {
            double ignored = 0;
            const char* end = fromChars(&rest_.front() + prefix, &rest_.back() + 1, ignored, format).ptr;
            return static_cast<std::size_t>(end - &rest_.front());
        };
        const bool hex = rest_.starts_with("0x") || rest_.starts_with("0X");
        std::string_view digits = rest_.substr(0, hex ? endAfter(2, std::chars_format::hex) : 0);
        if (!parseNumber(digits)) { // In 0x = 1, the x is a name.
            digits = rest_.substr(0, endAfter(0, std::chars_format::general));
        }
        const std::string_view after = rest_.substr(digits.size());
        const bool narrow = inField_ && after.starts_with('f');
        const auto value = parseNumber(digits, narrow ? Precision::Float32 : Precision::Float64);
        if (!value || (!inField_ && !after.empty() && (isWordByte(after[0]) || after[0] == '.'))) {
            expected("a number");
        }
        take(digits.size() + (narrow ? 1 : 0));
        return {.word = narrow ? hexText(*value) : std::string(digits), .number = *value};
    }

    Term operand() {
        if (accept("(")) {
            Term inner = list();
            require(")");
            return inner;
        }
        if (accept("[")) {
            return call("vector", "]");
        }
        if (inField_ && accept("{")) {
            return call("vector", "}");
        }
        if (rest_.starts_with('\'')) {
            const std::size_t closing = rest_.find('\'', 1);
            if (closing == std::string_view::npos) {
                expected("text between two ' signs");
            }
            return {Term::Kind::Text, std::string(take(closing + 1).substr(1, closing - 1))};
        }
        if (!rest_.empty() && (isDigit(rest_[0]) || rest_[0] == '.')) {
            return number();
        }
        const std::string_view name = word();
        return accept("(") ? call(name, ")") : Term{Term::Kind::Name, std::string(name)};
    }

    std::string_view rest_;
    bool inField_;
    std::size_t depth_ = 0;
};

} // namespace

bool isWordByte(char c) {
    return isDigit(c) || isLetter(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

Term parseTerm(std::string_view text, Dialect dialect) {
    const bool lesson = dialect == Dialect::Lesson;
    if (const std::size_t most = lesson ? maxTermBytes : 10'000; text.size() > most) {
        throw Failure(fmt::format("an expression may have {} bytes, and this has {}{}", most, text.size(),
                                  lesson ? "; name its parts in values" : ""));
    }
    return TermParser(withPlainSigns(text, dialect), dialect).whole();
}

std::optional<std::size_t> axisCalled(std::string_view name) {
    const std::size_t axis =
        name.size() == 1 ? std::string_view("xyz").find(toLower(name[0])) : std::string::npos;
    return axis == std::string::npos ? std::nullopt : std::optional(axis);
}

} // namespace graze::viewer
