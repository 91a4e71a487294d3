#include "text/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <cassert>
#include <cstdint>

namespace graze::viewer {
namespace {

std::string converted(const std::string& bytes, const std::string& encoding) {
    icu::UnicodeString units(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding.c_str());
    if (encoding == "windows-1252") {
        for (const char16_t unassigned : {u'\x81', u'\x8D', u'\x8F', u'\x90', u'\x9D'}) {
            units.findAndReplace(icu::UnicodeString(unassigned), icu::UnicodeString(u'?'));
        }
    }
    std::string text;
    units.toUTF8String(text);
    return text;
}

} // namespace

std::string_view utf16FormOf(std::string_view bytes) {
    if (bytes.size() < 2) {
        return "";
    }
    UErrorCode status = U_ZERO_ERROR;
    if (const char* marked = ucnv_detectUnicodeSignature(&bytes.front(), 2, nullptr, &status)) {
        return marked;
    }
    // Without a mark, UTF-16 shows in the zero byte of its first character, which is ASCII.
    return (bytes[0] == 0) == (bytes[1] == 0) ? "" : (bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE");
}

std::string decodeText(std::string bytes) {
    if (const std::string form(utf16FormOf(bytes)); !form.empty()) {
        bytes.resize(bytes.size() / 2 * 2);
        bytes = converted(bytes, form);
    }
    std::size_t marks = 0; // Tools that add one do not always look whether there is one.
    while (bytes.compare(marks, 3, "\uFEFF") == 0) {
        marks += 3;
    }
    bytes.erase(0, marks);
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()), &status);
    return status == U_INVALID_CHAR_FOUND ? converted(bytes, "windows-1252") : std::move(bytes);
}

void appendUtf8(std::string& text, char32_t codePoint) {
    icu::UnicodeString(static_cast<UChar32>(codePoint)).toUTF8String(text);
}

char32_t takeCodePoint(std::string_view& text) {
    assert(!text.empty());
    std::size_t length = 0;
    UChar32 codePoint = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
    U8_NEXT_OR_FFFD(text, length, text.size(), codePoint);
    text.remove_prefix(length);
    return static_cast<char32_t>(codePoint);
}

} // namespace graze::viewer
