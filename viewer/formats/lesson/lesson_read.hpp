// Lesson files in. Every fault is a Failure that gives file:line:column and the step.
#pragma once

#include "formats/scene/scene_read.hpp"

namespace graze::viewer {

/// A lesson has steps where a scene has shapes.
bool isLesson(const Json& root);

/// The lesson, and the scene of its first step.
LoadedScene readLesson(const Source& source);

} // namespace graze::viewer
