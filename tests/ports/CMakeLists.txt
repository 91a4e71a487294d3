# ./dev windows and ./dev web run test_windows.py and test_web.py. Here are their helpers, and the tests that
# need neither toolchain.
add_executable(awkward_subject awkward_subject.cpp)
graze_compile_options(awkward_subject)
if(CMAKE_CROSSCOMPILING)
    return()
endif()
set_target_properties(awkward_subject PROPERTIES EXCLUDE_FROM_ALL ON)

add_executable(seeded_cases EXCLUDE_FROM_ALL seeded_cases.cpp)
graze_compile_options(seeded_cases)
target_link_libraries(seeded_cases PRIVATE graze_tools)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name shaders font_search)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
    set_tests_properties(${name} PROPERTIES LABELS toolchain)
endforeach()
