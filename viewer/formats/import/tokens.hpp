// Cuts printed text into numbers, words and brackets. What only looks like a number stays out or becomes
// a word: times, addresses, indices, template arguments, line numbers and comments.
#pragma once

#include "formats/import/conventions.hpp"
#include "formats/scene/object_reader.hpp"

namespace graze::viewer {

struct Token {
    enum class Kind : std::uint8_t { Number, Word, Open, Close, Assign, Operator, Comma, Semicolon, LineEnd };

    Kind kind;
    std::string_view text;
};

using Tokens = std::vector<Token>;

constexpr std::size_t maxPrintedBytes = std::size_t{16} << 20;
constexpr std::size_t maxImportTokens = 4'000'000;
constexpr std::size_t maxImportNumbers = 500'000;
/// A double written out in full has fewer.
constexpr std::size_t maxNumeralBytes = 1100;
constexpr std::size_t maxTableColumns = 1000;

Tokens tokenize(const Source& source);

/// The text from the start of one piece to the end of a later one.
inline std::string_view spanning(std::string_view first, std::string_view last) {
    return {std::to_address(first.begin()), std::to_address(last.end())};
}

/// Whether two pieces of one text are near each other, with no line end between them.
inline bool onOneLine(std::string_view one, std::string_view other) {
    constexpr std::size_t farthest = 2000;
    const std::string_view between = one.data() < other.data() ? spanning(one, other) : spanning(other, one);
    return between.size() < farthest && between.find_first_of("\r\n") == std::string_view::npos;
}

/// Fails at dots that stand for a part of a list, or for a part of a shape.
void refuseHiddenValues(const Source& source, const Tokens& tokens);
/// Fails at a word that stands where a shape's number should.
void refuseBrokenNumbers(const Source& source, const Tokens& tokens);

/// Asks what the commas mean if they may be part of numbers. If they are, gives the text without them.
std::optional<std::string> withoutCommasInNumbers(std::string_view text, const Tokens& tokens,
                                                  Conventions& conventions);

/// Puts the names in a table's header before each number of their column.
Tokens withColumnNames(const Source& source, const Tokens& tokens, Warnings& warnings);

} // namespace graze::viewer
