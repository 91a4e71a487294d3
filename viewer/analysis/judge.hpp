// Holds someone's answer against the exact one. Points, t and normals are judged by where they land,
// since a pair may have many closest points and many ways out.
#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

/// From harmless to worst.
enum class FaultClass : std::uint8_t {
    Rounding, ///< A wrong verdict within the accuracy of contact.
    Contact,  ///< A missed intersection of depth 0.
    Gross,    ///< Off by more than the accuracy.
    Nan,
    Crash,
    Hang,
};

std::string_view toString(FaultClass fault);

struct Judgement {
    std::string_view key;            ///< Of the claim: "intersects", "point_a".
    std::optional<FaultClass> fault; ///< Empty if the answer is right.
    double error = 0;                ///< The length that it is off by.
    std::string reason;              ///< If it is wrong: "misses: they overlap by 3.1e-9".
};

/// The pair's own accuracy, or 256 roundings of its largest coordinate.
double accuracyOf(const PairCase& pair, const Answers<double>& exact);

/// One judgement for each key that the claim has.
std::vector<Judgement> judge(const Claim& claim, const PairCase& pair, const Answers<double>& exact);

std::optional<FaultClass> worstFault(const std::vector<Judgement>& judgements);

/// What a set of answers claims.
Claim claimOf(const Answers<double>& answers);

} // namespace graze::viewer
