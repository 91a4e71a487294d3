# The flags of every target that Graze compiles itself. None of them reaches a user's targets.
function(graze_compile_options target)
    target_compile_features(${target} PRIVATE cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /fp:precise)
        return()
    endif()
    # Without contraction, a plain float result is the same on every processor.
    target_compile_options(${target} PRIVATE
        -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # MinGW's g++ counts on the registers that its own copy of an inline function leaves alone, but the linker may
    # take the copy of the program that uses the library.
    get_target_property(type ${target} TYPE)
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND type STREQUAL STATIC_LIBRARY)
        target_compile_options(${target} PRIVATE -fno-ipa-ra)
    endif()
    if(GRAZE_WARNINGS_AS_ERRORS)
        target_compile_options(${target} PRIVATE -Werror)
    endif()
endfunction()

# Most of a source's compile time goes to the headers and templates that its neighbours use too.
function(graze_unite_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRAZE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    if(GRAZE_UNITY_BUILD AND NOT MSVC) # These two misfire once sources are included in one another.
        target_compile_options(${target} PRIVATE -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
