find_package(Threads REQUIRED)

graze_add_tests(exact LINK graze_core_test_support Threads::Threads)
# These tests also reach the number types and each stage of a verdict.
target_include_directories(exact_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)

# One program, built with each kind of GLM macro that changes the layout of a shape or an answer.
function(graze_add_glm_layout name)
    add_executable(glm_layout_${name} hosts/glm_layout.cpp)
    graze_compile_options(glm_layout_${name})
    target_compile_definitions(glm_layout_${name} PRIVATE ${ARGN})
    target_link_libraries(glm_layout_${name} PRIVATE graze::exact)
    if(MINGW) # It takes minutes to link functions that were not inlined.
        target_compile_options(glm_layout_${name} PRIVATE -O1 -Wno-maybe-uninitialized)
    elseif(NOT MSVC)
        target_compile_options(glm_layout_${name} PRIVATE -O0)
    endif()
    if(ARGN)
        add_test(NAME glm_layout_${name} COMMAND ${CMAKE_COMMAND} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
            -DREFERENCE=$<TARGET_FILE:glm_layout_default> -DPROGRAM=$<TARGET_FILE:glm_layout_${name}>
            -P ${CMAKE_CURRENT_SOURCE_DIR}/hosts/same_output.cmake)
    endif()
endfunction()

graze_add_glm_layout(default)
graze_add_glm_layout(packed GLM_FORCE_QUAT_DATA_WXYZ GLM_FORCE_CTOR_INIT)
graze_add_glm_layout(aligned GLM_FORCE_DEFAULT_ALIGNED_GENTYPES GLM_FORCE_INTRINSICS GLM_FORCE_SIZE_T_LENGTH)
