#include "scene/expression.hpp"

#include "platform/failure.hpp"
#include "text/term.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace graze::viewer {
namespace {

using Operands = const std::vector<double>&;

struct NumberFunction {
    std::string_view name;
    std::size_t operands; ///< 0 for any number of them.
    double (*apply)(Operands);
};

constexpr double truthValue(bool holds) {
    return holds ? 1 : 0;
}

constexpr auto numberFunctions = std::to_array<NumberFunction>({
    {"+", 2, [](Operands x) { return x[0] + x[1]; }},
    {"-", 2, [](Operands x) { return x[0] - x[1]; }},
    {"*", 2, [](Operands x) { return x[0] * x[1]; }},
    {"/", 2, [](Operands x) { return x[0] / x[1]; }},
    {"<", 2, [](Operands x) { return truthValue(x[0] < x[1]); }},
    {"<=", 2, [](Operands x) { return truthValue(x[0] <= x[1]); }},
    {">", 2, [](Operands x) { return truthValue(x[0] > x[1]); }},
    {">=", 2, [](Operands x) { return truthValue(x[0] >= x[1]); }},
    {"==", 2, [](Operands x) { return truthValue(x[0] == x[1]); }},
    {"!=", 2, [](Operands x) { return truthValue(x[0] != x[1]); }},
    {"and", 2, [](Operands x) { return truthValue(x[0] != 0 && x[1] != 0); }},
    {"or", 2, [](Operands x) { return truthValue(x[0] != 0 || x[1] != 0); }},
    {"if", 3, [](Operands x) { return x[0] != 0 ? x[1] : x[2]; }},
    {"^", 2, [](Operands x) { return std::pow(x[0], x[1]); }},
    {"negate", 1, [](Operands x) { return -x[0]; }},
    {"sign", 1, [](Operands x) { return truthValue(x[0] > 0) - truthValue(x[0] < 0); }},
    {"rint", 1, [](Operands x) { return std::floor(x[0] + 0.5); }},
    {"ln", 1, [](Operands x) { return std::log(x[0]); }},
    {"abs", 1, [](Operands x) { return std::abs(x[0]); }},
    {"sqrt", 1, [](Operands x) { return std::sqrt(x[0]); }},
    {"exp", 1, [](Operands x) { return std::exp(x[0]); }},
    {"log", 1, [](Operands x) { return std::log(x[0]); }},
    {"log2", 1, [](Operands x) { return std::log2(x[0]); }},
    {"log10", 1, [](Operands x) { return std::log10(x[0]); }},
    {"sin", 1, [](Operands x) { return std::sin(x[0]); }},
    {"cos", 1, [](Operands x) { return std::cos(x[0]); }},
    {"tan", 1, [](Operands x) { return std::tan(x[0]); }},
    {"asin", 1, [](Operands x) { return std::asin(x[0]); }},
    {"acos", 1, [](Operands x) { return std::acos(x[0]); }},
    {"atan", 1, [](Operands x) { return std::atan(x[0]); }},
    {"sinh", 1, [](Operands x) { return std::sinh(x[0]); }},
    {"cosh", 1, [](Operands x) { return std::cosh(x[0]); }},
    {"tanh", 1, [](Operands x) { return std::tanh(x[0]); }},
    {"asinh", 1, [](Operands x) { return std::asinh(x[0]); }},
    {"acosh", 1, [](Operands x) { return std::acosh(x[0]); }},
    {"atanh", 1, [](Operands x) { return std::atanh(x[0]); }},
    {"atan2", 2, [](Operands x) { return std::atan2(x[0], x[1]); }},
    {"min", 0, [](Operands x) { return std::ranges::min(x); }},
    {"max", 0, [](Operands x) { return std::ranges::max(x); }},
    {"sum", 0, [](Operands x) { return std::accumulate(x.begin(), x.end(), 0.0); }},
    {"avg", 0,
     [](Operands x) { return std::accumulate(x.begin(), x.end(), 0.0) / static_cast<double>(x.size()); }},
});

bool isCallOf(const Term& term, std::string_view function) {
    return term.kind == Term::Kind::Call && term.word == function;
}

double numberCalled(const Term& term, const NamedNumbers& names) {
    const std::string& name = term.word;
    if (isConstant(name) && !parseNumber(name)) {
        return name.ends_with('e') ? std::numbers::e : std::numbers::pi;
    }
    const std::optional<double> value = names ? names(term) : std::nullopt;
    if (!value) {
        throw Failure("there is no number called " + excerpt(name));
    }
    return *value;
}

const NumberFunction& functionCalledBy(const Term& term) {
    const auto found = std::ranges::find(numberFunctions, term.word, &NumberFunction::name);
    if (isCallOf(term, "vector")) {
        throw Failure("it has a comma; write a decimal point");
    }
    if (term.kind != Term::Kind::Call || found == numberFunctions.end()) {
        throw Failure("unexpected " + excerpt(term.word));
    }
    if (found->operands != 0 && found->operands != term.operands.size()) {
        throw Failure(fmt::format("{} takes {}", found->name, counted(found->operands, "argument")));
    }
    return *found;
}

double inDouble(const Term& term, const NamedNumbers& names) {
    if (term.kind == Term::Kind::Member) {
        const std::optional<double> value = names ? names(term) : std::nullopt;
        if (!value) {
            throw Failure("unexpected ." + excerpt(term.word));
        }
        return *value;
    }
    if (term.kind == Term::Kind::Number || term.kind == Term::Kind::Name) {
        return term.kind == Term::Kind::Number ? term.number : numberCalled(term, names);
    }
    const NumberFunction& function = functionCalledBy(term);
    std::vector<double> operands;
    operands.reserve(term.operands.size());
    for (const Term& operand : term.operands) {
        operands.push_back(inDouble(operand, names));
    }
    return function.apply(operands);
}

double storedValueOf(const Term& term, Precision precision, const NamedNumbers& names = {}) {
    const bool negative = isCallOf(term, "negate") && term.operands.size() == 1;
    const Term& size = negative ? term.operands[0] : term;
    const bool bare =
        size.kind == Term::Kind::Number || size.kind == Term::Kind::Name; // nan and inf are names.
    if (const auto plain = bare ? parseNumber(size.word, precision) : std::nullopt) {
        return negative ? -*plain : *plain;
    }
    const double value = inDouble(term, names);
    if (!std::isfinite(value)) {
        throw Failure("it has no finite value");
    }
    return rounded(value, precision);
}

/// Hands the parsed text to `use`, and puts the text into any Failure.
template <class Use>
auto readField(std::string_view text, Use use) {
    if (trimmed(text).empty()) {
        throw Failure("A number is missing");
    }
    try {
        return use(parseTerm(text, Dialect::Field));
    } catch (const Failure& failure) {
        throw Failure(fmt::format("Cannot read {}: {}", excerpt(trimmed(text)), failure.what()));
    }
}

/// The axis that a product is a multiple of, if it is not a constant.
std::optional<std::size_t> axisIn(const Term& term) {
    std::optional<std::size_t> axis = term.kind == Term::Kind::Name ? axisCalled(term.word) : std::nullopt;
    for (const Term& operand : term.operands) {
        if (const auto inner = axisIn(operand)) {
            const bool isNumerator = isCallOf(term, "/") && &operand == term.operands.data();
            if (axis || !(isCallOf(term, "*") || isCallOf(term, "negate") || isNumerator)) {
                throw Failure("each term must be a number, or a number times x, y or z");
            }
            axis = inner;
        }
    }
    return axis;
}

/// Adds one side of an equation to the sums of x, y, z and the constant.
void addTerms(std::array<double, 4>& sums, const Term& term, double sign, Precision precision) {
    if (isCallOf(term, "+") || isCallOf(term, "-")) {
        addTerms(sums, term.operands[0], sign, precision);
        addTerms(sums, term.operands[1], term.word == "-" ? -sign : sign, precision);
        return;
    }
    const auto axis = axisIn(term);
    // The 0.1 of 0.1x is a plain number, to be rounded once.
    const bool endsInAxis =
        isCallOf(term, "*") && term.operands[1].kind == Term::Kind::Name && axisIn(term.operands[1]);
    const auto one = [](const Term& name) {
        return name.kind == Term::Kind::Name && axisCalled(name.word) ? std::optional(1.0) : std::nullopt;
    };
    sums[axis.value_or(3)] += sign * storedValueOf(endsInAxis ? term.operands[0] : term, precision, one);
}

} // namespace

