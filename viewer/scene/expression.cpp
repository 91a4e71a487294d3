#include "scene/expression.hpp"

#include "platform/failure.hpp"
#include "scene/ascii.hpp"
#include "scene/measure.hpp"
#include "scene/text.hpp"

#include <fmt/core.h>
#include <muParser.h>

#include <cctype>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace graze::viewer {
namespace {

/// The signs that text copied from a document has, as a keyboard would type them.
std::string withPlainSigns(std::string_view text) {
    std::string plain(trimmed(text));
    for (const auto& [from, to] : {std::pair<std::string_view, std::string_view>{"−", "-"},
                                   {"×", "*"},
                                   {"·", "*"},
                                   {"π", "pi"},
                                   {"**", "^"}}) {
        for (std::size_t at = 0; (at = plain.find(from, at)) != std::string::npos;) {
            plain.replace(at, from.size(), to);
        }
    }
    return plain;
}

/// Lets hex floats stand inside an expression. The signature is muparser's.
int readHexFloat(const char* text, int* position, double* value) {
    if (!std::string_view(text).starts_with("0x")) {
        return 0;
    }
    char* end = nullptr;
    *value = std::strtod(text, &end);
    *position += static_cast<int>(end - text);
    return 1;
}

/// Splits before each sign or comma outside brackets for which `splitsAt` holds.
template <class Predicate>
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, Predicate splitsAt) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        depth += static_cast<int>(text[i] == '(') - static_cast<int>(text[i] == ')');
        if (depth == 0 && splitsAt(text.substr(start, i - start), text[i])) {
            parts.push_back(text.substr(start, i - start));
            start = i;
        }
    }
    parts.push_back(text.substr(start));
    return parts;
}

/// A sign starts a term, unless it belongs to an exponent or follows an operator.
bool startsTerm(std::string_view before, char c) {
    before = trimmed(before);
    if ((c != '+' && c != '-') || before.empty() ||
        std::string_view("*/^+-").find(before.back()) != std::string_view::npos) {
        return false;
    }
    const bool afterNumber =
        before.size() >= 2 && (isDigit(before[before.size() - 2]) || before[before.size() - 2] == '.');
    return !(afterNumber && (before.back() == 'e' || before.back() == 'E'));
}

/// Where x, y or z stands in a term, as a letter of its own: not the x of exp or of 0x1p3.
std::size_t findVariable(std::string_view term) {
    for (std::size_t i = 0; i < term.size(); ++i) {
        const bool afterLetter = i > 0 && std::isalpha(static_cast<unsigned char>(term[i - 1])) != 0;
        const bool beforeWord =
            i + 1 < term.size() && std::isalnum(static_cast<unsigned char>(term[i + 1])) != 0;
        if (std::string_view("xyzXYZ").find(term[i]) != std::string_view::npos && !afterLetter &&
            !beforeWord) {
            return i;
        }
    }
    return std::string_view::npos;
}

/// Adds a term to the sums of x, y, z and the constant.
void addTerm(std::array<double, 4>& sums, std::string_view term, double sign, Precision precision) {
    term = trimmed(term);
    if (term.starts_with('+') || term.starts_with('-')) {
        sign *= term[0] == '-' ? -1 : 1;
        term = trimmed(term.substr(1));
    }
    const std::size_t at = findVariable(term);
    if (at == std::string_view::npos) {
        sums[3] += sign * evaluateExpression(term, precision);
        return;
    }
    std::string_view factor = trimmed(term.substr(0, at));
    const std::string_view after = trimmed(term.substr(at + 1));
    const bool scalesOnly = after.empty() || after[0] == '*' || after[0] == '/';
    if (!scalesOnly || factor.ends_with('/') || factor.ends_with('^') ||
        findVariable(after) != std::string_view::npos) {
        throw Failure(fmt::format("{} is not a number times x, y or z", excerpt(term)));
    }
    factor.remove_suffix(factor.ends_with('*') ? 1 : 0);
    const std::string coefficient = std::string(factor.empty() ? "1" : factor) + std::string(after);
    sums[static_cast<std::size_t>(std::tolower(term[at]) - 'x')] +=
        sign * evaluateExpression(coefficient, precision);
}

} // namespace

