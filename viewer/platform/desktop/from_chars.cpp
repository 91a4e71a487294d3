#include "platform/from_chars.hpp"

namespace graze::viewer {

template <class T>
std::from_chars_result fromChars(const char* first, const char* last, T& value, std::chars_format format) {
    return std::from_chars(first, last, value, format);
}

template std::from_chars_result fromChars(const char*, const char*, float&, std::chars_format);
template std::from_chars_result fromChars(const char*, const char*, double&, std::chars_format);

} // namespace graze::viewer
