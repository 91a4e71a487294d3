// Finds the one setting that would explain most wrong answers, as when an engine has a margin that nobody
// declared.
#pragma once

#include "analysis/judge.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace graze::viewer {

struct Suggestion {
    JudgingRules rules;
    std::string sentence; ///< "9 of 10 wrong answers have their normal reversed."
    std::string flag;     ///< "--normal b-to-a"
};

class Diagnosis {
public:
    /// Only wrong answers count, and of those only the first few hundred.
    void note(const Claim& claim, const PairCase& pair, const std::vector<Judgement>& judgements);

    std::optional<Suggestion> suggestion() const;

private:
    std::optional<Suggestion> ofLength() const;

    std::size_t wrong_ = 0;
    /// For each value of each choice: how many wrong answers it makes right.
    std::array<std::array<std::size_t, 3>, engineChoices.size()> mended_{};
    std::vector<double> errors_;
    std::size_t slight_ = 0; ///< How many are off by a tiny share of the shapes' size.
    double largestSlight_ = 0;
};

} // namespace graze::viewer
