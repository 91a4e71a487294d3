// Classes of ASCII characters. Unlike those of <cctype>, they take any char and ignore the locale.
#pragma once

#include <string>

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

constexpr char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string capitalised(std::string words) {
    if (!words.empty()) {
        words[0] = toUpper(words[0]);
    }
    return words;
}

} // namespace graze::viewer
