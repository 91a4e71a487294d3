# The README and docs/ against the program: their samples, their links and the files that they name.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME docs COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_pages.py)
set_tests_properties(docs PROPERTIES ENVIRONMENT GRAZE=$<TARGET_FILE:graze> TIMEOUT 600)

# A test compiles the samples, and not the build, so that a slip in the docs stops nobody's build.
add_test(NAME docs_cpp COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/compile_samples.py
    ${CMAKE_CXX_COMPILER} "-I$<JOIN:$<TARGET_PROPERTY:graze_exact,INCLUDE_DIRECTORIES>,;-I>"
    $<TARGET_FILE:graze_exact> $<TARGET_FILE:GMP::gmpxx> $<TARGET_FILE:GMP::gmp>
    COMMAND_EXPAND_LISTS)
set_tests_properties(docs_cpp PROPERTIES LABELS toolchain TIMEOUT 600)
