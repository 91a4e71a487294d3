// OpenGL itself. Only this layer's sources include it.
#pragma once

#include <glad/gl.h>

namespace graze::viewer {

/// Loads the current context's functions. Throws a Failure if it is older than 3.3.
void loadOpenGl(GLADloadfunc lookUp);

} // namespace graze::viewer
