#include "platform/from_chars.hpp"

#include <fast_float/fast_float.h>

#include <cstdlib>
#include <string>

namespace graze::viewer {

template <class T>
std::from_chars_result fromChars(const char* first, const char* last, T& value, std::chars_format format) {
    if (format != std::chars_format::hex) {
        const auto [end, error] = fast_float::from_chars(first, last, value);
        return {end, error};
    }
    // fast_float reads only decimals. This C library's strtod rounds correctly, and heeds no locale.
    const std::string text = "0x" + std::string(first, last);
    char* end = nullptr;
    if constexpr (std::is_same_v<T, float>) {
        value = std::strtof(text.c_str(), &end);
    } else {
        value = std::strtod(text.c_str(), &end);
    }
    const std::ptrdiff_t length = end - text.c_str() - 2;
    return length > 0 ? std::from_chars_result{first + length, {}}
                      : std::from_chars_result{first, std::errc::invalid_argument};
}

template std::from_chars_result fromChars(const char*, const char*, float&, std::chars_format);
template std::from_chars_result fromChars(const char*, const char*, double&, std::chars_format);

} // namespace graze::viewer
