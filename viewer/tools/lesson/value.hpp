// What a lesson's expression can be worth.
#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

struct ValueRecord;

/// The empty alternative is "none": the t of a miss, say. Arithmetic on it gives none again.
using Value = std::variant<std::monostate, bool, double, Vec, std::string, ShapePtr,
                           std::shared_ptr<const ValueRecord>>;

struct ValueRecord {
    std::vector<std::pair<std::string_view, Value>> members;
};

inline bool isNone(const Value& value) {
    const auto* shape = std::get_if<ShapePtr>(&value); // An undefined point stands for no position.
    return shape != nullptr ? *shape && !(*shape)->undefined.empty()
                            : std::holds_alternative<std::monostate>(value);
}

/// "a number", "a vector".
std::string_view kindPhrase(const Value& value);

/// These throw a Failure for a value of another kind. A point counts as its position, and none as false.
double numberIn(const Value& value);
Vec vectorIn(const Value& value);
bool truthIn(const Value& value);
const std::string& textIn(const Value& value);
const Shape& shapeIn(const Value& value);

/// A shape's field, a vector's component or a query's answer. Throws a Failure that lists those there are.
Value memberOf(const Value& value, std::string_view name);

Value recordOf(const Evaluation<double>& answers);
Value recordOf(const Claim& claim);

} // namespace graze::viewer
