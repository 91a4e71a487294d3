include(GrazeViewerDependencies)
include(GrazeLayers)

# Each layer sees only the ones above it.
graze_add_layer(platform PUBLIC fmt::fmt Threads::Threads PRIVATE PkgConfig::stb)
graze_add_layer(scene PUBLIC graze_platform graze::core PRIVATE PkgConfig::muparser)
graze_add_layer(analysis PUBLIC graze_scene graze_exact)
graze_add_layer(cli PUBLIC graze_analysis CLI11::CLI11)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*.json)
graze_embed(graze_platform embeddedAssets BASE ${PROJECT_SOURCE_DIR} FILES ${assets})
graze_embed(graze_platform embeddedFonts FILES ${graze_fonts})
target_compile_definitions(graze_cli PRIVATE GRAZE_VERSION="${PROJECT_VERSION}")

add_executable(graze cli/main.cpp)
graze_compile_options(graze)
target_link_libraries(graze PRIVATE graze_cli)
set_target_properties(graze PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
