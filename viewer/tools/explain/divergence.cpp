#include "tools/explain/divergence.hpp"

#include "text/formula/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

double digitsLostIn(const Balance& balance) {
    const Wide size = std::min(balance.added, balance.removed);
    const auto digits = static_cast<double>(std::log10(size / std::abs(balance.result)));
    return size > 0 && std::isfinite(size) && digits > 0 ? digits : 0;
}

struct Culprit {
    Balance balance;
    std::size_t position; ///< In the exact run.
};

bool handsOn(const RecordedStep& earlier, const RecordedStep& decision, std::size_t stepsBack) {
    // Many steps give 0, so that value only counts if it has just been worked out.
    return !earlier.isDecision() && earlier.values.size() == 1 &&
           (earlier.values[0] != 0 || stepsBack <= 2) &&
           std::ranges::any_of(decision.values, [&](Wide operand) {
               return std::abs(operand) == std::abs(earlier.values[0]);
           });
}

/// The worst subtraction in the comparison, in the decision's own formula, or in a step that gave it an
/// operand.
Culprit worstSubtraction(const Explanation& explanation, StepRef exact) {
    const RecordedStep& decision = explanation.step(exact);
    const Wide left = decision.values[0];
    const Wide right = decision.values[1];
    Culprit worst{{"\\text{left} - \\text{right}", left, right, left - right}, exact.position};
    if (left < 0) {
        worst.balance = {R"(\abs{\text{right}} - \abs{\text{left}})", std::abs(right), -left,
                         std::abs(right) + left};
    }
    for (std::size_t back = 0; back <= exact.position; ++back) {
        const StepRef at{exact.run, exact.position - back};
        if (back == 0 || handsOn(explanation.step(at), decision, back)) {
            const auto balance = explanation.story(at).balance;
            if (balance && digitsLostIn(*balance) > digitsLostIn(worst.balance)) {
                worst = {*balance, at.position};
            }
        }
    }
    return worst;
}

/// Whether exact arithmetic on the rounded shapes already sides with float32.
bool isDueToInput(const Explanation& explanation, StepRef at) {
    PairCase pair = explanation.report().pair;
    if (at.run != Arithmetic::Float32 || pair.precision == Precision::Float32) {
        return false;
    }
    pair.a = rounded(pair.a, Precision::Float32);
    pair.b = rounded(pair.b, Precision::Float32);
    pair.tolerance = rounded(pair.tolerance, Precision::Float32);
    if (flawOf(pair.a) || flawOf(pair.b)) {
        return true;
    }
    const auto run = recordRun(pair, explanation.algorithm(), Arithmetic::Exact);
    const auto position = run->match(explanation.step(at));
    return position && run->steps[*position].outcome == explanation.step(at).outcome;
}

/// Prose, or nothing if all numbers stayed in range.
std::string rangeTrouble(const RecordedStep& step, const RecordedStep& exact, Arithmetic arithmetic) {
    const double least = arithmetic == Arithmetic::Float32 ? std::numeric_limits<float>::min()
                                                           : std::numeric_limits<double>::min();
    for (std::size_t i = 0; i < 2; ++i) {
        const Wide value = step.values[i];
        const Wide truth = exact.values[i];
        if (std::isnan(value) && !std::isnan(truth)) {
            return "Its number is NaN, and every comparison with NaN is false.";
        }
        if (std::isinf(value) && std::isfinite(truth)) {
            return fmt::format("A number overflowed: ${}$ became infinite.", numberMarkup(truth));
        }
        if (value == 0 && truth != 0 && std::abs(truth) < least) {
            return fmt::format("A number underflowed: ${}$ became 0.", numberMarkup(truth));
        }
    }
    return "";
}

std::string subtractionFormula(const Balance& balance, double digitsLost) {
    const int digits = std::isinf(digitsLost) ? 9 : std::clamp(static_cast<int>(digitsLost) + 3, 4, 17);
    return fmt::format("{} = {} - {} = {}", balance.name, numberMarkup(balance.added, digits),
                       numberMarkup(balance.removed, digits), numberMarkup(balance.result, 3));
}

