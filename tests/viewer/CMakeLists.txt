# One test program for each layer that is built, from the folder of its name.
foreach(layer text scene formats analysis tools interaction draw app cli)
    if(TARGET graze_${layer})
        graze_add_tests(${layer} FOLDER ${layer} LINK graze_${layer})
    endif()
endforeach()
