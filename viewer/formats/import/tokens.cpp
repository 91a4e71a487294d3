#include "formats/import/tokens.hpp"

#include "formats/import/lexemes.hpp"
#include "formats/import/numeral.hpp"
#include "formats/import/vocabulary.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using enum Token::Kind;

[[noreturn]] void failForSize(const Source& source, std::string_view piece) {
    source.fail(
        piece,
        fmt::format("the text is larger than the limit of {} MiB; a scene or an OBJ file may be larger",
                    maxPrintedBytes >> 20));
}

class Lexer {
public:
    explicit Lexer(const Source& source) : source_(source), rest_(source.text) {}

    Tokens run() {
        while (!rest_.empty()) {
            if (!skipRemark() && !readNumber() && !readTimeStep() && !readWord()) {
                readMark();
            }
        }
        return std::move(tokens_);
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void emit(Token::Kind kind, std::string_view text) {
        if (tokens_.size() == maxImportTokens) {
            source_.fail(rest_, fmt::format("there are more numbers, names and brackets than the limit of {}",
                                            maxImportTokens));
        }
        numbers_ += kind == Number ? 1 : 0;
        if (numbers_ > maxImportNumbers) {
            source_.fail(rest_,
                         fmt::format("there are more numbers than the limit of {}; an OBJ file may have more",
                                     maxImportNumbers));
        }
        if (kind == Number && text.size() > maxNumeralBytes) {
            source_.fail(
                text, fmt::format("this number is longer than the limit of {} characters", maxNumeralBytes));
        }
        // A name is copied for each value that it stands for, and its meaning is in its end.
        constexpr std::size_t longestName = 400;
        while (kind == Word && text.size() > longestName) {
            takeCodePoint(text);
        }
        if (kind == Open) {
            opened_.push_back(tokens_.size());
        } else if (kind == Close && !opened_.empty()) {
            lastOpened_ = opened_.back();
            opened_.pop_back();
        }
        tokens_.push_back({kind, text});
    }

    bool follows(Token::Kind kind) const {
        return tokens_.empty() ? kind == LineEnd : tokens_.back().kind == kind;
    }

    char nextAfter(std::size_t length) const {
        const std::size_t next = rest_.find_first_not_of(" \t", length);
        return next == std::string_view::npos ? '\n' : rest_[next];
    }

    /// Drops an index or a value's number together with its "=".
    void skipLabel(std::size_t length) {
        const bool assigned = nextAfter(length) == '=' || nextAfter(length) == ':';
        take(assigned ? rest_.find_first_of("=:", length) + 1 : length);
    }

    bool skipRemark() {
        if (const std::size_t length = spreadsheetErrorLength(rest_) + ellipsisLength(rest_); length > 0) {
            emit(Word, take(length));
        } else if (rest_.starts_with("//") ||
                   (rest_[0] == '#' && (follows(LineEnd) || !isDigit(nextAfter(1))))) {
            take(rest_.find_first_of("\r\n"));
        } else if (rest_.starts_with("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            take(end == std::string_view::npos ? std::string_view::npos : end + 2);
        } else if (rest_.starts_with("\x1B[")) { // A terminal's colours.
            take(rest_.find_first_not_of("0123456789;", 2));
            take(1);
        } else if (rest_.starts_with("of length ")) { // gdb's "std::vector of length 3, capacity 4 =".
            take(rest_.find_first_of("=\n"));
        } else if (rest_[0] == '$' || rest_[0] == '#' || rest_[0] == '@') {
            skipLabel(1 + wordLength(rest_.substr(1)));
        } else if (follows(LineEnd) && (rest_.starts_with("(gdb)") || rest_.starts_with("(lldb)"))) {
            readPrompt();
        } else {
            return false;
        }
        return true;
    }

    /// What was asked for at a debugger's prompt names the value on the next line.
    void readPrompt() {
        const std::string_view line = trimmed(take(rest_.find_first_of("\r\n")));
        const std::string_view asked = line.substr(line.find_last_of(" *&)") + 1);
        if (!asked.empty() && wordLength(asked) == asked.size()) {
            emit(Word, asked);
            emit(Assign, asked.substr(asked.size()));
        }
    }

    bool readNumber() {
        if (const std::size_t stamp = isDigit(rest_[0]) ? stampLength(rest_) : 0; stamp > 0) {
            emit(Word, take(stamp));
            return true;
        }
        const std::size_t length = numeralLength(rest_);
        const bool clings = (follows(Number) || follows(Word)) && tokens_.back().text.end() == rest_.begin();
        if (length == 0 || (clings && follows(Number))) {
            return false;
        }
        if (follows(LineEnd) && (nextAfter(length) == ':' || nextAfter(length) == '=')) {
            skipLabel(length);
        } else {
            emit(clings ? Word : Number, take(length)); // wall-2 is a name.
        }
        return true;
    }

    /// Elsewhere, a number with a unit of time is a word.
    bool readTimeStep() {
        const std::size_t length = follows(Assign) && tokens_.size() > 1 ? decimalLength(rest_) : 0;
        if (length == 0 || !unitsPerSecond(rest_.substr(length)) ||
            !namesTimeStep(tokens_[tokens_.size() - 2].text)) {
            return false;
        }
        emit(Number, take(length));
        take(wordLength(rest_));
        return true;
    }

    bool readWord() {
        const char c = firstCharacter(rest_).first;
        if (rest_.starts_with("−") || (!isNameLetter(c) && !isDigit(c))) {
            return false;
        }
        const std::size_t digits = decimalLength(rest_); // 2.5x is one word.
        emit(Word, take(digits + wordLength(rest_.substr(digits))));
        return true;
    }

    void readQuoted() {
        const std::size_t end = nearby(rest_).find(rest_[0], 1);
        const std::string_view inside = rest_.substr(1, end == std::string_view::npos ? 0 : end - 1);
        const bool isName = !inside.empty() && isNameLetter(inside[0]) &&
                            inside.find_first_of("([{=:,") == std::string_view::npos &&
                            numeralLength(inside) != inside.size();
        if (isName) {
            emit(Word, inside);
        }
        take(isName ? end + 1 : 1);
    }

    /// A class's constants are no part of the value. The "=" is gone if the name ends in a $.
    bool followsStaticName() const {
        const std::size_t back = follows(Assign) ? 3 : 2;
        return tokens_.size() >= back && tokens_[tokens_.size() - back].text == "static";
    }

    /// The last number, or the last pair of brackets with all that is in it.
    void repeatLast(double count) {
        const std::size_t end = tokens_.size();
        const std::size_t first = follows(Number) ? end - 1 : lastOpened_;
        for (int copies = 1; copies < count; ++copies) {
            for (std::size_t i = first; i < end; ++i) {
                repeatedBytes_ += tokens_[i].text.size();
                if (repeatedBytes_ > maxPrintedBytes) {
                    failForSize(source_, rest_);
                }
                emit(tokens_[i].kind, tokens_[i].text);
            }
        }
    }

    /// gdb's remarks and base classes, or the brackets of a vector.
    void readAngled() {
        const std::string_view angled = rest_.substr(0, angledLength(rest_));
        if (angled.starts_with("<repeats ") && (follows(Number) || follows(Close))) {
            repeatLast(numeralValue(angled.substr(angled.find(' ') + 1), Precision::Float64));
        } else if (angled == "<incomplete type>" && opened_.empty()) {
            source_.fail(rest_, "the debugger does not know this type's members; build that file with "
                                "-femit-class-debug-always for g++, or -fstandalone-debug for clang");
        } else if (angled == "<optimized out>" && !followsStaticName()) {
            source_.fail(rest_, "the debugger could not see this value; build that file with -O0 or -Og");
        } else if (angled.size() < 3 || !isNameLetter(angled[1]) ||
                   (angled.ends_with(")>") && nextAfter(angled.size()) != '=')) {
            emit(Open, take(1));
            ++openAngles_;
            return;
        }
        skipLabel(angled.size());
    }

    /// Whether [...] at the front is an element's index or a log's counter rather than a list.
    bool skipIndex() {
        const std::size_t end = nearby(rest_).find_first_not_of("0123456789., ", 1);
        if (end == std::string_view::npos || rest_[end] != ']') {
            return false;
        }
        const char next = nextAfter(end + 1);
        const bool single = trimmed(rest_.substr(1, end - 1)).find_first_of(", ") == std::string_view::npos;
        const bool labelsMore = std::string_view(",]\r\n").find(next) == std::string_view::npos &&
                                (follows(LineEnd) || follows(Close));
        if (next != '=' && !(single && labelsMore)) {
            return false;
        }
        skipLabel(end + 1);
        return true;
    }

    void readMark() {
        const auto [c, length] = firstCharacter(rest_);
        const auto among = [c = c](std::string_view marks) {
            return marks.find(c) != std::string_view::npos;
        };
        if (rest_.starts_with("->") || rest_.starts_with("=>")) {
            emit(rest_[0] == '=' ? Assign : Semicolon, take(2));
        } else if (among("\r\n")) {
            emit(LineEnd, take(rest_.starts_with("\r\n") ? 2 : 1));
        } else if (among("\"'")) {
            readQuoted();
        } else if (rest_.starts_with("<<")) { // Eigen's comma initializer.
            emit(Assign, take(2));
        } else if (c == '<') {
            readAngled();
        } else if (among("({") || (c == '[' && !skipIndex())) {
            emit(Open, take(length));
        } else if (among(")]}") || (c == '>' && openAngles_ > 0)) {
            openAngles_ -= c == '>' ? 1 : 0;
            emit(Close, take(length));
        } else if (among("=:")) {
            emit(Assign, take(length));
        } else if (among(",;|")) {
            emit(c == ',' ? Comma : Semicolon, take(length));
        } else if (among("+-*/") || rest_.starts_with("−")) {
            emit(Operator, take(among("+-*/") ? 1 : std::string_view("−").size()));
        } else if (c != '[') {
            take(length);
        }
    }

    const Source& source_;
    std::string_view rest_;
    Tokens tokens_;
    std::vector<std::size_t> opened_; ///< The brackets that are not yet closed.
    std::size_t lastOpened_ = 0;      ///< The partner of the last closing bracket.
    std::size_t numbers_ = 0;
    std::size_t repeatedBytes_ = 0;
    int openAngles_ = 0;
};

} // namespace

Tokens tokenize(const Source& source) {
    if (source.text.size() > maxPrintedBytes) {
        failForSize(source, source.text);
    }
    return Lexer(source).run();
}

} // namespace graze::viewer
