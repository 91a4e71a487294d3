# What `graze export` prints is compiled and run here.
set(subjects ${PROJECT_SOURCE_DIR}/examples/subjects)

# Writes FILE with what `graze export SCENE ...` prints, whose exit status must be STATUS.
function(graze_export file scene status)
    add_custom_command(
        OUTPUT ${file}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${file} -DSTATUS=${status}
                "-DCOMMAND=$<TARGET_FILE:graze>;export;${scene};${ARGN}" -P ${CMAKE_CURRENT_SOURCE_DIR}/run.cmake
        DEPENDS graze ${scene} run.cmake
        VERBATIM)
endfunction()

function(graze_add_exported_tests name)
    add_executable(${name}_tests ${ARGN})
    graze_compile_options(${name}_tests)
    target_include_directories(${name}_tests PRIVATE ${subjects} ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name}_tests PRIVATE graze_test_main graze_exact)
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

# One of its shapes is invalid, hence status 2.
set(awkward ${CMAKE_CURRENT_SOURCE_DIR}/awkward.json)
graze_export(awkward.cpp ${awkward} 2 --as catch2)
graze_export(awkward_declarations.hpp ${awkward} 2 --as cpp)
graze_export(posed.cpp ${PROJECT_SOURCE_DIR}/tests/compatibility/format2/scene.json 0 --as catch2)
graze_export(moving.cpp ${PROJECT_SOURCE_DIR}/tests/compatibility/format2/engine.json 0 --as catch2)
configure_file(declarations.cpp.in declarations.cpp COPYONLY)

# The picking example: its test passes with the mended function, and fails with the first one.
foreach(function hitsSphere hitsSphereMended)
    set(vectors "")
    foreach(field a.origin a.direction b.center)
        string(APPEND vectors "{{${field}.x}, {${field}.y}, {${field}.z}}, ")
    endforeach()
    graze_export(${function}.cpp ${subjects}/missed_shot.json 0
        --include picking.hpp --call "engine::${function}(${vectors}{b.radius})")
endforeach()

graze_add_exported_tests(exported
    awkward.cpp posed.cpp moving.cpp awkward_declarations.hpp ${CMAKE_CURRENT_BINARY_DIR}/declarations.cpp hitsSphereMended.cpp)
graze_add_exported_tests(exported_bug hitsSphere.cpp)
set_tests_properties(exported_bug PROPERTIES PASS_REGULAR_EXPRESSION "assertions: 1 \\| 1 failed")
