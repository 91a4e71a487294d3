// One step, told for a student.
#pragma once

#include "tools/explain/sketch.hpp"

namespace graze::viewer {

/// A subtraction, or a sum of terms with both signs: result = added − removed.
struct Balance {
    std::string name; ///< A formula.
    double added = 0;
    double removed = 0;
    double result = 0;
};

/// The texts are markup: see text/formula/formula.hpp.
struct Story {
    std::string_view key;   ///< The step's name for programs: "before_start".
    std::string title;      ///< Prose. A decision's is its question.
    std::string text;       ///< Prose.
    std::string formula;    ///< With the run's own numbers.
    std::string given;      ///< A formula: the values of the letters. May be empty.
    std::string conclusion; ///< Prose: what follows from a decision.
    Sketch sketch;
    std::optional<Balance> balance; ///< Where this step can lose digits.
};

} // namespace graze::viewer
