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
graze_add_benchmark(debugging graze_analysis)
