#include "tools/lesson/step_values.hpp"

#include "analysis/subjects/built_in.hpp"
#include "scene/field_formulas.hpp"
#include "scene/measure.hpp"
#include "scene/sliding.hpp"
#include "text/text.hpp"
#include "tools/lesson/functions.hpp"

#include <fmt/format.h>

#include <numbers>

namespace graze::viewer {
namespace {

constexpr std::size_t effortOfAShape = 3;
constexpr std::size_t effortOfAQuery = 1000;

bool namesColumn(std::string_view word) {
    return word == "exact" || word == "float32" || word == "float64";
}

/// `solver` is a column of the results, or the name of a textbook algorithm.
Value solve(const std::string& solver, const PairCase& pair) {
    if (!isValid(pair)) {
        return {};
    }
    if (namesColumn(solver)) {
        const auto answers = solver == "exact" ? exactAnswers(pair, Patch::Always)
                                               : plainAnswers(pair, *parsePrecision(solver), Patch::Always);
        return answers ? recordOf(*answers) : Value();
    }
    const SubjectInfo& subject = builtInSubject(solver).info;
    if (!subject.textbook) {
        throw Failure(subject.name + " is not one of the textbook algorithms");
    }
    requireTakes(subject, pair);
    return recordOf(runTextbook(*subject.textbook, pair));
}

} // namespace

StepValues::StepValues(const Lesson& lesson, std::size_t step, const Scene& scene,
                       std::optional<double> answer)
    : lesson_(lesson), steps_(lesson.steps.data(), step + 1), scene_(scene), shapes_(scene),
      named_{{"answer", answer ? Value(*answer) : Value()},
             {"none", Value()},
             {"true", Value(true)},
             {"false", Value(false)},
             {"pi", Value(std::numbers::pi)},
             {"inf", Value(infinity)}},
      effort_(effortOfAShape * scene.shapes.size() + scene.queries.size()) {}

void StepValues::fail(std::string_view place, std::string_view message) const {
    lesson_.source.fail(place, fmt::format("step {}: {}", steps_.size(), message));
}

Value StepValues::evaluate(const Expression& expression) {
    Value result;
    evaluate(expression, [&](const Value& value) { result = value; });
    return result;
}

void StepValues::evaluate(const Expression& expression, const std::function<void(const Value&)>& use) {
    place_ = expression.place;
    try {
        use(valueOf(expression.term, Precision::Float64));
    } catch (const Failure& failure) {
        fail(place_, failure.what());
    }
}

Value StepValues::valueOf(const Term& term, Precision precision) {
    if (++depth_ > maxDepth) {
        throw Failure(fmt::format("this is nested more than {} deep", maxDepth));
    }
    ++effort_;
    Value value;
    switch (term.kind) {
    case Term::Kind::Number:
        value = term.number;
        break;
    case Term::Kind::Text:
        value = term.word;
        break;
    case Term::Kind::Name:
        value = named(term.word);
        break;
    case Term::Kind::Member:
        value = member(valueOf(term.operands[0], precision), term.word);
        break;
    case Term::Kind::Call:
        value = called(term, precision);
        break;
    }
    --depth_;
    return roundedValue(value, precision);
}

Value StepValues::member(const Value& owner, std::string_view name) const {
    const auto* shape = std::get_if<ShapePtr>(&owner);
    const auto t = shape != nullptr && name == parameterKey ? parameterOf(scene_, **shape) : std::nullopt;
    const Value value = t ? *t : memberOf(owner, name);
    return shape != nullptr && !(*shape)->undefined.empty() ? Value() : value;
}

Value StepValues::named(const std::string& name) {
    if (const auto known = named_.find(name); known != named_.end()) {
        if (!known->second) {
            throw Failure(excerpt(name) + " is defined by way of itself");
        }
        return *known->second;
    }
    if (const ShapePtr shape = shapes_.find(name)) {
        return *(named_[name] = shape);
    }
    if (const Slider* slider = scene_.findSlider(name)) {
        return slider->value;
    }
    for (std::size_t i = steps_.size(); i-- > 0; ++effort_) {
        if (const auto found = steps_[i].values.find(name); found != steps_[i].values.end()) {
            std::optional<Value>& slot = named_[name];
            const std::string_view user = std::exchange(place_, found->second.place);
            slot = valueOf(found->second.term, Precision::Float64);
            place_ = user;
            return *slot;
        }
    }
    if (sameWord(name, "true") || sameWord(name, "false")) {
        return sameWord(name, "true");
    }
    if (const auto number = parseNumber(name)) { // NaN and Infinity.
        return *number;
    }
    failForName(name);
}

void StepValues::failForName(std::string_view name) const {
    std::vector<std::string_view> known = shapes_.all();
    for (const Slider& slider : scene_.sliders) {
        known.push_back(slider.name);
    }
    for (const LessonStep& step : steps_) {
        for (const auto& entry : step.values) {
            known.push_back(entry.first);
        }
    }
    throw Failure(
        fmt::format("there is no shape or value called \"{}\"{}", excerpt(name), didYouMean(name, known)));
}

Value StepValues::called(const Term& call, Precision precision) {
    // Both sides of an if are worked out, so that a fault shows whichever way the scene stands.
    std::vector<Value> arguments;
    arguments.reserve(call.operands.size());
    for (const Term& operand : call.operands) {
        arguments.push_back(valueOf(operand, call.word == "f32" ? Precision::Float32 : precision));
    }
    const auto require = [&](std::size_t count) { requireArguments(arguments.size(), count, count); };
    try {
        if (call.word == "f32") {
            require(1);
            return arguments[0];
        }
        if (call.word == "shape") {
            require(1);
            ShapePtr shape = shapes_.find(textIn(arguments[0]));
            if (!shape) {
                failForName(textIn(arguments[0]));
            }
            return shape;
        }
        if (call.word == "textbook") {
            require(3);
            return queried(textIn(arguments[0]), shapeIn(arguments[1]), shapeIn(arguments[2]));
        }
        if (namesColumn(call.word)) {
            require(2);
            return queried(call.word, shapeIn(arguments[0]), shapeIn(arguments[1]));
        }
        return applyFunction(call.word, arguments, precision);
    } catch (const Failure& failure) {
        throw Failure(fmt::format("{}: {}", excerpt(call.word), failure.what()));
    }
}

Value StepValues::queried(const std::string& solver, const Shape& a, const Shape& b) {
    const auto [entry, fresh] = queries_.try_emplace({solver, a.id, b.id});
    if (queries_.size() > maxQueries) {
        throw Failure(fmt::format("a step may ask {} different queries", maxQueries));
    }
    if (fresh) {
        effort_ += effortOfAQuery;
        const Query* query = scene_.findQuery(a.id, b.id);
        const bool defined = a.undefined.empty() && b.undefined.empty();
        entry->second = defined
                            ? solve(solver, pairCase(scene_, a, b, query != nullptr ? query->tolerance : 0))
                            : Value();
    }
    return entry->second;
}

} // namespace graze::viewer