bool isConstant(std::string_view name) {
    return name == "pi" || name == "_pi" || name == "e" || name == "_e" || parseNumber(name);
}

Term parseExpression(std::string_view text) {
    return readField(text, [](Term term) { return term; });
}

double evaluateTerm(const Term& term, Precision precision, const NamedNumbers& names) {
    return storedValueOf(term, precision, names);
}

double evaluateExpression(std::string_view text, Precision precision) {
    return readField(text, [&](const Term& term) { return storedValueOf(term, precision); });
}

std::vector<std::string> componentsIn(std::string_view text) {
    if (!isCallOf(parseExpression(text), "vector")) {
        return {};
    }
    // The components are parted by the least nested commas.
    std::vector<int> depths;
    int least = std::numeric_limits<int>::max();
    bool quoted = false;
    for (int depth = 0; const char c : text) {
        quoted = quoted != (c == '\'');
        depth -= !quoted && std::string_view(")]}").find(c) != std::string_view::npos ? 1 : 0;
        depths.push_back(depth);
        least = c == ',' && !quoted ? std::min(least, depth) : least;
        depth += !quoted && std::string_view("([{").find(c) != std::string_view::npos ? 1 : 0;
    }
    std::vector<std::string> parts(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != ',' || depths[i] != least) {
            parts.back() += depths[i] >= least ? text.substr(i, 1) : "";
        } else if (least == 0 && text.substr(i + 1, 1) != " ") { // It may be a decimal comma.
            return {};
        } else {
            parts.emplace_back();
        }
    }
    std::erase_if(parts, [](const std::string& part) { return trimmed(part).empty(); });
    return parts;
}

