#pragma once

#include "formats/lesson/lesson.hpp"

namespace graze::viewer {

/// Each step may use all that came before it, so the size of the file alone does not bound the work.
constexpr std::size_t maxCheckEffort = 20'000'000;
constexpr std::size_t maxCheckFaults = 10;

/// Tries each step as a student would find it and with its solution. A goal must be unmet at the start,
/// met by the solution, and unmet by a wrong prediction. Gives each fault with its place.
std::vector<std::string> checkLesson(const Lesson& lesson);

} // namespace graze::viewer
