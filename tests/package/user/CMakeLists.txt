# Someone else's project. It fetches Graze if given GRAZE_URL, and otherwise finds it installed.
cmake_minimum_required(VERSION 3.22)
project(user CXX)

if(GRAZE_URL)
    include(FetchContent)
    FetchContent_Declare(graze GIT_REPOSITORY ${GRAZE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(graze)
else()
    find_package(graze REQUIRED)
endif()

add_executable(user user.cpp)
target_link_libraries(user PRIVATE graze::core graze::exact)
