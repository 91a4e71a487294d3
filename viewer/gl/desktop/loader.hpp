#pragma once

#include "gl/opengl.hpp"

#include <string>

namespace graze::viewer {

/// The message for a driver without OpenGL 3.3. `cause` goes on from "Graze needs OpenGL 3.3, and ".
std::string oldDriverMessage(const std::string& cause);

/// Loads the current context's functions. Throws a Failure if it is older than 3.3.
void loadOpenGl(GLADloadfunc lookUp);

} // namespace graze::viewer
