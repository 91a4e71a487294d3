# The recorder, the gdb command and the example programs, used from outside as a user does.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

find_package(glm REQUIRED)
add_executable(debuggee debuggee.cpp)
graze_compile_options(debuggee)
# A sanitizer would move the arguments after the breakpoint that the tests stop at.
target_compile_options(debuggee PRIVATE -g -O0 -fno-sanitize=all)
target_link_libraries(debuggee PRIVATE glm::glm)

set(script ${CMAKE_CURRENT_SOURCE_DIR}/test_recorder.py)
add_test(NAME recorder COMMAND Python3::Interpreter -B ${script} Gdb Examples)
add_test(NAME recorder_header COMMAND Python3::Interpreter -B ${script} Header)
set_property(TEST recorder recorder_header PROPERTY ENVIRONMENT
    GRAZE=$<TARGET_FILE:graze> DEBUGGEE=$<TARGET_FILE:debuggee>
    EXAMPLES=$<TARGET_FILE_DIR:leaky_seam> CXX=${CMAKE_CXX_COMPILER})
set_tests_properties(recorder recorder_header PROPERTIES TIMEOUT 900)
set_tests_properties(recorder_header PROPERTIES LABELS toolchain)
