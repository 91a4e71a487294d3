# Case generators and judges, shared with the tests of graze::exact.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(graze_core_test_support STATIC ${support})
graze_compile_options(graze_core_test_support)
graze_unite_by_folder(graze_core_test_support ${support})
target_link_libraries(graze_core_test_support PUBLIC graze::exact graze_test_main)

graze_add_tests(core LINK graze_core_test_support)
