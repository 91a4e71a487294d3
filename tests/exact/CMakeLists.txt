find_package(Threads REQUIRED)

graze_add_tests(exact LINK graze_core_test_support Threads::Threads)
# These tests also reach the number types and each stage of a verdict.
target_include_directories(exact_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
