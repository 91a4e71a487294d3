#include "tools/lesson/functions.hpp"

#include "platform/failure.hpp"
#include "scene/measure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// A call's arguments, and arithmetic that rounds after each operation as a program in that precision would.
struct Call {
    std::span<const Value> values;
    Precision precision;

    bool isNumber(std::size_t i) const { return std::holds_alternative<double>(values[i]); }
    double number(std::size_t i) const { return numberIn(values[i]); }
    Vec vector(std::size_t i) const { return vectorIn(roundedValue(vectorIn(values[i]), precision)); }

    double round(double x) const { return rounded(x, precision); }
    double dot(const Vec& u, const Vec& v) const {
        return round(round(round(u.x * v.x) + round(u.y * v.y)) + round(u.z * v.z));
    }
    double norm(const Vec& v) const { return round(std::sqrt(dot(v, v))); }
    Vec cross(const Vec& u, const Vec& v) const {
        const auto minor = [&](int i, int j) { return round(u[i] * v[j]) - round(u[j] * v[i]); };
        return {minor(1, 2), minor(2, 0), minor(0, 1)};
    }
};

Value product(const Call& c) {
    if (!c.isNumber(0) && !c.isNumber(1)) {
        throw Failure("one side must be a number; for two vectors, write dot(u, v) or cross(u, v)");
    }
    if (!c.isNumber(0)) {
        return c.vector(0) * c.number(1);
    }
    return c.isNumber(1) ? Value(c.number(0) * c.number(1)) : c.number(0) * c.vector(1);
}

bool equal(const Call& c) {
    const Value& x = c.values[0];
    const Value& y = c.values[1];
    if (x.index() == y.index() || isNone(x) || isNone(y)) {
        return x == y;
    }
    if (std::holds_alternative<Vec>(x) || std::holds_alternative<Vec>(y)) {
        return c.vector(0) == c.vector(1);
    }
    throw Failure(fmt::format("{} cannot be compared with {}", kindPhrase(x), kindPhrase(y)));
}

/// A NaN among them is the result, so that it shows.
Value extreme(const Call& c, double sign) {
    double best = c.number(0);
    for (const Value& value : c.values) {
        const double x = numberIn(value);
        best = std::isnan(x) || sign * x > sign * best ? x : best;
    }
    return best;
}

Value near(const Call& c) {
    return (c.isNumber(0) ? std::abs(c.number(0) - c.number(1)) : lengthOf(c.vector(0) - c.vector(1))) <=
           c.number(2);
}

Value support(const Call& c) {
    const auto* shape = std::get_if<ShapePtr>(c.values.data());
    if (shape == nullptr || isUnbounded(kindOf((*shape)->geometry))) {
        throw Failure("the first argument must be a bounded shape");
    }
    return flawOf(**shape) ? Value() : supportOf((*shape)->geometry, c.vector(1));
}

struct Function {
    std::string_view name;
    std::size_t fewest;
    std::size_t most;
    Value (*apply)(const Call&);
    bool takesNone = false;
};

using C = const Call&;
constexpr std::size_t many = 100;

