// Answers in words, the same in the window and on the command line.
#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

/// "apart", "touching", "penetrating" and so on.
std::string_view toString(ContactState contact);

/// As toString of its contact, but "not proved" where the verdict is not.
std::string_view verdictPhrase(const Evaluation<double>& exact);

/// "share a segment".
std::string sharePhrase(const Overlap<double>& overlap);

/// "vertex b of ramp"; in 2D a sphere's surface is its rim, and a box's face its side.
std::string featurePhrase(const Feature& feature, const Shape& shape, int dimension);

/// For shapes that meet: the part of each that touches the other once they are pushed apart, as in
/// "surface of ball, face of ramp". Empty if no move parts them.
std::string touchingPhrase(const PairReport& report);

/// How things really stand: "they overlap by 3.1e-9", "they are 2e-7 apart".
std::string truthPhrase(const Evaluation<double>& exact);

/// "they touch from t = 0.3 to 0.45", "they never touch".
std::string impactPhrase(const std::optional<Impact<double>>& impact);

/// A sentence for each precision whose verdict is wrong: "float32 misses: they overlap by 3.1e-9".
std::vector<std::string> disagreements(const PairReport& report);

/// "0 ulp", "3 ulp", "2.1e5 ulp"; "not 0" where the truth is 0 and has no last place to count in.
std::string ulpsPhrase(double value, double truth, Precision precision);

/// The library calls that give a pair's values.
struct LibraryCalls {
    std::string intersects;
    std::string distance;
    std::string distanceSquared;
    std::string hit;
    std::string penetration;
};

LibraryCalls libraryCalls(const PairCase& pair);

} // namespace graze::viewer
