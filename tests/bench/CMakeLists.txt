add_custom_target(benchmarks)

# The program NAME_bench, from NAME_bench.cpp.
function(graze_add_benchmark name)
    add_executable(${name}_bench ${name}_bench.cpp)
    graze_compile_options(${name}_bench)
    target_include_directories(${name}_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_bench PRIVATE ${ARGN})
    add_dependencies(benchmarks ${name}_bench)
endfunction()

graze_add_benchmark(recording graze_analysis)
graze_add_benchmark(window graze_app)
graze_add_benchmark(debugging graze_tools)

# This one drives the program from outside.
file(GENERATE OUTPUT input_bench CONTENT
    "#!/bin/sh\nGRAZE='$<TARGET_FILE:graze>' exec python3 '${CMAKE_CURRENT_SOURCE_DIR}/input_bench.py' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
add_dependencies(benchmarks graze)

# The library's queries, alone and against its peers.
add_library(graze_bench_inputs STATIC queries/inputs.cpp ../core/support/fields.cpp)
graze_compile_options(graze_bench_inputs)
target_include_directories(graze_bench_inputs PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(graze_bench_inputs PUBLIC graze::exact)
graze_add_benchmark(evaluate graze_bench_inputs)

# CGAL's own CMake package would change the flags of the targets that use it. Its headers are enough.
find_path(CGAL_INCLUDE_DIR CGAL/Simple_cartesian.h REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)
graze_add_benchmark(peers graze_bench_inputs ${MPFR_LIBRARY})
target_sources(peers_bench PRIVATE
    queries/graze_contenders.cpp queries/peer_cartesian.cpp queries/peer_epick.cpp queries/peer_glm.cpp)
target_include_directories(peers_bench SYSTEM PRIVATE ${CGAL_INCLUDE_DIR})
# Epick's interval arithmetic changes the rounding mode, and is wrong without this.
set_source_files_properties(queries/peer_epick.cpp PROPERTIES COMPILE_OPTIONS -frounding-math)

# GJK and EPA, against FCL and Bullet in double.
find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet-float64)
find_package(fcl REQUIRED)
graze_add_benchmark(convex graze_tools fcl PkgConfig::BULLET)
target_sources(convex_bench PRIVATE convex/peer_bullet.cpp convex/peer_fcl.cpp)

graze_add_benchmark(motion graze_analysis PkgConfig::BULLET)

# Meshes, against Embree, CGAL and FCL.
find_library(EMBREE_LIBRARY embree3 REQUIRED)
graze_add_benchmark(mesh graze_analysis fcl ${EMBREE_LIBRARY} ${MPFR_LIBRARY})
target_sources(mesh_bench PRIVATE mesh/peer_cgal.cpp mesh/peer_embree.cpp mesh/peer_fcl.cpp)
set_source_files_properties(mesh/peer_cgal.cpp PROPERTIES COMPILE_OPTIONS -frounding-math)
