// Before GCC 13, a std::filesystem::path gives its name in UTF-8, but reads one in the C locale's code page,
// which MinGW's C library cannot set to UTF-8. So the linker sends the function that it reads by here.
#include <windows.h>

#include <array>
#include <bit>
#include <cwchar>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    // A character of two units comes in two calls. The second takes its last byte.
    if (*state != 0) {
        *unit = static_cast<wchar_t>(*state);
        *state = 0;
        return 1;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(*bytes)));
    std::array<wchar_t, 2> units{};
    if (length < 2 || length > size ||
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(length), units.data(),
                            2) == 0) {
        *unit = static_cast<unsigned char>(*bytes);
        return *bytes != 0 ? 1 : 0;
    }
    *unit = units[0];
    *state = units[1];
    return units[1] != 0 ? length - 1 : length;
}
