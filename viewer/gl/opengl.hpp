// OpenGL itself, of which Graze uses what 3.3 and WebGL 2 share. Only this layer's sources include it.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif
