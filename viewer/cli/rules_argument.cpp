#include "cli/rules_argument.hpp"

#include "cli/option_values.hpp"
#include "platform/failure.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace graze::viewer {

void RulesArgument::declare(std::vector<Option>& options) {
    options.push_back(
        {"--accuracy", &accuracy_, "How far off an answer may be (default: 256 roundings)", false, "LENGTH"});
    options.push_back({"--margin", &margin_, "An answer that is wrong by no more than this fails no check",
                       false, "LENGTH"});
    for (std::size_t i = 0; i < engineChoices.size(); ++i) {
        const auto& [key, question, values] = engineChoices[i];
        options.push_back({fmt::format("--{}", key), &choices_[i],
                           fmt::format("{}: {} (the default) or {}", question, values[0],
                                       fmt::join(values.subspan(1), " or ")),
                           false, "WORD"});
    }
}

JudgingRules RulesArgument::rules() const {
    for (const auto& [option, length] : {std::pair{"--accuracy", accuracy_}, {"--margin", margin_}}) {
        if (length && !(*length >= 0 && std::isfinite(*length))) {
            throw Failure(fmt::format("{} must be a length of 0 or more", option));
        }
    }
    JudgingRules given{accuracy_, {margin_}};
    for (std::size_t i = 0; i < engineChoices.size(); ++i) {
        if (const auto& [key, question, values] = engineChoices[i]; choices_[i]) {
            given.conventions.choices[i] =
                choiceIn(fmt::format("--{}", key), *choices_[i], {values.begin(), values.end()});
        }
    }
    return given;
}

std::string adviceOf(const std::optional<Suggestion>& suggestion) {
    return suggestion
               ? fmt::format("note: {} If that is meant, add {}\n", suggestion->sentence, suggestion->flag)
               : "";
}

} // namespace graze::viewer
