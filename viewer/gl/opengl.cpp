#include "gl/opengl.hpp"

#include "platform/failure.hpp"

namespace graze::viewer {

void loadOpenGl(GLADloadfunc lookUp) {
    if (gladLoadGL(lookUp) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw Failure("Graze needs OpenGL 3.3, and this driver has an older one. Update the graphics driver, "
                      "or draw in "
                      "software: set LIBGL_ALWAYS_SOFTWARE=1.");
    }
}

} // namespace graze::viewer
