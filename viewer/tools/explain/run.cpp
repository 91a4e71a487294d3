#include "tools/explain/run.hpp"

#include <graze/convert.hpp>

#include <algorithm>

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
    Run run{.answer = {answers->intersects, answers->closest.distance},
            .shared = answers->overlap.has_value()};
    if (answers->hit) {
        run.answer.t = answers->hit->t;
    }
    if (answers->penetration) {
        run.answer.depth = answers->penetration->depth;
    }
    const bool rounds = arithmetic == Arithmetic::Float32;
    CastFollower follower(rounds ? rounded(pair.a, precision) : pair.a,
                          rounds ? rounded(pair.b, precision) : pair.b);
    for (TraceStep& step : traceIn(pair, arithmetic)) {
        const Cast cast = follower.follow(step);
        run.add({.place = {step.step, step.stage, step.index, follower.chain()},
                 .relation = step.relation,
                 .outcome = step.outcome,
                 .values = std::move(step.values),
                 .group = follower.group(),
                 .figure = std::move(step.figure),
                 .cast = cast});
    }
    return run;
}

bool repeatsForEachAxis(TextbookStep step) {
    using enum TextbookStep;
    return (step >= SlabInverse && step < SlabIsEmpty) || step >= AxesDirection;
}

std::optional<Run> recordTextbook(const PairCase& pair, Textbook algorithm, Arithmetic arithmetic) {
    const auto record = traceTextbook(algorithm, pair, arithmetic);
    if (!record) {
        return std::nullopt;
    }
    Run run{.answer = record->claim, .swapped = record->swapped};
    const Stage stage = record->claim.distance ? Stage::Closest : Stage::Verdict;
    for (const TextbookEntry& entry : record->entries) {
        const int index = repeatsForEachAxis(entry.step) ? entry.index : -1;
        RecordedStep step{
            .place = {entry.step, stage, index, index + 1}, .values = {entry.value}, .group = index + 1};
        if (entry.kind == TextbookEntry::Kind::Vector) {
            step.values = {entry.vector.x, entry.vector.y, entry.vector.z};
        } else if (entry.kind == TextbookEntry::Kind::Decision) {
            step.values.push_back(entry.bound);
            step.relation = Relation::Less;
            step.outcome = entry.outcome;
        }
        run.add(std::move(step));
    }
    return run;
}

} // namespace

void Run::add(RecordedStep step) {
    const auto before = std::ranges::find_if(steps.rbegin(), steps.rend(), [&](const RecordedStep& other) {
        return other.place.stage == step.place.stage && other.place.chain == step.place.chain;
    });
    if (before != steps.rend()) {
        step.path = before->isDecision() ? 2 * before->path + (before->outcome ? 1 : 0) : before->path;
    }
    while (!positions.emplace(step.place, steps.size()).second) {
        ++step.place.repeat;
    }
    steps.push_back(std::move(step));
}

std::optional<std::size_t> Run::find(const StepPlace& place) const {
    const auto found = positions.find(place);
    return found == positions.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> Run::match(const RecordedStep& step) const {
    const auto position = find(step.place);
    return position && steps[*position].path == step.path ? position : std::nullopt;
}

std::optional<Run> recordRun(const PairCase& pair, std::optional<Textbook> algorithm, Arithmetic arithmetic) {
    return algorithm ? recordTextbook(pair, *algorithm, arithmetic) : recordKernels(pair, arithmetic);
}

} // namespace graze::viewer
