// Numbers that a text hides or garbles. Skipping them as other words are skipped would give another shape.
#include "formats/import/lexemes.hpp"
#include "formats/import/numeral.hpp"
#include "formats/import/tokens.hpp"
#include "formats/import/vocabulary.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <vector>

namespace graze::viewer {
namespace {

using enum Token::Kind;

/// The tokens around one, with line ends beyond the text.
struct Around {
    const Tokens& tokens;
    std::size_t index;

    Token operator[](std::ptrdiff_t offset) const {
        const std::size_t at = index + static_cast<std::size_t>(offset);
        return at < tokens.size() ? tokens[at] : Token{LineEnd, ""};
    }
    bool isLabelled() const { return (*this)[-1].kind == Assign || (*this)[-1].kind == Word; }
    /// The name before its "=".
    std::string_view name() const {
        return (*this)[-1].kind == Assign && (*this)[-2].kind == Word ? (*this)[-2].text : "";
    }
    bool hasNumberAt(std::ptrdiff_t side) const {
        return (*this)[side].kind == Number ||
               ((*this)[side].kind == Comma && (*this)[2 * side].kind == Number);
    }
};

bool namesPart(std::string_view name, std::size_t count) {
    return meaningOf(name, count) > Meaning::Storage;
}

/// 0.75px, but not an address or a time.
bool isMisspeltNumber(std::string_view word) {
    const std::size_t digits = decimalLength(word);
    return digits > 0 && digits < word.size() && isNameLetter(word[digits]) && !word.starts_with("0x") &&
           !unitsPerSecond(word.substr(digits));
}

/// The .25 of Box0.25 0.25 0.25, or the -1 of center-1 2 3.
bool runsIntoName(Around word) {
    const std::string_view text = word[0].text;
    return word[-1].kind == Word && word[-1].text.end() == text.begin() &&
           numeralLength(text) == text.size() && word.hasNumberAt(1) &&
           (text[0] == '.' || namesPart(word[-1].text, 3));
}

bool standsForNumber(Around word) {
    const std::string_view name = word.name();
    if (isMisspeltNumber(word[0].text)) {
        const bool inList = word.hasNumberAt(-1) && word[word[-1].kind == Comma ? -3 : -2].kind != Assign;
        return inList || namesPart(name, 1) || namesPart(name, 3) || componentOf(name).axis >= 0;
    }
    const bool endsValue = word[1].kind != Assign && word[1].kind != Open && word[1].kind != Number;
    const Meaning meaning = name.size() > 1 && endsValue ? meaningOf(name, 1) : Meaning::Unknown;
    const bool endsPair = word[-1].kind == Comma && word[-2].kind == Number && word[-3].kind == Comma &&
                          word[-4].kind == Number && word[-5].kind == Open && word[1].kind == Close &&
                          word[0].text.end() == word[1].text.begin(); // (1, 2, z), but not (1, 2, "label").
    return endsPair || ((meaning == Meaning::Radius || meaning == Meaning::Height) &&
                        !hasWord(word[0].text, {"null", "none", "nil", "undefined", "true", "false"}));
}

} // namespace

void refuseHiddenValues(const Source& source, const Tokens& tokens) {
    std::vector<std::size_t> opened;
    bool afterElement = false; // The last value had no name, so it was one of a list.
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Around here{tokens, i};
        const Token& token = tokens[i];
        if (token.kind == Word && ellipsisLength(token.text) > 0) {
            const bool amongValues = !opened.empty() || here[-1].kind == LineEnd || here[-1].kind == Number;
            const bool isWhole = here[-1].kind == Open && namesPart(Around{tokens, i - 1}.name(), 3);
            if (isWhole || (afterElement && amongValues)) {
                source.fail(token.text,
                            "these dots stand for numbers that were not printed; print them all, as "
                            "with x.tolist() in numpy or `set print elements 0` in gdb");
            }
        }
        if (token.kind == Open) {
            opened.push_back(i);
        }
        if (token.kind == Close && !opened.empty()) {
            const Around bracket{tokens, opened.back()};
            opened.pop_back();
            afterElement = bracket[-1].kind != Assign && bracket[-2].kind != Assign;
        } else if (token.kind != Comma && token.kind != LineEnd) {
            afterElement = token.kind == Number && !here.isLabelled();
        }
    }
}

void refuseBrokenNumbers(const Source& source, const Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view word = tokens[i].text;
        if (tokens[i].kind != Word) {
            continue;
        }
        if (runsIntoName({tokens, i})) {
            source.fail(tokens[i - 1].text,
                        fmt::format("in {} a name runs into a number; put a space between them",
                                    excerpt(spanning(tokens[i - 1].text, word))));
        }
        if (standsForNumber({tokens, i})) {
            source.fail(word, fmt::format("{} is not a number; put its value in its place", excerpt(word)));
        }
    }
}

} // namespace graze::viewer