std::string effectOn(const Explanation& explanation, Arithmetic arithmetic) {
    const Claim& own = explanation.run(arithmetic)->answer;
    const Claim& exact = explanation.run(Arithmetic::Exact)->answer;
    if (explanation.hasOtherVerdict(arithmetic)) {
        return fmt::format("The verdicts differ: {} ends with “{}”, and exact with “{}”.",
                           toString(arithmetic), answerText(own, arithmetic, 3),
                           answerText(exact, Arithmetic::Exact, 3));
    }
    if (own.intersects || own.impact) {
        return "Both still reach the same verdict.";
    }
    return fmt::format("{} ends with the distance ${}$, and exact with ${}$.", toString(arithmetic),
                       numberMarkup(*own.distance, 9), numberMarkup(*exact.distance, 9));
}

} // namespace

std::string_view toString(Divergence::Cause cause) {
    constexpr std::array<std::string_view, 4> names{"input", "range", "cancellation", "rounding"};
    return names[static_cast<std::size_t>(cause)];
}

Divergence explainDivergence(const Explanation& explanation, StepRef at) {
    const StepRef exact = explanation.counterpart(at, Arithmetic::Exact).value();
    const RecordedStep& step = explanation.step(at);
    const std::string_view name = toString(at.run);
    if (!step.isDecision()) {
        return {.cause = Divergence::Cause::Rounding,
                .text = fmt::format(
                    "{} picks other corners than the exact run. They are level with each other to within "
                    "its rounding, and from here the two runs go separate ways.",
                    name),
                .effect = effectOn(explanation, at.run)};
    }
    if ((step.is(Step::DistanceSettled) || step.is(Step::DepthSettled)) && step.outcome &&
        !explanation.algorithm()) {
        return {.cause = Divergence::Cause::Rounding,
                .text = fmt::format(
                    "{} stops here, as its bounds are as close as its digits allow. The exact run goes on.",
                    name),
                .effect = effectOn(explanation, at.run)};
    }
    const int digitsKept = at.run == Arithmetic::Float32 ? 7 : 16;
    const Culprit culprit = worstSubtraction(explanation, exact);
    const double lost = digitsLostIn(culprit.balance);

    Divergence divergence{.cause = Divergence::Cause::Cancellation,
                          .text = fmt::format("{} says {}, but the exact run says {}. ", name,
                                              step.outcome ? "yes" : "no", step.outcome ? "no" : "yes"),
                          .formula = lost >= 1 ? subtractionFormula(culprit.balance, lost) : "",
                          .effect = effectOn(explanation, at.run),
                          .digitsLost = lost};
    const auto source = explanation.counterpart({Arithmetic::Exact, culprit.position}, at.run);
    const std::string where =
        !source || *source == at ? "here" : fmt::format("in step {}", source->position + 1);
    if (const std::string trouble = rangeTrouble(step, explanation.step(exact), at.run); !trouble.empty()) {
        divergence.cause = Divergence::Cause::Range;
        divergence.text += trouble;
        divergence.formula.clear();
    } else if (isDueToInput(explanation, at)) {
        divergence.cause = Divergence::Cause::Input;
        divergence.text +=
            "Rounding the shapes to float32 moved them enough to change this, before any arithmetic.";
    } else if (std::isinf(lost)) {
        divergence.text +=
            fmt::format("Two numbers cancel completely {}, so rounding errors alone decide.", where);
    } else if (lost >= digitsKept / 2.0) {
        divergence.text +=
            fmt::format("Two numbers cancel {}. That costs {:.0f} digits, and {} has only about {}.", where,
                        lost, name, digitsKept);
    } else {
        divergence.cause = Divergence::Cause::Rounding;
        divergence.text +=
            "Its numbers bring errors from earlier steps that are larger than the margin here.";
    }
    return divergence;
}

} // namespace graze::viewer
