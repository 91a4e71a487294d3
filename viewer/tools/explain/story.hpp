// One step, told for a student.
#pragma once

#include "analysis/textbook/run.hpp"
#include "tools/explain/sketch.hpp"

namespace graze::viewer {

/// A subtraction, or a sum of terms with both signs: result = added − removed.
struct Balance {
    std::string name; ///< A formula.
    Wide added = 0;
    Wide removed = 0;
    Wide result = 0;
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
