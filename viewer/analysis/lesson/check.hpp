#pragma once

#include "scene/lesson/lesson.hpp"

namespace graze::viewer {

/// Tries each step as a student would find it and with its solution. A goal must be unmet at the start,
/// met by the solution, and unmet by a wrong prediction. Gives each fault with its place.
std::vector<std::string> checkLesson(const Lesson& lesson);

} // namespace graze::viewer
