# Each test_*.py drives the built program from outside, in a real window where it needs one.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE "test_" "end_to_end_" name ${name})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT GRAZE=$<TARGET_FILE:graze> TIMEOUT 600)
endforeach()
