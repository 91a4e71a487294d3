#include "tools/explain/wording/writer.hpp"

#include "text/ascii.hpp"
#include "text/formula/formula.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr Wide unknown = std::numeric_limits<Wide>::quiet_NaN();

/// An infinite number may be meant, but an infinite coordinate has only left the range of a double.
bool isKnown(const Argument& argument) {
    if (const auto* v = std::get_if<WideVec>(&argument)) {
        return std::isfinite(v->x + v->y + v->z);
    }
    const auto* number = std::get_if<Wide>(&argument);
    return number == nullptr || !std::isnan(*number);
}

int digitsToTellApart(Wide left, Wide right) {
    int digits = 4;
    while (left != right && digits < 17 && briefText(left, digits) == briefText(right, digits) &&
           !std::isnan(left)) {
        ++digits;
    }
    return digits;
}

} // namespace

Writer::Writer(const PairReport& report, const Run& whole, std::size_t position, bool firstIsB)
    : step(whole.steps[position]), run(whole), first(firstIsB ? *report.b : *report.a),
      second(firstIsB ? *report.a : *report.b), firstTint(firstIsB ? Tint::B : Tint::A),
      secondTint(firstIsB ? Tint::A : Tint::B), position_(position), dimension_(report.pair.dimension) {
    define("1", "\\color{" + escapedMarkup(first.name) + "}");
    define("2", "\\color{" + escapedMarkup(second.name) + "}");
    define("first", proseName(first));
    define("second", proseName(second));
    if (step.isDecision()) {
        defineOperands();
    } else if (step.values.size() == 3) {
        define("value", markupOf(WideVec(wide(0), wide(1), wide(2)), false));
    } else if (!step.values.empty()) {
        define("value", numberMarkup(wide()));
    }
}

void Writer::defineOperands() {
    const int digits = digitsToTellApart(wide(0), wide(1));
    define("left", numberMarkup(wide(0), digits));
    define("right", numberMarkup(wide(1), digits));
    define("zero", step.outcome ? "0" : numberMarkup(wide(0)) + "\\ne 0");
    const bool strict = (step.relation == Relation::Less) == step.outcome;
    // Exact numbers can differ by less than the digits that are kept of them.
    const bool hidden = strict && wide(0) == wide(1);
    const std::string below = hidden ? R"(\ \text{is just below}\ )" : (strict ? "<" : "\\le ");
    const std::string above = hidden ? R"(\ \text{is just above}\ )" : (strict ? ">" : "\\ge ");
    const bool unordered = std::isnan(wide(0)) || std::isnan(wide(1));
    define("is", unordered ? R"(\ \text{is not below}\ )" : (step.outcome ? below : above));
    define("flipped", unordered ? R"(\ \text{is not above}\ )" : (step.outcome ? above : below));
}

const RecordedStep* Writer::neighbour(std::ptrdiff_t offset) const {
    const std::size_t position = position_ + static_cast<std::size_t>(offset);
    return position < run.steps.size() ? &run.steps[position] : nullptr;
}

const RecordedStep* Writer::latest(StepKind kind, std::optional<int> index) const {
    for (std::ptrdiff_t offset = 0; neighbour(offset) != nullptr; --offset) {
        const RecordedStep& other = *neighbour(offset);
        if (other.is(kind) && other.place.stage == step.place.stage &&
            index.value_or(other.place.index) == other.place.index) {
            return &other;
        }
    }
    return nullptr;
}

void Writer::say(std::string_view pattern, Arguments arguments) {
    story_.text += (story_.text.empty() ? "" : " ") + fill(pattern, arguments);
}

void Writer::formula(std::string_view pattern, Arguments arguments) {
    story_.formula.clear();
    while (!pattern.empty()) {
        const std::string_view stage = pattern.substr(0, pattern.find(" = ", 1));
        bool known = true;
        for (std::size_t i = 1; i < stage.size(); ++i) {
            known = known && ((stage[i - 1] != '#' && stage[i - 1] != '%') ||
                              isKnown(arguments.begin()[stage[i] - '1']));
        }
        story_.formula += known || story_.formula.empty() ? fill(stage, arguments) : "";
        pattern.remove_prefix(stage.size());
    }
}