constexpr std::array functions{
    Function{
        "+", 2, 2,
        [](C c) { return c.isNumber(0) ? Value(c.number(0) + c.number(1)) : c.vector(0) + c.vector(1); }},
    Function{
        "-", 2, 2,
        [](C c) { return c.isNumber(0) ? Value(c.number(0) - c.number(1)) : c.vector(0) - c.vector(1); }},
    Function{"*", 2, 2, product},
    Function{
        "/", 2, 2,
        [](C c) { return c.isNumber(0) ? Value(c.number(0) / c.number(1)) : c.vector(0) / c.number(1); }},
    Function{"^", 2, 2, [](C c) { return Value(std::pow(c.number(0), c.number(1))); }},
    Function{"negate", 1, 1, [](C c) { return c.isNumber(0) ? Value(-c.number(0)) : -c.vector(0); }},
    Function{"<", 2, 2, [](C c) { return Value(c.number(0) < c.number(1)); }},
    Function{"<=", 2, 2, [](C c) { return Value(c.number(0) <= c.number(1)); }},
    Function{">", 2, 2, [](C c) { return Value(c.number(0) > c.number(1)); }},
    Function{">=", 2, 2, [](C c) { return Value(c.number(0) >= c.number(1)); }},
    Function{"==", 2, 2, [](C c) { return Value(equal(c)); }, true},
    Function{"!=", 2, 2, [](C c) { return Value(!equal(c)); }, true},
    Function{"and", 2, 2, [](C c) { return Value(std::ranges::count_if(c.values, truthIn) == 2); }, true},
    Function{"or", 2, 2, [](C c) { return Value(std::ranges::count_if(c.values, truthIn) > 0); }, true},
    Function{"not", 1, 1, [](C c) { return Value(!truthIn(c.values[0])); }},
    Function{"if", 3, 3, [](C c) { return c.values[truthIn(c.values[0]) ? 1 : 2]; }, true},
    Function{
        "vector", 2, 3,
        [](C c) { return Value(Vec(c.number(0), c.number(1), c.values.size() == 3 ? c.number(2) : 0)); }},
    Function{"dot", 2, 2, [](C c) { return Value(c.dot(c.vector(0), c.vector(1))); }},
    Function{"cross", 2, 2, [](C c) { return Value(c.cross(c.vector(0), c.vector(1))); }},
    Function{"perp", 1, 1, [](C c) { return Value(Vec(0 - c.vector(0).y, c.vector(0).x, 0)); }},
    Function{"norm", 1, 1, [](C c) { return Value(c.norm(c.vector(0))); }},
    Function{"norm2", 1, 1, [](C c) { return Value(c.dot(c.vector(0), c.vector(0))); }},
    Function{"unit", 1, 1, [](C c) { return Value(c.vector(0) / c.norm(c.vector(0))); }},
    Function{"sqrt", 1, 1, [](C c) { return Value(std::sqrt(c.number(0))); }},
    Function{"abs", 1, 1, [](C c) { return Value(std::abs(c.number(0))); }},
    Function{"sin", 1, 1, [](C c) { return Value(std::sin(c.number(0))); }},
    Function{"cos", 1, 1, [](C c) { return Value(std::cos(c.number(0))); }},
    Function{"tan", 1, 1, [](C c) { return Value(std::tan(c.number(0))); }},
    Function{"asin", 1, 1, [](C c) { return Value(std::asin(c.number(0))); }},
    Function{"acos", 1, 1, [](C c) { return Value(std::acos(c.number(0))); }},
    Function{"atan", 1, 1, [](C c) { return Value(std::atan(c.number(0))); }},
    Function{"atan2", 2, 2, [](C c) { return Value(std::atan2(c.number(0), c.number(1))); }},
    Function{"degrees", 1, 1, [](C c) { return Value(glm::degrees(c.number(0))); }},
    Function{"round", 1, 1, [](C c) { return Value(std::round(c.number(0))); }},
    Function{"ulp", 1, 1, [](C c) { return Value(ulp(c.number(0), c.precision)); }},
    Function{"min", 2, many, [](C c) { return extreme(c, -1); }},
    Function{"max", 2, many, [](C c) { return extreme(c, 1); }},
    Function{"clamp", 3, 3,
             [](C c) { return Value(std::min(std::max(c.number(0), c.number(1)), c.number(2))); }},
    Function{"near", 3, 3, near},
    Function{"support", 2, 2, support},
};

} // namespace

void requireArguments(std::size_t given, std::size_t fewest, std::size_t most) {
    if (given < fewest || given > most) {
        throw Failure(fmt::format("expected {}{}, but found {}",
                                  fewest == most ? "" : fmt::format("{} to ", fewest),
                                  counted(most, "argument"), given));
    }
}

Value roundedValue(const Value& value, Precision precision) {
    if (const auto* v = std::get_if<Vec>(&value)) {
        return Vec(rounded(v->x, precision), rounded(v->y, precision), rounded(v->z, precision));
    }
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? rounded(*number, precision) : value;
}

Value applyFunction(std::string_view name, std::span<const Value> arguments, Precision precision) {
    const auto found = std::ranges::find(functions, name, &Function::name);
    if (found == functions.end()) {
        std::vector<std::string_view> known{"exact", "float32", "float64", "textbook", "f32", "shape"};
        std::ranges::transform(functions, std::back_inserter(known), &Function::name);
        throw Failure("there is no such function" + didYouMean(name, known));
    }
    requireArguments(arguments.size(), found->fewest, found->most);
    if (!found->takesNone && std::ranges::any_of(arguments, isNone)) {
        return {};
    }
    return roundedValue(found->apply({arguments, precision}), precision);
}

} // namespace graze::viewer
