#include "tools/explain/explanation.hpp"

#include "tools/explain/wording/convex.hpp"
#include "tools/explain/wording/kernel_writer.hpp"
#include "tools/explain/wording/textbook_writer.hpp"

#include <graze/convert.hpp>
#include <graze/trace.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

Trace traceIn(const PairCase& pair, Arithmetic arithmetic) {
    const bool planar = pair.dimension == 2;
    if (arithmetic == Arithmetic::Float32) {
        return trace(convert<float>(pair.a), convert<float>(pair.b),
                     {static_cast<float>(pair.tolerance), planar});
    }
    const QueryOptions<double> options{pair.tolerance, planar};
    return arithmetic == Arithmetic::Exact ? exact::trace(pair.a, pair.b, options)
                                           : trace(pair.a, pair.b, options);
}

std::optional<Run> recordKernels(const PairCase& pair, Arithmetic arithmetic) {
    const Precision precision = arithmetic == Arithmetic::Float32 ? Precision::Float32 : Precision::Float64;
    const auto answers = arithmetic == Arithmetic::Exact ? exactAnswers(pair) : plainAnswers(pair, precision);
    if (!answers) {
        return std::nullopt;
    }
    Run run{.answer = claimOf(*answers, moves(pair)), .shared = answers->overlap.has_value()};
    for (TraceStep& step : traceIn(pair, arithmetic)) {
        run.add({.place = {step.step, step.stage, step.index, step.chain},
                 .relation = step.relation,
                 .outcome = step.outcome,
                 .values = std::move(step.wideValues),
                 .group = step.group,
                 .figure = std::move(step.figure),
                 .mover = step.mover,
                 .target = step.target,
                 .choice = step.choice});
    }
    return run;
}

template <class StepWriter>
const Wording<StepWriter>* findIn(std::initializer_list<const Wordings<StepWriter>*> tables, StepKind kind) {
    for (const Wordings<StepWriter>* table : tables) {
        if (const auto found = std::ranges::find(*table, kind, &Wording<StepWriter>::step);
            found != table->end()) {
            return &*found;
        }
    }
    return nullptr;
}

const Wording<KernelWriter>* wordingOf(Step step) {
    return findIn({&linearWording, &planeWording, &triangleWording, &boxWording, &verdictWording,
                   &axisWording, &hitWording},
                  step);
}

const Wording<TextbookWriter>* wordingOf(TextbookStep step) {
    return findIn({&mollerWording, &slabWording, &quadraticWording, &pythagorasWording, &systemWording,
                   &barycentricWording, &separatingAxesWording, &textbookSweepWording},
                  step);
}

template <class StepWriter>
Story written(const Wording<StepWriter>* wording, const PairReport& report, const Run& run,
              std::size_t position) {
    if (wording == nullptr) {
        return {.key = "unnamed", .title = "A step without a name"};
    }
    StepWriter writer(report, run, position);
    wording->write(writer);
    return writer.finish(wording->key);
}

std::string figuresOf(Wide wide, Arithmetic arithmetic, int digits) {
    const auto value = static_cast<double>(wide);
    if (std::isfinite(wide) && value != wide) {
        return briefText(wide, std::min(digits, 17));
    }
    // A float32 run's numbers may have been scaled to the scene's units, and so lie outside its range.
    const bool fitsFloat = arithmetic == Arithmetic::Float32 && rounded(value, Precision::Float32) == value;
    const std::string whole = shortestText(value, fitsFloat ? Precision::Float32 : Precision::Float64);
    const std::string brief = briefText(value, digits);
    return digits >= 17 || whole.size() <= brief.size() ? whole : brief;
}

} // namespace

std::optional<Run> recordRun(const PairCase& pair, std::optional<Textbook> algorithm, Arithmetic arithmetic) {
    return algorithm ? traceTextbook(*algorithm, pair, arithmetic) : recordKernels(pair, arithmetic);
}

std::string_view toString(Arithmetic arithmetic) {
    constexpr std::array<std::string_view, 3> names{"float32", "float64", "exact"};
    return names[static_cast<std::size_t>(arithmetic)];
}

std::string_view headingOf(Stage stage) {
    constexpr std::array<std::string_view, 5> headings{"Closest points", "Verdict", "First hit", "Depth",
                                                       "Impact"};
    return headings[static_cast<std::size_t>(stage)];
}

Explanation::Explanation(PairReport report, std::optional<Textbook> algorithm)
    : descent_(hasMesh(report.pair) ? std::optional(descentOf(report)) : std::nullopt),
      report_(descent_ ? descent_->ofPieces : std::move(report)), algorithm_(algorithm) {
    for (const Arithmetic arithmetic : allArithmetics) {
        runs_[static_cast<std::size_t>(arithmetic)] = recordRun(report_.pair, algorithm, arithmetic);
    }
    findFirstDivergences();
}

const Run* Explanation::run(Arithmetic arithmetic) const {
    const std::optional<Run>& run = runs_[static_cast<std::size_t>(arithmetic)];
    return run ? &*run : nullptr;
}

