#include "scene/expression.hpp"

#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "text/ascii.hpp"
#include "text/blanks.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <muParser.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

/// The signs that text copied from a document has, as a keyboard would type them.
std::string withPlainSigns(std::string_view text) {
    constexpr std::size_t longest = 10'000;
    if (text.size() > longest) {
        throw Failure(fmt::format("{} is longer than the limit of {} bytes", excerpt(text), longest));
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signs{
        {{"−", "-"}, {"–", "-"}, {"×", "*"}, {"·", "*"}, {"π", "pi"}, {"**", "^"}}};
    std::string plain;
    while (!text.empty()) {
        const auto sign =
            std::ranges::find_if(signs, [&](const auto& each) { return text.starts_with(each.first); });
        const std::size_t blank = wideBlankLength(text);
        if (sign != signs.end()) {
            plain += sign->second;
            text.remove_prefix(sign->first.size());
        } else {
            plain += blank > 0 ? ' ' : text[0];
            text.remove_prefix(std::max<std::size_t>(blank, 1));
        }
    }
    return std::string(trimmed(plain));
}

/// Lets hex floats stand inside an expression. The signature is muparser's.
int readHexFloat(const char* text, int* position, double* value) {
    const std::string_view rest = text;
    if (!rest.starts_with("0x")) {
        return 0;
    }
    const char* end = std::from_chars(text + 2, text + rest.size(), *value, std::chars_format::hex).ptr;
    const auto number = parseNumber({text, end});
    if (!number) {
        return 0;
    }
    *value = *number;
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
        const bool afterLetter = i > 0 && isLetter(term[i - 1]);
        const bool beforeWord = i + 1 < term.size() && (isLetter(term[i + 1]) || isDigit(term[i + 1]));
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
    sums[static_cast<std::size_t>(term[at] - (isUpper(term[at]) ? 'X' : 'x'))] +=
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

glm::ivec2 parsePictureSize(std::string_view text) {
    constexpr double least = 16;
    constexpr double most = 16384;
    const std::size_t x = text.find_first_of("xX");
    const auto side = [&](std::string_view part) {
        const double value = parseNumber(part).value_or(0);
        if (x == std::string_view::npos || !(value >= least && value <= most) || value != std::floor(value)) {
            throw Failure(
                fmt::format("{} is not a size: write WIDTHxHEIGHT, such as 1280x800, each from {} to {}",
                            excerpt(text), least, most));
        }
        return static_cast<int>(value);
    };
    return {side(text.substr(0, x)), side(text.substr(x + 1))};
}

} // namespace graze::viewer
