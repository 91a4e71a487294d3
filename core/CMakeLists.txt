find_package(glm REQUIRED)

add_library(graze_core INTERFACE)
add_library(graze::core ALIAS graze_core)
target_include_directories(graze_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(graze_core INTERFACE cxx_std_20)
target_link_libraries(graze_core INTERFACE glm::glm)

if(NOT GRAZE_BUILD_EXACT)
    return()
endif()

find_package(GMP REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(graze_exact STATIC ${sources})
add_library(graze::exact ALIAS graze_exact)
graze_compile_options(graze_exact)
target_include_directories(graze_exact PRIVATE src)
# The library is compiled for one layout of GLM's types. See config.hpp.
target_compile_definitions(graze_exact PRIVATE GRAZE_DETAIL_COMPILING_LIBRARY GLM_FORCE_QUAT_DATA_XYZW)
set_target_properties(graze_exact PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(graze_exact PUBLIC graze::core GMP::gmpxx)
