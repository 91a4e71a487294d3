#include "gl/desktop/loader.hpp"

#include "platform/failure.hpp"

namespace graze::viewer {

std::string oldDriverMessage(const std::string& cause) {
    return "Graze needs OpenGL 3.3, and " + cause +
           ". Update the graphics driver, or on Linux draw in software: set LIBGL_ALWAYS_SOFTWARE=1.";
}

void loadOpenGl(GLADloadfunc lookUp) {
    if (gladLoadGL(lookUp) == 0 || GLAD_GL_VERSION_3_3 == 0) {
        throw Failure(oldDriverMessage("this driver has an older one"));
    }
}

} // namespace graze::viewer