double evaluateExpression(std::string_view text, Precision precision) {
    const std::string plain = withPlainSigns(text);
    if (plain.empty()) {
        throw Failure("A number is missing");
    }
    const bool floatSuffix = plain.ends_with('f') && !parseNumber(plain);
    if (const auto number = floatSuffix ? parseNumber(plain.substr(0, plain.size() - 1), Precision::Float32)
                                        : parseNumber(plain, precision)) {
        return *number;
    }
    try {
        mu::Parser parser;
        parser.EnableOptimizer(false); // It reorders sums, which changes their last bits.
        parser.DefineConst("pi", std::numbers::pi);
        parser.DefineConst("e", std::numbers::e);
        parser.AddValIdent(readHexFloat);
        parser.SetExpr(plain);
        const double value = parser.Eval();
        if (parser.GetNumResults() != 1) {
            throw Failure(fmt::format("{} has a comma; write a decimal point", excerpt(text)));
        }
        if (!std::isfinite(value)) {
            throw Failure(fmt::format("{} has no finite value", excerpt(text)));
        }
        return rounded(value, precision);
    } catch (const mu::ParserError& error) {
        const std::string token(trimmed(decodeText(error.GetToken())));
        throw Failure(fmt::format("Cannot read {}: {}", excerpt(text),
                                  token.empty() ? "it is not complete" : "unexpected " + excerpt(token)));
    }
}

Vec evaluateVector(std::string_view text, Precision precision, int dimension) {
    text = trimmed(text);
    const auto atComma = [](std::string_view /*before*/, char c) { return c == ','; };
    auto parts = splitOutsideBrackets(text, atComma);
    if (text.starts_with('[') || text.starts_with('{') || (parts.size() == 1 && text.starts_with('('))) {
        parts = splitOutsideBrackets(text.substr(1, std::max<std::size_t>(text.size(), 2) - 2), atComma);
    }
    if (parts.size() != 3 && !(parts.size() == 2 && dimension == 2)) {
        throw Failure(fmt::format("Expected {} numbers with commas between them", dimension));
    }
    Vec vector(0);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        vector[static_cast<int>(i)] = evaluateExpression(parts[i].substr(i == 0 ? 0 : 1), precision);
    }
    return vector;
}

Plane<double> parseEquation(std::string_view text, Precision precision, int dimension) {
    const std::string plain = withPlainSigns(text);
    const std::size_t equals = plain.find('=');
    if (equals == std::string::npos || equals != plain.rfind('=')) {
        throw Failure(fmt::format("An equation has one =, as in {}",
                                  dimension == 2 ? "3x + 4y = 5" : "2x + y - 2z = 3"));
    }
    std::array<double, 4> sums{};
    const std::string_view whole = plain;
    for (const auto& [side, sign] :
         {std::pair{whole.substr(0, equals), 1.0}, {whole.substr(equals + 1), -1.0}}) {
        for (const std::string_view term : splitOutsideBrackets(side, startsTerm)) {
            addTerm(sums, term, sign, precision);
        }
    }
    const Geometry plane = rounded(Plane<double>{{sums[0], sums[1], sums[2]}, sums[3]}, precision);
    if (dimension == 2 && sums[2] != 0) {
        throw Failure("A 2D scene has no z");
    }
    if (const auto flaw = flawOf(plane)) {
        throw Failure("This is no plane: its " + flaw->cause);
    }
    return std::get<Plane<double>>(plane);
}

std::string equationText(const Plane<double>& plane, Precision precision) {
    std::string text;
    for (int i = 0; i < 3; ++i) {
        if (const double factor = plane.normal[i]; factor != 0) {
            text += text.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
            text += std::abs(factor) == 1 ? "" : shortestText(std::abs(factor), precision);
            text += "xyz"[i];
        }
    }
    return fmt::format("{} = {}", text.empty() ? "0" : text, shortestText(0.0 - plane.w, precision));
}

} // namespace graze::viewer
