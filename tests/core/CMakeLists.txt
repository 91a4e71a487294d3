# Case generators and judges, shared with the tests of graze::exact.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(graze_core_test_support STATIC ${support})
graze_compile_options(graze_core_test_support)
graze_unite_by_folder(graze_core_test_support ${support})
target_link_libraries(graze_core_test_support PUBLIC graze::exact graze_test_main)

graze_add_tests(core LINK graze_core_test_support)

# It makes few calls to every typed query of every pair, so optimising would take most of its time.
graze_add_tests(routes FOLDER routes LINK graze_core_test_support)
if(NOT MSVC)
    target_compile_options(routes_tests PRIVATE -O0 $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()
