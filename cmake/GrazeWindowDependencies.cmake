# What the window and the command line need.
enable_language(C) # For glad.
find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL OPTIONAL_COMPONENTS EGL)

# Dear ImGui has no build system of its own, so each packager describes it differently.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
    find_package(Freetype REQUIRED)
    pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui>=1.86)
    target_link_libraries(PkgConfig::imgui INTERFACE Freetype::Freetype ${CMAKE_DL_LIBS})
    add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

find_program(GRAZE_GLAD glad PATHS /usr/bin REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/generated/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GRAZE_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
            --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader"
    VERBATIM)
add_library(graze_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(graze_glad SYSTEM PUBLIC ${glad_folder}/include)
