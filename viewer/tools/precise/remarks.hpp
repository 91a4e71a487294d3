// What a person would notice about a valid pair (remarks.cpp) and write for it (closed_forms.cpp).
#pragma once

#include "analysis/pair_report.hpp"

namespace graze::viewer {

/// One sentence for each thing that is special: collapsed, parallel or nearly so, coplanar, a sliver, not
/// normalized, or closer than the stored numbers are to each other.
std::vector<std::string> remarksOn(const PairReport& report);

/// Results as a person would write them: "5/3", "3√5/5", "√2 − 1". Each is empty if it has no short form.
struct ClosedForms {
    std::string distance;
    std::string squared;
    std::string depth;
};

ClosedForms closedFormsOf(const PairCase& pair);

} // namespace graze::viewer
