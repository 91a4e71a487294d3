# Two programs with real bugs, to try the recorder on.
foreach(example leaky_seam falling_capsule)
    add_executable(${example} ${example}.cpp)
    graze_compile_options(${example})
    target_link_libraries(${example} PRIVATE graze::core)
    set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
endforeach()