Story Explanation::story(StepRef at) const {
    if (const auto* wording = findIn({&convexWording, &sweepWording}, step(at).place.kind)) {
        return written(wording, report_, *run(at.run), at.position);
    }
    return std::visit([&](auto kind) { return written(wordingOf(kind), report_, *run(at.run), at.position); },
                      step(at).place.kind);
}

std::optional<StepRef> Explanation::counterpart(StepRef at, Arithmetic other) const {
    const auto position = run(other) != nullptr ? run(other)->match(step(at)) : std::nullopt;
    return position ? std::optional(StepRef{other, *position}) : std::nullopt;
}

std::vector<StepRef> Explanation::dissenters(StepRef at) const {
    std::vector<StepRef> found;
    if (const auto exact = counterpart(at, Arithmetic::Exact)) {
        for (const Arithmetic arithmetic : {Arithmetic::Float32, Arithmetic::Float64}) {
            const auto other = counterpart(at, arithmetic);
            if (other && (step(*other).outcome != step(*exact).outcome ||
                          step(*other).choice != step(*exact).choice)) {
                found.push_back(*other);
            }
        }
    }
    return found;
}

bool Explanation::hasOtherVerdict(Arithmetic arithmetic) const {
    const auto verdictOf = [](const Claim& answer) {
        return std::pair(answer.intersects, answer.impact && answer.impact->happens);
    };
    return run(arithmetic) != nullptr &&
           verdictOf(run(arithmetic)->answer) != verdictOf(run(Arithmetic::Exact)->answer);
}

void Explanation::findFirstDivergences() {
    const Arithmetic own = arithmeticOf(report_.pair.precision);
    for (const Arithmetic arithmetic :
         {own, own == Arithmetic::Float32 ? Arithmetic::Float64 : Arithmetic::Float32}) {
        for (StepRef at{arithmetic, 0};
             run(arithmetic) != nullptr && at.position < run(arithmetic)->steps.size(); ++at.position) {
            if (std::ranges::count(dissenters(at), at) > 0) {
                firstDivergences_.push_back(at);
                break;
            }
        }
    }
    if (firstDivergences_.size() == 2 && !hasOtherVerdict(own) && hasOtherVerdict(firstDivergences_[1].run)) {
        std::swap(firstDivergences_[0], firstDivergences_[1]);
    }
}

std::string summaryOf(const Explanation& explanation) {
    const std::vector<StepRef>& divergences = explanation.firstDivergences();
    for (const Arithmetic arithmetic : allArithmetics) {
        if (explanation.hasOtherVerdict(arithmetic) &&
            std::ranges::count(divergences, arithmetic, &StepRef::run) == 0) {
            return fmt::format("{} differs, but in no recorded decision", toString(arithmetic));
        }
    }
    if (divergences.empty()) {
        return explanation.run(Arithmetic::Float32) != nullptr ? "float32, float64 and exact decide alike"
                                                               : "float64 and exact decide alike";
    }
    const StepRef first = divergences.front();
    const bool harmless =
        (explanation.run(first.run)->answer.intersects || explanation.run(first.run)->answer.impact) &&
        !explanation.hasOtherVerdict(first.run);
    return harmless
               ? fmt::format("{} parts at step {}; same verdict", toString(first.run), first.position + 1)
               : fmt::format("{} parts from exact at step {}", toString(first.run), first.position + 1);
}

std::string answerText(const Claim& answer, Arithmetic arithmetic, int digits) {
    std::string text = !answer.intersects ? "" : (*answer.intersects ? "meet" : "apart");
    const auto add = [&](std::string_view name, std::optional<double> value) {
        if (value) {
            text +=
                fmt::format("{}{} {}", text.empty() ? "" : ", ", name, figuresOf(*value, arithmetic, digits));
        }
    };
    add("d", answer.distance == 0 && answer.intersects == true ? std::nullopt : answer.distance);
    add("t", answer.t);
    add("depth", answer.depth);
    if (answer.impact) {
        add("impact t", answer.impact->t);
        text += answer.impact->happens ? "" : (text.empty() ? "no impact" : ", no impact");
    }
    return text;
}

std::string readingText(const RecordedStep& step, Arithmetic arithmetic, int digits) {
    std::string_view separator = ", ";
    if (step.relation == Relation::Less) {
        separator = " < ";
    } else if (step.isDecision()) {
        separator = step.relation == Relation::AtMost ? " ≤ " : " = ";
    }
    std::string text;
    for (const Wide value : step.values) {
        text += std::string(text.empty() ? "" : separator) + figuresOf(value, arithmetic, digits);
    }
    return step.isDecision() ? text + "?" : text;
}

bool hasWording(StepKind kind) {
    return findIn({&convexWording, &sweepWording}, kind) != nullptr ||
           std::visit([](auto step) { return wordingOf(step) != nullptr; }, kind);
}

} // namespace graze::viewer
