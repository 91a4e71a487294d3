#include "text/term.hpp"

#include "platform/failure.hpp"
#include "text/ascii.hpp"
#include "text/blanks.hpp"
#include "text/number.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graze::viewer {
namespace {

struct Operator {
    std::string_view sign;
    int binding;
};

constexpr int comparisonBinding = 3;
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
                                              {"*", 5},
                                              {"/", 5},
                                              {"^", powerBinding}}};

/// Letters of any script count.
bool isWordByte(char c) {
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) >= 0x80;
}

/// Outside quotes, the signs of typeset text become those of a keyboard.
std::string asTyped(std::string_view text) {
    std::string typed;
    for (bool quoted = false; !text.empty();) {
        const std::size_t blank = quoted ? 0 : wideBlankLength(text);
        const bool minus = !quoted && (text.starts_with("−") || text.starts_with("–"));
        quoted = quoted != (text[0] == '\'');
        if (blank > 0 || minus) {
            typed += minus ? '-' : ' ';
            takeCodePoint(text);
        } else {
            typed += text[0];
            text.remove_prefix(1);
        }
    }
    return typed;
}

Term applied(Term::Kind kind, std::string_view word, Term operand) {
    Term term{kind, std::string(word)};
    term.operands.push_back(std::move(operand));
    return term;
}

class TermParser {
public:
    explicit TermParser(std::string_view text) : rest_(trimmed(text)) {}

    Term whole() {
        Term term = operation(0);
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

    /// Takes operators that bind at least that tightly.
    Term operation(int least) {
        Term left = signedOperand();
        const auto next = [&] {
            return std::ranges::find_if(
                operators, [&](const Operator& each) { return each.binding >= least && accept(each.sign); });
        };
        for (auto found = next(); found != operators.end(); found = next()) {
            left = applied(Term::Kind::Call, found->sign, std::move(left));
            left.operands.push_back(operation(std::min(found->binding + 1, powerBinding)));
        }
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
            term.operands.push_back(operation(0));
        } while (accept(",") && !rest_.starts_with(closing));
        require(closing);
        return term;
    }

    Term number() {
        std::size_t end = 1;
        while (end < rest_.size() &&
               (isWordByte(rest_[end]) || rest_[end] == '.' ||
                ((rest_[end] == '-' || rest_[end] == '+') &&
                 std::string_view("eEpP").find(rest_[end - 1]) != std::string_view::npos))) {
            ++end;
        }
        const auto value = parseNumber(rest_.substr(0, end));
        if (!value) {
            expected("a number");
        }
        take(end);
        return {.number = *value};
    }

    Term operand() {
        if (accept("(")) {
            Term inner = operation(0);
            require(")");
            return inner;
        }
        if (accept("[")) {
            return call("vector", "]");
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
};

} // namespace

Term parseTerm(std::string_view text) {
    if (text.size() > maxTermBytes) { // This bounds the parser's depth too.
        throw Failure(
            fmt::format("an expression may have {} bytes, and this has {}; name its parts in values",
                        maxTermBytes, text.size()));
    }
    return TermParser(asTyped(text)).whole();
}

} // namespace graze::viewer
