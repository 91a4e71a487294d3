# The recorder, the gdb command and the example programs, used from outside as a user does.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

find_package(glm REQUIRED)
add_executable(debuggee debuggee.cpp)
graze_compile_options(debuggee)
# A sanitizer would move the arguments after the breakpoint that the tests stop at.
target_compile_options(debuggee PRIVATE -g -O0 -fno-sanitize=all)
target_link_libraries(debuggee PRIVATE glm::glm)

# The types of each engine that is installed.
add_executable(engines engines.cpp)
graze_compile_options(engines)
# Otherwise gdb sees no members of a class whose virtual functions are in a library.
target_compile_options(engines PRIVATE -g -O0 -fno-sanitize=all
    $<IF:$<CXX_COMPILER_ID:GNU>,-femit-class-debug-always,-fstandalone-debug>)
find_package(PkgConfig QUIET)
set(found_engines "")
foreach(engine IN ITEMS bullet eigen3 fcl box2d)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(debugged_${engine} QUIET ${engine})
    endif()
    if(debugged_${engine}_FOUND)
        string(TOUPPER ${engine} macro)
        target_compile_definitions(engines PRIVATE HAS_${macro})
        # Not all of its flags, as FCL's ask for C++11.
        target_include_directories(engines SYSTEM PRIVATE ${debugged_${engine}_INCLUDE_DIRS})
        target_link_libraries(engines PRIVATE ${debugged_${engine}_LINK_LIBRARIES})
        string(APPEND found_engines " ${engine}")
    endif()
endforeach()
add_test(NAME gdb_engines COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_engines.py)
set_property(TEST gdb_engines PROPERTY ENVIRONMENT
    GRAZE=$<TARGET_FILE:graze> DEBUGGEE=$<TARGET_FILE:engines> "ENGINES=${found_engines}")

set(script ${CMAKE_CURRENT_SOURCE_DIR}/test_recorder.py)
add_test(NAME recorder COMMAND Python3::Interpreter -B ${script} Gdb Examples)
add_test(NAME recorder_header COMMAND Python3::Interpreter -B ${script} Header)
set_property(TEST recorder recorder_header PROPERTY ENVIRONMENT
    GRAZE=$<TARGET_FILE:graze> DEBUGGEE=$<TARGET_FILE:debuggee>
    EXAMPLES=$<TARGET_FILE_DIR:leaky_seam> CXX=${CMAKE_CXX_COMPILER})
set_tests_properties(recorder recorder_header gdb_engines PROPERTIES TIMEOUT 900)
set_tests_properties(recorder_header PROPERTIES LABELS toolchain)
