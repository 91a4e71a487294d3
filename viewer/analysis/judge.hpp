// Holds someone's answer against the exact one. Points, t and normals are judged by where they land,
// since a pair may have many closest points and many ways out.
#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

/// From harmless to worst.
enum class FaultClass : std::uint8_t {
    Rounding, ///< A wrong verdict within the accuracy of contact.
    Contact,  ///< A missed intersection of depth 0.
    Internal, ///< A normal that suits one triangle of a mesh, but leads into its neighbour.
    Gross,    ///< Off by more than the accuracy.
    Nan,
    Crash,
    Hang,
};

constexpr std::size_t faultClassCount = 7;

std::string_view toString(FaultClass fault);

struct Judgement {
    std::string_view key;            ///< Of the claim: "intersects", "point_a".
    std::optional<FaultClass> fault; ///< Empty if the answer is right.
    double error = 0;                ///< The length that it is off by.
    std::string reason;              ///< If it is wrong: "misses: they overlap by 3.1e-9".
    bool withinMargin = false;       ///< It is wrong by no more than the declared margin, which is no fault.

    /// The name of its fault, or "margin". Empty if it is right.
    std::string_view className() const { return fault ? toString(*fault) : (withinMargin ? "margin" : ""); }
};

/// The pair's own accuracy, or 256 roundings of its largest coordinate.
double accuracyOf(const PairCase& pair, const Evaluation<double>& exact);

/// The same where the largest coordinate is known.
double accuracyAt(const PairCase& pair, double largest);

/// One judgement for each key that the claim has, under the pair's conventions. A miss comes with no t.
std::vector<Judgement> judge(const Claim& claim, const PairCase& pair, const Evaluation<double>& exact);

enum class Rigour : std::uint8_t {
    Exact,
    /// The verdict is exact, but plain double measures the lengths wherever that leaves no doubt of the
    /// class.
    Quick,
};

/// Works out only as much of the truth as the claim needs.
std::vector<Judgement> judge(const Claim& claim, const PairCase& pair, Rigour rigour);

/// The first of the worst class. Null if all are right.
const Judgement* worstOf(const std::vector<Judgement>& judgements);

/// What it is about, to go before its reason: "answer", "list of contacts", "normal".
std::string_view nounOf(const Judgement& judgement);

/// A wrong judgement in one phrase: "misses: they touch exactly", "t lands 0.2 off".
std::string faultPhrase(const Judgement& judgement);

std::optional<FaultClass> worstFault(const std::vector<Judgement>& judgements);

} // namespace graze::viewer
