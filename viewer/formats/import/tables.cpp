// What spreadsheets and locales do to rows of numbers: commas inside them, and headers above them.
#include "formats/import/numeral.hpp"
#include "formats/import/tokens.hpp"
#include "formats/import/vocabulary.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using enum Token::Kind;

/// Numbers with nothing but a comma between them.
struct Chain {
    std::string_view text;
    bool fillsBrackets = false;
    bool fillsLine = false;
    bool endsList = false; ///< It follows a comma with no space, as in name,1,5.
};

std::vector<Chain> chainsOf(const Tokens& tokens) {
    const auto kindAt = [&](std::size_t i) { return i < tokens.size() ? tokens[i].kind : LineEnd; };
    const auto touch = [&](std::size_t i) { return tokens[i].text.end() == tokens[i + 1].text.begin(); };
    std::vector<Chain> chains;
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        std::size_t last = first;
        while (kindAt(last) == Number && kindAt(last + 1) == Comma && kindAt(last + 2) == Number &&
               touch(last) && touch(last + 1)) {
            last += 2;
        }
        if (last > first) {
            const Token::Kind before = first > 0 ? kindAt(first - 1) : LineEnd;
            chains.push_back(
                {spanning(tokens[first].text, tokens[last].text), before == Open && kindAt(last + 1) == Close,
                 before == LineEnd && kindAt(last + 1) == LineEnd, before == Comma && touch(first - 1)});
            first = last;
        }
    }
    return chains;
}

/// Whether the digits come in threes between the marks: 12,345,678.
bool isGrouped(std::string_view whole, char mark) {
    whole.remove_prefix(std::min(whole.find_first_of("0123456789"), whole.size()));
    for (std::size_t fromEnd = 1; fromEnd <= whole.size(); ++fromEnd) {
        const char c = whole[whole.size() - fromEnd];
        if (fromEnd % 4 == 0 ? c != mark : !isDigit(c)) {
            return false;
        }
    }
    return whole.size() > 4 && whole[0] != '0';
}

bool mayHaveDecimalComma(std::string_view chain) {
    const std::size_t comma = chain.find(',');
    const std::string_view whole = chain.substr(0, comma);
    const std::string_view fraction = chain.substr(comma + 1);
    return isDigit(fraction[0]) && fraction.find_first_of(",.") == std::string_view::npos &&
           isDigit(whole.back()) &&
           (whole.find_first_of(".eE") == std::string_view::npos || isGrouped(whole, '.'));
}

bool mayHaveThousands(std::string_view chain) {
    const std::size_t point = chain.find('.');
    return isGrouped(chain.substr(0, point), ',') && chain.find(',', point) == std::string_view::npos;
}

bool isDoubtful(const Chain& chain) {
    return !chain.fillsBrackets && !chain.endsList &&
           (mayHaveDecimalComma(chain.text) || (mayHaveThousands(chain.text) && !chain.fillsLine));
}

using Line = std::span<const Token>;

/// Cut at the commas and semicolons outside brackets, or, if there are none, at the spaces.
std::vector<Line> cellsOf(Line line) {
    std::vector<Line> delimited;
    std::vector<Line> spaced;
    int depth = 0;
    auto start = line.begin();
    for (auto token = line.begin(); token != line.end(); ++token) {
        if (token == line.begin() || (depth == 0 && token[-1].text.end() != token->text.begin())) {
            spaced.emplace_back(token, token);
        }
        spaced.back() = {spaced.back().begin(), token + 1};
        depth += (token->kind == Open ? 1 : 0) - (token->kind == Close ? 1 : 0);
        if (depth == 0 && (token->kind == Comma || token->kind == Semicolon)) {
            delimited.emplace_back(std::exchange(start, token + 1), token);
        }
    }
    if (delimited.empty()) {
        return spaced;
    }
    delimited.emplace_back(start, line.end());
    return delimited;
}

struct Column {
    std::string_view name;
    int axis = -1;
    bool needed = false; ///< It is a part of a shape.
};

/// The columns, if the line is a header with an x and a y. Units after a name are ignored.
std::vector<Column> headerOf(const Source& source, Line line) {
    if (std::ranges::any_of(
            line, [](const Token& token) { return token.kind == Number || token.kind == Assign; })) {
        return {};
    }
    std::vector<Column> columns;
    for (const Line cell : cellsOf(line)) {
        const std::string_view name = cell.empty() ? "" : cell[0].text;
        columns.push_back({name, componentOf(name).axis});
    }
    if (std::ranges::count(columns, 0, &Column::axis) == 0 ||
        std::ranges::count(columns, 1, &Column::axis) == 0) {
        return {};
    }
    if (columns.size() > maxTableColumns) {
        source.fail(line[0].text, fmt::format("there are {} columns, and the limit is {}", columns.size(),
                                              maxTableColumns));
    }
    for (Column& column : columns) {
        column.needed = column.axis >= 0 || meaningOf(column.name, 1) > Meaning::Storage;
    }
    return columns;
}

