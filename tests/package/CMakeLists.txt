find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME package COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_package.py)
# The longest test, so its cost starts it first.
set_tests_properties(package PROPERTIES LABELS toolchain TIMEOUT 900 COST 1000 ENVIRONMENT
    "GRAZE_SOURCE=${PROJECT_SOURCE_DIR};GRAZE_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")

# Built here too, so that the linters know how to read it.
add_executable(package_user EXCLUDE_FROM_ALL user/user.cpp)
graze_compile_options(package_user)
target_link_libraries(package_user PRIVATE graze::exact)
