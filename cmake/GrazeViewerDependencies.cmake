# What the viewer needs below its window. Everything comes from the system; nothing is downloaded.
find_package(fmt REQUIRED)
find_package(ZLIB REQUIRED)
if(NOT GRAZE_LIBRARY_SOURCES)
    find_package(PkgConfig REQUIRED)
    find_package(Fontconfig)
    pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
    pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
    pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
    pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET GLOBAL tinygltf)
    pkg_check_modules(uv REQUIRED IMPORTED_TARGET GLOBAL libuv>=1.41)
endif()

include(GrazeFonts)
set(GRAZE_FONT_FOLDERS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts $ENV{HOME}/Library/Fonts
    CACHE STRING "Where Inter and DejaVu are looked for, at any depth")
graze_gather_fonts(graze_fonts ${PROJECT_BINARY_DIR}/generated/fonts ${GRAZE_FONT_FOLDERS})
