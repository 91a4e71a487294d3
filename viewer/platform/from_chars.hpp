// std::from_chars for float and double, which the browser's standard library lacks.
#pragma once

#include <charconv>

namespace graze::viewer {

/// A number out of range is either reported as that, or read as infinity or 0.
template <class T>
std::from_chars_result fromChars(const char* first, const char* last, T& value, std::chars_format format);

} // namespace graze::viewer
