# Each engine's programs and tests exist only where that engine is installed.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_package(PkgConfig QUIET)
find_program(GRAZE_BASH bash)
set(GRAZE_NODE_PATH /usr/share/nodejs CACHE PATH "The folder in which Node finds the package three")
set(programs ${PROJECT_BINARY_DIR}/examples)

function(graze_add_engine_programs library)
    foreach(name IN LISTS ARGN)
        add_executable(${name} ${name}.cpp)
        graze_compile_options(${name})
        target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/core/include)
        target_link_libraries(${name} PRIVATE ${library})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${programs})
    endforeach()
endfunction()

# A hunt with the shipped settings, whose summary must match.
function(graze_add_engine_hunt name engine summary)
    if(GRAZE_BASH)
        add_test(NAME ${name} COMMAND ${GRAZE_BASH} ${CMAKE_CURRENT_SOURCE_DIR}/hunt.sh ${engine} ${ARGN}
            --seed 1 --timeout 20 -o ${name}.jsonl)
        set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${summary}"
            ENVIRONMENT "GRAZE=$<TARGET_FILE:graze>;SUBJECTS=${programs};NODE_PATH=${GRAZE_NODE_PATH}")
    endif()
endfunction()
set(nothing " s\\.\nNo wrong answer was found") # And nothing was declined.

if(PkgConfig_FOUND)
    pkg_check_modules(BULLET_FLOAT QUIET IMPORTED_TARGET bullet)
    pkg_check_modules(BOX2D QUIET IMPORTED_TARGET box2d>=2.4.1 box2d<3)
endif()

if(BULLET_FLOAT_FOUND)
    graze_add_engine_programs(PkgConfig::BULLET_FLOAT bullet_subject bullet_faults bullet_stack)
    add_test(NAME bullet_faults COMMAND bullet_faults)
    add_test(NAME bullet_stack COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_stack.py
        $<TARGET_FILE:graze> $<TARGET_FILE:bullet_stack>)
    graze_add_engine_hunt(bullet_hunt bullet "frame 0: [^\n]*normal" --pair capsule,capsule --cases 1000)
    graze_add_engine_hunt(bullet_hunt_clean bullet "${nothing}" --pair sphere,sphere --cases 500)
endif()

find_package(fcl 0.7 QUIET)
if(fcl_FOUND)
    graze_add_engine_programs(fcl fcl_subject fcl_faults)
    add_test(NAME fcl_faults COMMAND fcl_faults)
    graze_add_engine_hunt(fcl_hunt fcl "frame 0: distance is off" --pair aabb,aabb --cases 3000)
    graze_add_engine_hunt(fcl_hunt_clean fcl "${nothing}" --pair aabb,aabb --cases 3000
        --subject-command "'$<TARGET_FILE:fcl_subject>' indep")
    add_test(NAME fcl_walkthrough COMMAND graze eval ${CMAKE_CURRENT_SOURCE_DIR}/two_cubes.json
        --subject-command "'$<TARGET_FILE:fcl_subject>'" --timeout 20)
    set_tests_properties(fcl_walkthrough PROPERTIES
        PASS_REGULAR_EXPRESSION "subject distance is wrong \\(gross\\): it is off by 0\\.28")
endif()

if(BOX2D_FOUND)
    graze_add_engine_programs(PkgConfig::BOX2D box2d_subject box2d_faults)
    add_test(NAME box2d_faults COMMAND box2d_faults)
    graze_add_engine_hunt(box2d_hunt box2d "frame 0: [^\n]*contacts" --pair segment,sphere --cases 2000)
    graze_add_engine_hunt(box2d_hunt_clean box2d "${nothing}" --pair triangle,obb --cases 1000)
endif()

find_program(GRAZE_NODE node)
if(GRAZE_NODE AND EXISTS ${GRAZE_NODE_PATH}/three/package.json)
    add_test(NAME three_faults COMMAND ${GRAZE_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/three_faults.js)
    set_tests_properties(three_faults PROPERTIES ENVIRONMENT NODE_PATH=${GRAZE_NODE_PATH})
    graze_add_engine_hunt(three_hunt three "frame 0: distance is" --pair ray,segment --cases 500)
    graze_add_engine_hunt(three_hunt_clean three "${nothing}" --pair ray,aabb --cases 1000)
endif()
