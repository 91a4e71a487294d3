find_package(Catch2 REQUIRED)

# main() and Catch2 itself, compiled once for all test programs.
add_library(graze_test_main STATIC support/main.cpp)
graze_compile_options(graze_test_main)
target_include_directories(graze_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(graze_test_main PUBLIC Catch2::Catch2)
if(Catch2_VERSION VERSION_LESS 3 AND CMAKE_CXX_COMPILER_ID STREQUAL Clang
   AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    # Catch2 2's macros use __COUNTER__, which this clang blames on the tests.
    target_compile_options(graze_test_main PUBLIC -Wno-c2y-extensions)
endif()

set(GRAZE_TEST_TAGS "" CACHE STRING "Run only the Catch2 tests with these tags")

# One test program, called NAME_tests, from all the sources in FOLDER, or else in the calling folder.
function(graze_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${arg_FOLDER}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${name}_tests ${sources})
    graze_compile_options(${name}_tests)
    graze_unite_by_folder(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE graze_test_main ${arg_LINK})
    add_test(NAME ${name} COMMAND ${name}_tests ${GRAZE_TEST_TAGS})
    # A Dear ImGui that was packaged without assertions prints what it would have asserted.
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "imgui-error")
endfunction()

# The checks save time by compiling at -O0. Tests spend theirs in the geometry, so that alone is optimised.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES -O0)
    target_compile_options(graze_exact PRIVATE -O1)
endif()

add_subdirectory(core)
add_subdirectory(exact)
add_subdirectory(compatibility)
if(GRAZE_BUILD_VIEWER)
    add_subdirectory(viewer)
endif()
if(TARGET graze)
    add_subdirectory(ports)
endif()
if(TARGET graze AND NOT CMAKE_CROSSCOMPILING) # These use the tools of this machine.
    add_subdirectory(fuzz)
    add_subdirectory(recorder)
    add_subdirectory(end_to_end)
    add_subdirectory(package)
    add_subdirectory(exported)
    add_subdirectory(docs)
    add_subdirectory(${PROJECT_SOURCE_DIR}/examples/subjects subjects)
    add_subdirectory(${PROJECT_SOURCE_DIR}/examples/engines engines)
endif()
