# What the viewer needs below its window. Everything comes from the system; nothing is downloaded.
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(Fontconfig)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET GLOBAL tinygltf)

set(graze_fonts "")
foreach(font Inter-Regular.otf Inter-Italic.otf DejaVuSans.ttf DejaVuSansMono.ttf)
    string(MAKE_C_IDENTIFIER "GRAZE_FONT_${font}" variable)
    find_file(${variable} ${font} REQUIRED
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
        PATH_SUFFIXES fonts opentype/inter truetype/dejavu inter dejavu TTF OTF)
    list(APPEND graze_fonts ${${variable}})
endforeach()
