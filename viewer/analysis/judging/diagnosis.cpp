#include "analysis/judging/diagnosis.hpp"

#include "analysis/pair_numbers.hpp"
#include "scene/measure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace graze::viewer {
namespace {

constexpr std::size_t mostNoted = 400;

/// What an engine with each value but the default does, by choice.
constexpr std::array<std::array<std::string_view, 3>, engineChoices.size()> habits{{
    {"", "have a normal that points from b to a"},
    {"", "give the exit of a ray that starts inside", "miss a solid that the ray starts in"},
    {"", "miss a face that the ray meets from behind"},
}};

double roundedUp(double length) {
    const double step = std::pow(10.0, std::floor(std::log10(length)) - 1);
    return parseNumber(briefText(std::ceil(length / step - 1e-6) * step, 2)).value_or(length);
}

} // namespace

void Diagnosis::note(const Claim& claim, const PairCase& pair, const std::vector<Judgement>& judgements) {
    const std::optional<FaultClass> fault = worstFault(judgements);
    if (fault != FaultClass::Gross || wrong_ == mostNoted) {
        return;
    }
    ++wrong_;
    for (std::size_t i = 0; i < engineChoices.size(); ++i) {
        for (std::size_t value = 1; value < engineChoices[i].values.size() && !pair.conventions.choices[i];
             ++value) {
            PairCase declared = pair;
            declared.conventions.choices[i] = value;
            mended_[i][value] +=
                worstFault(judge(claim, declared, Rigour::Quick)) <= FaultClass::Rounding ? 1 : 0;
        }
    }
    const double error = std::ranges::max(judgements, {}, &Judgement::error).error;
    // An error as large as a good part of a shape is a fault, and no advice should explain it away.
    if (error > 0 && error <= sizeOf(pair) / 8) {
        errors_.push_back(error);
        if (error < 2e-3 * largestCoordinate(pair)) {
            ++slight_;
            largestSlight_ = std::max(largestSlight_, error);
        }
    }
}

std::optional<Suggestion> Diagnosis::suggestion() const {
    std::optional<Suggestion> best;
    std::size_t most = wrong_ / 2;
    for (std::size_t i = 0; i < engineChoices.size(); ++i) {
        for (std::size_t value = 1; value < engineChoices[i].values.size(); ++value) {
            if (mended_[i][value] > most) {
                most = mended_[i][value];
                best = {{},
                        wrong_ == 1
                            ? fmt::format("It is right for engines that {}.", habits[i][value])
                            : fmt::format("{} of {} wrong answers {}.", most, wrong_, habits[i][value]),
                        fmt::format("--{} {}", engineChoices[i].key, engineChoices[i].values[value])};
                best->rules.conventions.choices[i] = value;
            }
        }
    }
    return best ? best : ofLength();
}

/// A margin shows as many errors of one size. An iteration that stops early shows as errors that are all
/// small.
std::optional<Suggestion> Diagnosis::ofLength() const {
    constexpr std::size_t fewest = 4;
    std::size_t alike = 0;
    double margin = 0;
    for (const double top : errors_) {
        const auto count = static_cast<std::size_t>(
            std::ranges::count_if(errors_, [&](double error) { return error <= top && error > 0.9 * top; }));
        if (std::pair(count, top) > std::pair(alike, margin)) {
            std::tie(alike, margin) = std::pair(count, top);
        }
    }
    const auto covered = static_cast<std::size_t>(
        std::ranges::count_if(errors_, [&](double error) { return error <= margin; }));
    if (alike >= fewest && 3 * alike > wrong_ && 2 * covered > wrong_) {
        margin = roundedUp(margin);
        return Suggestion{
            {.conventions = {margin}},
            fmt::format("{} of {} wrong answers are off by {} or just under, as with a collision margin.",
                        alike, wrong_, shortestText(margin)),
            "--margin " + shortestText(margin)};
    }
    if (slight_ >= fewest && 2 * slight_ > wrong_) {
        const double accuracy = roundedUp(largestSlight_);
        return Suggestion{
            {accuracy},
            fmt::format("{} of {} wrong answers are off by at most {}, as when an iteration stops early.",
                        slight_, wrong_, shortestText(accuracy)),
            "--accuracy " + shortestText(accuracy)};
    }
    return std::nullopt;
}

} // namespace graze::viewer
