// The Learn tab while no lesson is under way.
#pragma once

#include "interaction/commands.hpp"

namespace graze::viewer {

struct LessonEntry {
    std::string command; ///< The one that starts it.
    std::string title;
    std::string summary;
    bool complete = false;
};

void drawLessonList(const std::vector<LessonEntry>& lessons, Commands& commands);

} // namespace graze::viewer
