# Run by graze_embed: writes FILES to OUTPUT as C++ string literals.
set(entries "")
foreach(file IN LISTS FILES)
    if(BASE)
        file(RELATIVE_PATH name ${BASE} ${file})
    else()
        get_filename_component(name ${file} NAME)
    endif()
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND entries "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"platform/embedded.hpp\"

std::span<const graze::viewer::EmbeddedFile> graze::viewer::${FUNCTION}() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
