// The options that say how answers are judged: --accuracy, --margin, and one for each of an engine's choices.
#pragma once

#include "analysis/judging/diagnosis.hpp"
#include "cli/subcommand.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace graze::viewer {

class RulesArgument {
public:
    void declare(std::vector<Option>& options);

    /// Throws a Failure for a value that an option does not take.
    JudgingRules rules() const;

private:
    std::optional<double> accuracy_;
    std::optional<double> margin_;
    std::array<std::optional<std::string>, engineChoices.size()> choices_;
};

/// A line for the user, or nothing.
std::string adviceOf(const std::optional<Suggestion>& suggestion);

} // namespace graze::viewer
