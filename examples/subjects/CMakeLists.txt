# subject.hpp needs only its folder on the include path, and C++17.
add_executable(picking_subject picking_subject.cpp)
graze_compile_options(picking_subject)
target_include_directories(picking_subject PRIVATE ${PROJECT_SOURCE_DIR}/core/include)
set_target_properties(picking_subject PROPERTIES CXX_STANDARD 17 COMPILE_FEATURES cxx_std_17)

add_executable(glm_faults glm_faults.cpp)
graze_compile_options(glm_faults)
target_link_libraries(glm_faults PRIVATE graze::core)
add_test(NAME glm_faults COMMAND glm_faults)

# Each example subject has a fault, which a hunt must find.
function(graze_add_subject_test name pair command cases finding)
    add_test(NAME ${name} COMMAND graze hunt --pair ${pair} --subject-command ${command}
        --cases ${cases} --timeout 20 -o ${name}.jsonl)
    set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION ${finding})
endfunction()

graze_add_subject_test(cpp_subject ray,sphere "'$<TARGET_FILE:picking_subject>'" 2000 "gross: [0-9]+ case")
find_package(Python3 3.9 REQUIRED)
graze_add_subject_test(python_subject point,segment
    "'${Python3_EXECUTABLE}' '${CMAKE_CURRENT_SOURCE_DIR}/point_segment.py'" 300 "ZeroDivisionError")
