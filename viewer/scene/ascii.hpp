// Classes of ASCII characters. Unlike those of <cctype>, they take any char and ignore the locale.
#pragma once

namespace graze::viewer {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}

constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

constexpr bool isLetter(char c) {
    return isLower(c) || isUpper(c);
}

} // namespace graze::viewer
