// An explanation for the command line, following one of its runs.
#pragma once

#include "tools/explain/explanation.hpp"

namespace graze::viewer {

/// `subject` is the name to print for the algorithm.
std::string explanationText(const Explanation& explanation, Arithmetic followed, std::string_view subject);
/// One object on one line. docs/explain.md lists its keys.
std::string explanationJson(const Explanation& explanation, Arithmetic followed, std::string_view subject);

} // namespace graze::viewer
