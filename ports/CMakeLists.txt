# The libraries of the Windows and browser builds, from the sources that libraries.sh fetches. Each gets the
# target that the system's package has, so that the rest of the project need not know the difference.
cmake_minimum_required(VERSION 3.25)
enable_language(C)
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
set(sources ${GRAZE_LIBRARY_SOURCES})
add_compile_options(-w)

# The machine's include folder also has its C library, so the compiler sees links to these headers only.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
file(GLOB stb_headers /usr/include/stb/*)
foreach(header IN LISTS stb_headers ITEMS glm CLI catch2 fast_float nlohmann tiny_gltf.h)
    cmake_path(ABSOLUTE_PATH header BASE_DIRECTORY /usr/include)
    cmake_path(GET header FILENAME name)
    file(CREATE_LINK ${header} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(target glm::glm CLI11::CLI11 Catch2::Catch2 FastFloat::fast_float)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${headers})
endforeach()

# These packages count as found.
foreach(package glm CLI11 Catch2 FastFloat fmt glfw3 imgui ZLIB)
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
    file(WRITE ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE ON)")
endforeach()

function(graze_add_port alias)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;INCLUDE;DEFINE")
    string(MAKE_C_IDENTIFIER ${alias} target)
    add_library(${target} STATIC ${arg_SOURCES})
    add_library(${alias} ALIAS ${target})
    target_include_directories(${target} SYSTEM PUBLIC ${arg_INCLUDE})
    target_compile_definitions(${target} PUBLIC ${arg_DEFINE})
endfunction()

# Lists of files in one folder.
function(graze_files variable folder)
    list(TRANSFORM ARGN PREPEND ${sources}/${folder}/)
    file(GLOB found ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

graze_add_port(fmt::fmt SOURCES ${sources}/fmtlib/src/format.cc INCLUDE ${sources}/fmtlib/include)

graze_files(zlib zlib adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
graze_add_port(ZLIB::ZLIB SOURCES ${zlib} INCLUDE ${sources}/zlib)

# Only its base64.
graze_add_port(PkgConfig::sodium SOURCES ${sources}/libsodium/src/libsodium/sodium/codecs.c
    INCLUDE ${sources}/libsodium/src/libsodium/include DEFINE SODIUM_STATIC)
target_include_directories(PkgConfig__sodium PRIVATE ${sources}/libsodium/src/libsodium/include/sodium)
target_compile_definitions(PkgConfig__sodium PRIVATE CONFIGURED sodium_misuse=abort)

# These two are headers that hold their own code.
file(CONFIGURE OUTPUT stb.c CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n#include <stb_truetype.h>\n")
graze_add_port(PkgConfig::stb SOURCES ${CMAKE_CURRENT_BINARY_DIR}/stb.c INCLUDE ${headers})
target_compile_definitions(PkgConfig__stb PRIVATE
    STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG STB_IMAGE_WRITE_IMPLEMENTATION STB_TRUETYPE_IMPLEMENTATION)
file(CONFIGURE OUTPUT tiny_gltf.cpp CONTENT "#include <fstream>\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
graze_add_port(PkgConfig::tinygltf SOURCES ${CMAKE_CURRENT_BINARY_DIR}/tiny_gltf.cpp INCLUDE ${headers}
    DEFINE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE TINYGLTF_NO_FS)

# Of ICU's 30 MB of data, Graze needs the names of encodings and the table of Windows-1252.
find_program(GRAZE_ICUPKG icupkg PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(GRAZE_GENCCODE genccode PATHS /usr/sbin NO_CMAKE_FIND_ROOT_PATH REQUIRED)
graze_files(all_data icu/source/data/in icudt*l.dat)
cmake_path(GET all_data STEM data)
string(REGEX REPLACE "l$" "" entry ${data}) # The symbol lacks the letter for the byte order.
set_source_files_properties(${data}_dat.c PROPERTIES COMPILE_DEFINITIONS ${data}_dat=${entry}_dat)
file(CONFIGURE OUTPUT icu_items.txt CONTENT "cnvalias.icu\nibm-5348_P100-1997.cnv\n")
add_custom_command(
    OUTPUT ${data}_dat.c
    COMMAND ${GRAZE_ICUPKG} --extract icu_items.txt ${all_data}
    COMMAND ${GRAZE_ICUPKG} --add icu_items.txt new ${data}.dat
    COMMAND ${GRAZE_GENCCODE} --quiet ${data}.dat
    VERBATIM)
graze_files(icu icu/source/common *.cpp)
graze_add_port(PkgConfig::icu SOURCES ${icu} ${data}_dat.c INCLUDE ${sources}/icu/source/common
    DEFINE U_STATIC_IMPLEMENTATION U_CHARSET_IS_UTF8=1 UCONFIG_ONLY_HTML_CONVERSION=1 UCONFIG_NO_FILE_IO=1
           UCONFIG_NO_NORMALIZATION=1 UCONFIG_NO_SERVICE=1 UCONFIG_NO_FORMATTING=1)
target_compile_definitions(PkgConfig__icu PRIVATE $<$<COMPILE_LANGUAGE:CXX>:U_COMMON_IMPLEMENTATION> U_ENABLE_DYLOAD=0)
target_compile_options(PkgConfig__icu PRIVATE -O1)

foreach(option ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${option} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory(${sources}/freetype freetype EXCLUDE_FROM_ALL SYSTEM)
# Its own copy of zlib would clash with the one above.
set_source_files_properties(${sources}/freetype/src/gzip/ftgzip.c TARGET_DIRECTORY freetype
    PROPERTIES COMPILE_DEFINITIONS FT_CONFIG_OPTION_SYSTEM_ZLIB INCLUDE_DIRECTORIES ${sources}/zlib)
target_link_libraries(freetype INTERFACE ZLIB::ZLIB)
graze_files(imgui imgui imgui*.cpp backends/imgui_impl_opengl3.cpp misc/cpp/*.cpp misc/freetype/*.cpp)
graze_add_port(imgui::imgui SOURCES ${imgui}
    INCLUDE ${sources}/imgui ${sources}/imgui/misc/cpp ${sources}/imgui/misc/freetype
    DEFINE IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_METRICS_WINDOW)
target_link_libraries(imgui__imgui PRIVATE freetype)

if(EMSCRIPTEN)
    # WebGL cannot add an offset to indices, so those of a long list need 32 bits.
    target_compile_definitions(imgui__imgui PUBLIC ImDrawIdx=unsigned PRIVATE IMGUI_IMPL_OPENGL_ES3)
    return()
endif()

set(GLFW_BUILD_DOCS OFF)
set(GLFW_INSTALL OFF)
add_subdirectory(${sources}/glfw3 glfw EXCLUDE_FROM_ALL SYSTEM)
add_subdirectory(${sources}/libuv1 libuv EXCLUDE_FROM_ALL SYSTEM)
add_library(PkgConfig::uv ALIAS uv_a)
