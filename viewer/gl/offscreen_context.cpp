#include "gl/offscreen_context.hpp"

#include "platform/failure.hpp"
#include "platform/system.hpp"

#ifdef GRAZE_HAS_EGL
#include "gl/desktop/loader.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

#include <array>

namespace graze::viewer {

#ifdef GRAZE_HAS_EGL
bool OffscreenContext::openEgl() {
    constexpr std::array<EGLint, 7> version{EGL_CONTEXT_MAJOR_VERSION,
                                            3,
                                            EGL_CONTEXT_MINOR_VERSION,
                                            3,
                                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                            EGL_NONE};
    // Mesa has the surfaceless platform; other drivers work on their default display.
    for (const bool surfaceless : {true, false}) {
        display_ = surfaceless
                       ? eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr)
                       : eglGetDisplay(EGL_DEFAULT_DISPLAY);
        if (eglInitialize(display_, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
            context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
            if (context_ != EGL_NO_CONTEXT &&
                eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE) {
                loadOpenGl(eglGetProcAddress);
                return true;
            }
        }
    }
    return false;
}

OffscreenContext::~OffscreenContext() {
    if (context_ != nullptr) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }
}
#else
bool OffscreenContext::openEgl() {
    return false;
}

OffscreenContext::~OffscreenContext() = default;
#endif

OffscreenContext::OffscreenContext() {
    if (openEgl()) {
        return;
    }
    if (!hasDisplay()) {
        throw Failure(
            "Drawing without a display needs OpenGL 3.3 through EGL, and none was found. On Debian or "
            "Ubuntu, install libegl-mesa0 and libgl1-mesa-dri.");
    }
    hidden_.emplace("Graze", glm::ivec2(640, 400), false);
}

} // namespace graze::viewer