/// What a spreadsheet adds below its rows.
bool isSummary(Line line) {
    constexpr std::array titles{"total", "totals", "sum", "mean", "average"};
    return !line.empty() && line[0].kind == Word && std::ranges::count(line, Assign, &Token::kind) == 0 &&
           std::ranges::any_of(titles, [&](std::string_view title) { return sameWord(line[0].text, title); });
}

/// False if the line is no row of the table.
bool appendRow(const Source& source, Line line, std::span<const Column> header, Tokens& named) {
    if (std::ranges::count(line, Number, &Token::kind) == 0) { // Units, or a rule under the header.
        return true;
    }
    const std::vector<Line> cells = cellsOf(line);
    const auto isNumber = [](Line cell) { return cell.size() == 1 && cell[0].kind == Number; };
    if (cells.size() < 2 || std::ranges::none_of(cells, isNumber) ||
        std::ranges::count(line, Assign, &Token::kind) > 0) {
        return false;
    }
    const std::size_t unnamed =
        cells.size() == header.size() + 1 && !cells.back().empty() ? 1 : 0; // pandas' index.
    for (std::size_t column = 0; column < header.size(); ++column) {
        const std::string_view name = header[column].name;
        const Line cell = column + unnamed < cells.size() ? cells[column + unnamed] : Line();
        if (isNumber(cell) && !name.empty()) {
            named.insert(named.end(), {{Word, name}, {Assign, cell[0].text.substr(0, 0)}, cell[0]});
        } else if (header[column].needed) {
            const std::string found =
                cell.empty() ? "nothing" : excerpt(spanning(cell.front().text, cell.back().text));
            source.fail(
                (cell.empty() ? line : cell)[0].text,
                fmt::format("column {} needs a plain number, but this row has {}", excerpt(name), found));
        }
    }
    return true;
}

} // namespace

std::optional<std::string> withoutCommasInNumbers(std::string_view text, const Tokens& tokens,
                                                  Conventions& conventions) {
    const std::vector<Chain> chains = chainsOf(tokens);
    const auto doubtful = std::ranges::find_if(chains, isDoubtful);
    // A spreadsheet puts a number that has a comma in quotes, whatever else its commas do.
    const bool quoted = std::ranges::any_of(chains, [&](const Chain& chain) {
        return isDoubtful(chain) && chain.text.begin() != text.begin() && chain.text.begin()[-1] == '"' &&
               chain.text.end() != text.end() && *chain.text.end() == '"';
    });
    const bool provenSeparators = !quoted && std::ranges::any_of(chains, [](const Chain& chain) {
        return !mayHaveDecimalComma(chain.text) && !mayHaveThousands(chain.text);
    });
    if (chains.empty() ||
        (!conventions.answered(Topic::Commas) && (doubtful == chains.end() || provenSeparators))) {
        return std::nullopt;
    }
    const Convention meaning =
        conventions.ask(Topic::Commas, doubtful != chains.end() ? doubtful->text : text);
    if (meaning == Convention::SeparatingCommas) {
        return std::nullopt;
    }
    const bool decimal = meaning == Convention::DecimalCommas;
    std::string plain;
    std::size_t copied = 0;
    for (const Chain& chain : chains) {
        if (decimal ? mayHaveDecimalComma(chain.text) : mayHaveThousands(chain.text)) {
            std::string number(chain.text);
            std::erase(number, decimal ? '.' : ',');
            std::ranges::replace(number, ',', '.');
            const auto start = static_cast<std::size_t>(chain.text.begin() - text.begin());
            plain.append(text.substr(copied, start - copied)).append(number);
            copied = start + chain.text.size();
        }
    }
    return plain.append(text.substr(copied));
}

Tokens withColumnNames(const Source& source, const Tokens& tokens, Warnings& warnings) {
    Tokens named;
    std::vector<Column> header;
    bool warned = false;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::ranges::find(start, tokens.end(), LineEnd, &Token::kind);
        if (auto columns = headerOf(source, {start, end}); !columns.empty()) {
            header = std::move(columns);
        } else if (!header.empty() && isSummary({start, end})) {
            if (!std::exchange(warned, true)) {
                warnings.push_back(fmt::format("{}: rows that sum up the others, such as {}, are left out.",
                                               source.place(start->text), excerpt(start->text)));
            }
        } else if (header.empty() || !appendRow(source, {start, end}, header, named)) {
            named.insert(named.end(), start, end);
        }
        start = end == tokens.end() ? end : end + 1;
        named.insert(named.end(), end, start);
    }
    return named;
}

} // namespace graze::viewer
