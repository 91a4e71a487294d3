#include "tools/export/cpp_text.hpp"

#include "text/ascii.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace graze::viewer {
namespace {

/// Keywords, lower-case macros, and the names that exported code uses. Those with an underscore need
/// no entry, as camelCase removes it.
constexpr std::string_view reservedWords =
    "alignas alignof and asm auto bitand bitor bool break case catch char class compl concept const "
    "consteval constexpr constinit continue decltype default delete do double else enum explicit export "
    "extern false float for friend goto if import inline int long module mutable namespace new noexcept "
    "not nullptr operator or private protected public register requires return short signed sizeof static "
    "struct switch template this throw true try typedef typeid typename typeof union unsigned using "
    "virtual void volatile while xor "
    "assert errno far i386 interface linux near offsetof pascal small stderr stdin stdout unix "
    "glm graze main std";

constexpr std::size_t maxIdentifierLength = 40;

char lowered(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

char raised(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words(1);
    for (const char c : text) {
        if (isLower(c) || isUpper(c) || isDigit(c)) {
            words.back() += c;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    return words;
}

std::string_view scalarName(Precision precision) {
    return precision == Precision::Float32 ? "float" : "double";
}

} // namespace

std::string cppNumber(double value, Precision precision) {
    if (!std::isfinite(value)) {
        return fmt::format("{}std::numeric_limits<{}>::{}()", value < 0 ? "-" : "", scalarName(precision),
                           std::isnan(value) ? "quiet_NaN" : "infinity");
    }
    const std::string text = shortestText(value, precision);
    return text + (text.find_first_of(".e") == std::string::npos ? ".0" : "") +
           (precision == Precision::Float32 ? "f" : "");
}

std::string cppString(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) { // Two would start a trigraph.
            literal += {'\\', c};
        } else if (c >= ' ' && c <= '~') {
            literal += c;
        } else {
            literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
        }
    }
    return literal + '"';
}

std::string cppType(ShapeKind kind, Precision precision) {
    std::string name(typeKey(kind));
    name.front() = raised(name.front());
    return fmt::format("graze::{}<{}>", name, scalarName(precision));
}

std::string cppInitializer(const Geometry& geometry, Precision precision) {
    std::string fields;
    for (const Field& field : fieldsOf(geometry)) {
        std::string numbers;
        for (int i = 0; i < field.size(); ++i) {
            numbers += (i > 0 ? ", " : "") + cppNumber(field.get(geometry, i), precision);
        }
        fields += fields.empty() ? "" : ", ";
        fields += field.size() == 1 ? numbers : '{' + numbers + '}';
    }
    return '{' + fields + '}';
}

std::string camelCase(std::string_view text) {
    std::string name;
    for (std::string word : wordsOf(text)) {
        if (name.empty()) {
            word.erase(word.begin(), std::ranges::find_if_not(word, isDigit));
        }
        if (std::ranges::none_of(word, isLower)) {
            std::ranges::transform(word, word.begin(), lowered);
        }
        if (!word.empty()) {
            word.front() = name.empty() ? lowered(word.front()) : raised(word.front());
            name += word;
        }
    }
    return name;
}

Identifiers::Identifiers(std::string_view code) {
    for (const std::string_view text : {reservedWords, code}) {
        for (std::string& word : wordsOf(text)) {
            taken_.insert(std::move(word));
        }
    }
}

std::string Identifiers::make(std::string_view name, ShapeKind kind) {
    std::string stem = camelCase(name).substr(0, maxIdentifierLength);
    stem = stem.empty() ? typeKey(kind) : stem;
    if (taken_.insert(stem).second) {
        return stem;
    }
    // No stem has an underscore, so a numbered name is always free.
    const std::string plain = stem + "Shape";
    return taken_.insert(plain).second ? plain : fmt::format("{}_{}", stem, ++numbered_);
}

} // namespace graze::viewer
