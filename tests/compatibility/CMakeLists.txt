# What a release promised: its C++ API, its files and its command line. Later releases must pass these as they are.

function(graze_add_compatibility_program name source standard)
    add_executable(compatibility_${name} ${source})
    graze_compile_options(compatibility_${name})
    target_include_directories(compatibility_${name} PRIVATE ${graze_SOURCE_DIR}/core/include)
    target_link_libraries(compatibility_${name} PRIVATE ${ARGN})
    if(MINGW)
        # Its assembler has 10 MB for the names of functions that are not inlined, which -O0 exceeds. At -O1,
        # g++ 12 takes a copy of an empty std::optional for a use of its value.
        target_compile_options(compatibility_${name} PRIVATE -O1 -Wno-maybe-uninitialized -Wa,-mbig-obj)
    elseif(NOT MSVC)
        # They make few calls to many templates, so optimising would take most of their time.
        target_compile_options(compatibility_${name} PRIVATE -O0)
    endif()
    set_target_properties(compatibility_${name} PROPERTIES CXX_STANDARD ${standard} COMPILE_FEATURES "")
    add_test(NAME compatibility_${name} COMMAND compatibility_${name})
endfunction()

graze_add_compatibility_program(core core.cpp 20 graze::core)
graze_add_compatibility_program(subject subject.cpp 17)
graze_add_compatibility_program(record record.cpp 17)
graze_add_compatibility_program(posed_tools posed_tools.cpp 17)
graze_add_compatibility_program(engine_tools engine_tools.cpp 17)
graze_add_compatibility_program(record_off record.cpp 17)
target_compile_definitions(compatibility_record_off PRIVATE GRAZE_RECORDING=0)
if(GRAZE_BUILD_EXACT)
    graze_add_compatibility_program(exact exact.cpp 20 graze::exact)
    graze_add_compatibility_program(convex convex.cpp 20 graze::exact)
    graze_add_compatibility_program(mesh mesh.cpp 20 graze::exact)
    graze_add_compatibility_program(motion motion.cpp 20 graze::exact)
endif()

if(TARGET graze AND NOT CMAKE_CROSSCOMPILING)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)
    add_test(NAME compatibility COMMAND Python3::Interpreter -B -m unittest
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(compatibility PROPERTIES ENVIRONMENT GRAZE=$<TARGET_FILE:graze> TIMEOUT 600)
endif()
