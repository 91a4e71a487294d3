find_package(glm REQUIRED)

add_library(graze_core INTERFACE)
add_library(graze::core ALIAS graze_core)
target_include_directories(graze_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(graze_core INTERFACE cxx_std_20)
target_link_libraries(graze_core INTERFACE glm::glm)
