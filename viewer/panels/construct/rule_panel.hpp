// The inspector's parts for a construction.
#pragma once

#include "interaction/commands.hpp"
#include "scene/document.hpp"

namespace graze::viewer {

/// What a follower follows, and the parameter of a point on a line.
void drawRule(Document& document, Commands& commands, const Shape& shape);

/// The pinned measurements of a shape, or all of them for an id of 0, each with a way to unpin it.
void drawPinned(Document& document, Commands& commands, ShapeId id);

} // namespace graze::viewer
