# find_package(graze) gives graze::core, and graze::exact too where GMP is installed.
include(CMakeFindDependencyMacro)
find_dependency(glm)
include(${CMAKE_CURRENT_LIST_DIR}/grazeCore.cmake)

list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_package(GMP QUIET)
list(POP_FRONT CMAKE_MODULE_PATH)
if(GMP_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/grazeExact.cmake OPTIONAL)
endif()