void Writer::given(std::string_view symbol, const Argument& value) {
    if (!isKnown(value)) {
        return;
    }
    story_.given +=
        (story_.given.empty() ? "{" : "\\quad {") + fill(symbol) + " = " + markupOf(value, false) + "}";
}

void Writer::conclude(std::string_view ifYes, std::string_view ifNo, Arguments arguments) {
    story_.conclusion = step.outcome ? "Yes. " + fill(ifYes, arguments) : "No. " + fill(ifNo, arguments);
}

void Writer::cancels(std::string_view name, std::initializer_list<Wide> terms, Wide result) {
    Balance balance{fill(name), 0, 0, result};
    for (const Wide term : terms) {
        (term < 0 ? balance.removed : balance.added) += std::abs(term);
    }
    story_.balance = std::move(balance);
}

void Writer::cancelsInDot(std::string_view name, const WideVec& u, const WideVec& v, Wide result) {
    cancels(name, {u.x * v.x, u.y * v.y, u.z * v.z}, result);
}

void Writer::cancelsInCross(std::string_view name, const WideVec& u, const WideVec& v, Wide result) {
    // The component with the largest products loses most.
    const Wide largest = std::max({std::abs(u.y * v.z), std::abs(u.z * v.x), std::abs(u.x * v.y)});
    cancels(name, {largest + std::abs(result), -largest}, std::abs(result));
}

std::string Writer::markupOf(const Argument& argument, bool factor) const {
    if (const auto* number = std::get_if<Wide>(&argument)) {
        return factor ? factorMarkup(*number) : numberMarkup(*number);
    }
    if (const auto* v = std::get_if<WideVec>(&argument)) {
        const std::string z = dimension_ == 2 && v->z == 0 ? "" : "," + numberMarkup(v->z);
        return "(" + numberMarkup(v->x) + "," + numberMarkup(v->y) + z + ")";
    }
    return std::get<std::string>(argument);
}

std::string Writer::fill(std::string_view pattern, Arguments arguments) const {
    std::string filled;
    for (std::size_t i = 0; i < pattern.size();) {
        const char c = pattern[i++];
        if (c == '#' || c == '%') {
            filled += markupOf(arguments.begin()[pattern[i++] - '1'], c == '%');
        } else if (c == '@') {
            std::string name(1, pattern[i++]);
            while (isLetter(name[0]) && i < pattern.size() && isLetter(pattern[i])) {
                name += pattern[i++];
            }
            const bool capital = std::isupper(name[0]) != 0;
            name[0] = static_cast<char>(std::tolower(name[0]));
            std::string markup = names_.at(name);
            markup[0] = capital ? static_cast<char>(std::toupper(markup[0])) : markup[0];
            filled += markup;
        } else {
            filled += c;
        }
    }
    return filled;
}

Argument Writer::squares(const WideVec& vector) const {
    std::string sum;
    for (int i = 0; i < (vector.z == 0 ? dimension_ : 3); ++i) {
        sum += (i == 0 ? "" : " + ") + factorMarkup(std::abs(vector[i])) + "^2";
    }
    return isKnown(vector) ? Argument(sum) : unknown;
}

Argument Writer::over(Wide denominator, std::size_t i) const {
    const Wide numerator = wide(i) * denominator;
    return denominator != 0 && std::isfinite(numerator)
               ? Argument(fill(R"(\frac{#1}{#2})", {numerator, denominator}))
               : unknown;
}

Story Writer::finish(std::string_view key) {
    story_.key = key;
    story_.sketch = std::move(sketch);
    return std::move(story_);
}

std::string proseName(const Shape& shape) {
    return '$' + shapeMarkup(shape.name) + '$';
}

std::string tagged(std::string_view name, Wide value) {
    return std::string(name) + ' ' + briefText(value);
}

} // namespace graze::viewer
