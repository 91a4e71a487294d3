# One test program for each layer that is built, from the folder of its name.
foreach(layer text scene formats analysis tools interaction draw app cli)
    if(TARGET graze_${layer})
        graze_add_tests(${layer} FOLDER ${layer} LINK graze_${layer})
        if(TARGET ${layer}_tests AND NOT MSVC) # Their time goes into the layers, which stay optimised.
            # MinGW takes minutes to link functions that were not inlined.
            target_compile_options(${layer}_tests PRIVATE "$<IF:$<BOOL:${MINGW}>,-O1;-Wno-maybe-uninitialized,-O0>")
        endif()
    endif()
endforeach()
