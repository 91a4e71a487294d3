# One test program for each layer, from the folder of its name.
foreach(layer platform scene analysis interaction draw app cli)
    graze_add_tests(${layer} FOLDER ${layer} LINK graze_${layer})
endforeach()
