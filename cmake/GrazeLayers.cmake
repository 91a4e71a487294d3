# A folder with one of these names is built only for some systems.
if(EMSCRIPTEN)
    set(graze_other_systems "desktop|posix|windows")
elseif(WIN32)
    set(graze_other_systems "posix|web")
else()
    set(graze_other_systems "web|windows")
endif()

# A layer is one folder of viewer/, built as the library graze_NAME from every source in it.
# Its headers are included as "NAME/file.hpp", through a link that only the layers built on it
# can see, so an include that points the wrong way fails to compile.
function(graze_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE")
    set(folder ${PROJECT_SOURCE_DIR}/viewer/${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "^(main\\.cpp$|(${graze_other_systems})/)")
    list(TRANSFORM sources PREPEND ${folder}/)
    add_library(graze_${name} STATIC ${sources})
    graze_compile_options(graze_${name})
    target_link_libraries(graze_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    graze_unite_by_folder(graze_${name} ${sources})

    set(root ${PROJECT_BINARY_DIR}/layers/${name})
    file(MAKE_DIRECTORY ${root})
    file(CREATE_LINK ${folder} ${root}/${name} SYMBOLIC RESULT failure)
    if(failure) # A file system without links gets no such guard.
        set(root ${PROJECT_SOURCE_DIR}/viewer)
    endif()
    target_include_directories(graze_${name} PUBLIC ${root})
endfunction()

# Compiles files into TARGET as the table FUNCTION(), each under its path relative to BASE,
# or under its file name if there is no BASE.
function(graze_embed target function)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "BASE" "FILES")
    set(output ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/GrazeEmbed.cmake)
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DBASE=${arg_BASE}
                "-DFILES=${arg_FILES}" -P ${script}
        DEPENDS ${arg_FILES} ${script}
        COMMENT "Embedding ${function}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
    if(NOT MSVC)
        set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    endif()
endfunction()
