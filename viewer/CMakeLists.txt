include(GrazeViewerDependencies)
include(GrazeLayers)

# Each layer sees only those that come before it.
graze_add_layer(platform PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::stb)
graze_add_layer(text PUBLIC graze_platform graze::core PRIVATE PkgConfig::icu)
graze_add_layer(scene PUBLIC graze_text)
graze_add_layer(formats PUBLIC graze_scene PRIVATE PkgConfig::tinygltf)
graze_add_layer(analysis PUBLIC graze_formats graze::exact)
graze_add_layer(tools PUBLIC graze_analysis)
graze_add_layer(interaction PUBLIC graze_tools)
graze_add_layer(draw PUBLIC graze_interaction)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*.json)
graze_embed(graze_platform embeddedAssets BASE ${PROJECT_SOURCE_DIR} FILES ${assets})
graze_embed(graze_platform embeddedFonts FILES ${graze_fonts})
if(TARGET Fontconfig::Fontconfig)
    target_compile_definitions(graze_platform PRIVATE GRAZE_HAS_FONTCONFIG)
    target_link_libraries(graze_platform PRIVATE Fontconfig::Fontconfig)
endif()

if(NOT GRAZE_BUILD_WINDOW)
    return()
endif()
include(GrazeWindowDependencies)

graze_add_layer(gl PUBLIC graze_draw PRIVATE graze_glad glfw)
graze_add_layer(panels PUBLIC graze_gl PRIVATE imgui::imgui)
graze_add_layer(app PUBLIC graze_panels)
graze_add_layer(cli PUBLIC graze_app PRIVATE CLI11::CLI11)

if(TARGET OpenGL::EGL)
    target_compile_definitions(graze_gl PRIVATE GRAZE_HAS_EGL)
    target_link_libraries(graze_gl PRIVATE OpenGL::EGL)
endif()
target_compile_definitions(graze_app PUBLIC GRAZE_VERSION="${PROJECT_VERSION}")

add_executable(graze cli/main.cpp)
graze_compile_options(graze)
target_link_libraries(graze PRIVATE graze_cli)
set_target_properties(graze PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