Vec evaluateVector(std::string_view text, Precision precision, int dimension) {
    return readField(text, [&](const Term& term) {
        const auto count = static_cast<int>(term.operands.size());
        if (!isCallOf(term, "vector") || (count != 3 && count != dimension)) {
            throw Failure(fmt::format("expected {} numbers with commas between them", dimension));
        }
        Vec vector(0);
        for (int i = 0; i < count; ++i) {
            vector[i] = storedValueOf(term.operands[static_cast<std::size_t>(i)], precision);
        }
        return vector;
    });
}

Plane<double> parseEquation(std::string_view text, Precision precision, int dimension) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals != text.rfind('=')) {
        throw Failure(fmt::format("An equation has one =, as in {}",
                                  dimension == 2 ? "3x + 4y = 5" : "2x + y - 2z = 3"));
    }
    std::array<double, 4> sums{};
    readField(text.substr(0, equals), [&](const Term& side) { addTerms(sums, side, 1, precision); });
    readField(text.substr(equals + 1), [&](const Term& side) { addTerms(sums, side, -1, precision); });
    const Geometry plane = rounded(Plane<double>{{sums[0], sums[1], sums[2]}, sums[3]}, precision);
    if (dimension == 2 && sums[2] != 0) {
        throw Failure("A 2D scene has no z");
    }
    if (const auto flaw = flawOf(plane)) {
        throw Failure("This is no plane: its " + flaw->cause);
    }
    return std::get<Plane<double>>(plane.shape);
}

std::string equationText(const Plane<double>& plane, Precision precision, std::optional<int> digits) {
    const auto written = [&](double x) {
        return digits ? briefText(x, *digits) : shortestText(x, precision);
    };
    std::string text;
    for (int i = 0; i < 3; ++i) {
        if (const double factor = plane.normal[i]; factor != 0) {
            text += text.empty() ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ");
            text += std::abs(factor) == 1 ? "" : written(std::abs(factor));
            text += "xyz"[i];
        }
    }
    return fmt::format("{} {} {}", text.empty() ? "0" : text, digits ? "≈" : "=", written(0.0 - plane.w));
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
