// Why a rounded run decided otherwise than the exact one.
#pragma once

#include "tools/explain/explanation.hpp"

namespace graze::viewer {

struct Divergence {
    enum class Cause : std::uint8_t {
        Input,        ///< Rounding the shapes to float32 had already changed the right answer.
        Range,        ///< Overflow, underflow or NaN.
        Cancellation, ///< Nearly equal numbers were subtracted.
        Rounding,     ///< Errors that earlier steps handed on.
    };

    Cause cause;
    std::string text;      ///< Prose: who says what, and why.
    std::string formula;   ///< The subtraction, with enough digits to see it cancel. May be empty.
    std::string effect;    ///< Prose: what it does to the answer.
    double digitsLost = 0; ///< Infinite for an exact tie.
};

std::string_view toString(Divergence::Cause cause);

/// For a step that is one of Explanation::dissenters.
Divergence explainDivergence(const Explanation& explanation, StepRef at);

} // namespace graze::viewer
