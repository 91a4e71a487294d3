# Cross-compiles for Windows with MinGW: `./dev check windows`. Debian packages no library for it but the
# standard one, so what needs only headers is linked, and the rest is compiled.
cmake_minimum_required(VERSION 3.22)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
project(graze_on_windows LANGUAGES CXX)
get_filename_component(root ${CMAKE_CURRENT_SOURCE_DIR}/../.. ABSOLUTE)

# The host's include folder also has its C library, so MinGW sees links to the portable headers only.
set(portable ${CMAKE_CURRENT_BINARY_DIR}/portable)
file(MAKE_DIRECTORY ${portable})
file(GLOB headers /usr/include/glm /usr/include/fmt /usr/include/CLI
    /usr/include/GLFW /usr/include/imgui/* /usr/include/stb/* /usr/include/unicode /usr/include/gmpxx.h
    /usr/include/*/gmp.h /usr/include/tiny_gltf.h)
foreach(header IN LISTS headers)
    cmake_path(GET header FILENAME name)
    file(CREATE_LINK ${header} ${portable}/${name} SYMBOLIC)
endforeach()
file(WRITE ${portable}/glmConfig.cmake "add_library(glm::glm INTERFACE IMPORTED GLOBAL)
    target_include_directories(glm::glm INTERFACE \"${portable}\")")
set(glm_DIR ${portable})

set(GRAZE_BUILD_EXACT OFF CACHE BOOL "")
set(GRAZE_WARNINGS_AS_ERRORS ON CACHE BOOL "")
set(GRAZE_UNITY_BUILD ON CACHE BOOL "")
add_subdirectory(${root} graze)

find_program(CMAKE_CROSSCOMPILING_EMULATOR wine)
enable_testing()
add_subdirectory(${root}/tests/compatibility compatibility)
add_subdirectory(${root}/examples examples)

find_program(GRAZE_GLAD glad REQUIRED)
execute_process(COMMAND ${GRAZE_GLAD} --quiet --reproducible --api gl:core=3.3 --extensions GL_KHR_debug
    --out-path ${portable}/generated c COMMAND_ERROR_IS_FATAL ANY)

# This also shows that nothing outside platform/posix/ makes a system call.
foreach(folder core/src viewer/platform viewer/text viewer/scene viewer/formats viewer/analysis viewer/tools
               viewer/interaction viewer/draw viewer/gl viewer/panels viewer/app viewer/cli)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/viewer/platform/posix/")
    string(MAKE_C_IDENTIFIER ${folder} target)
    add_library(${target} OBJECT ${sources})
    graze_compile_options(${target})
    if(folder MATCHES viewer)
        graze_unite_by_folder(${target} ${sources})
    endif()
    target_link_libraries(${target} PRIVATE graze::core)
    target_include_directories(${target} PRIVATE ${root}/core/src ${root}/viewer)
    target_include_directories(${target} SYSTEM PRIVATE ${portable}/generated/include)
    target_compile_definitions(${target} PRIVATE GRAZE_VERSION="0")
    target_compile_options(${target} PRIVATE -fsyntax-only) # Nothing links them.
endforeach()
