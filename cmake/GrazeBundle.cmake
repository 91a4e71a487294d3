# What the Windows and browser builds hand out: a zip, and a folder of static files.
set(notices ${PROJECT_BINARY_DIR}/NOTICES.txt)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(WRITE ${notices} "${licence}\nGraze is linked with these libraries and fonts, each under its own terms.\n")
file(GLOB copyrights ${GRAZE_LIBRARY_SOURCES}/*/debian/copyright)
foreach(package fonts-inter fonts-dejavu-core libcli11-dev libfast-float-dev libglm-dev libstb-dev libtinygltf-dev
                nlohmann-json3-dev)
    file(GLOB copyright /usr/share/doc/${package}/copyright)
    list(APPEND copyrights ${copyright})
endforeach()
foreach(copyright IN LISTS copyrights)
    string(REGEX REPLACE "^.*/(sources|doc)/([^/]+)/.*$" "\\2" package ${copyright})
    file(READ ${copyright} terms)
    file(APPEND ${notices} "\n======== ${package}\n\n${terms}")
endforeach()

if(EMSCRIPTEN)
    set(site ${PROJECT_BINARY_DIR}/../web)
    set_target_properties(graze PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site})
    target_link_options(graze PRIVATE
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sINVOKE_RUN=0
        -sEXPORTED_RUNTIME_METHODS=callMain,FS -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
    file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*)
    add_custom_target(bundle ALL
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${page} ${PROJECT_SOURCE_DIR}/packaging/graze.svg ${notices} ${site}
        DEPENDS graze
        VERBATIM)
else()
    # The headers are there for graze/record.hpp and graze/subject.hpp, which go into the user's own program.
    set(contents graze-${PROJECT_VERSION})
    add_custom_target(bundle ALL
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${contents}
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${contents}/docs
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/core/include ${contents}/include
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:graze> ${PROJECT_SOURCE_DIR}/README.md ${notices} ${contents}
        COMMAND ${CMAKE_COMMAND} -E tar cf graze-windows.zip --format=zip ${contents}
        DEPENDS graze
        VERBATIM)
endif()
