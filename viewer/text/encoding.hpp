// Bytes to text, and text to code points. Inside the program all text is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace graze::viewer {

/// "UTF-16LE" or "UTF-16BE" if the first two bytes say so, and otherwise empty.
std::string_view utf16FormOf(std::string_view bytes);

/// UTF-8 without a byte-order mark, from UTF-8, UTF-16 or (failing those) Windows-1252.
std::string decodeText(std::string bytes);

void appendUtf8(std::string& text, char32_t codePoint);

/// The code point at the front of the text, which it removes.
char32_t takeCodePoint(std::string_view& text);

} // namespace graze::viewer
