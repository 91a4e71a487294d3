# What the window and the command line need.
find_package(CLI11 REQUIRED)

# Dear ImGui has no build system of its own, so each packager describes it differently.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
    find_package(Freetype REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui>=1.86)
    target_link_libraries(PkgConfig::imgui INTERFACE Freetype::Freetype ${CMAKE_DL_LIBS})
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

if(EMSCRIPTEN) # The browser is the window, and has the OpenGL functions.
    return()
endif()
enable_language(C) # For glad.
find_package(glfw3 3.3 REQUIRED)
if(NOT WIN32)
    find_package(OpenGL OPTIONAL_COMPONENTS EGL)
endif()

find_program(GRAZE_GLAD glad PATHS /usr/bin)
execute_process(COMMAND ${GRAZE_GLAD} --help OUTPUT_VARIABLE glad_usage ERROR_QUIET)
if(NOT glad_usage MATCHES --merge) # It does not tell its version, but glad 1 lacks this flag.
    unset(GRAZE_GLAD CACHE)
    message(FATAL_ERROR "glad 2 is missing. It generates the OpenGL loader, and Ubuntu 22.04 has only glad 1. "
        "Get it with `pipx install glad2`, and have it on the PATH.")
endif()
set(glad_folder ${PROJECT_BINARY_DIR}/generated/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GRAZE_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
            --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(graze_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(graze_glad SYSTEM PUBLIC ${glad_folder}/include)
