#include "scene/json.hpp"

#include "scene/text.hpp"

#include <fmt/core.h>

#include <cmath>

namespace graze::viewer {
namespace {

/// Whether other JSON readers take the number as it is written. Kept so, no digit of it is lost.
bool isStrictNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const auto digitAt = [&](std::size_t i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; };
    const std::size_t point = text.find('.');
    return digitAt(0) && !(text[0] == '0' && digitAt(1)) &&
           text.find_first_of("xX") == std::string_view::npos &&
           (point == std::string_view::npos || digitAt(point + 1));
}

} // namespace

std::string jsonString(std::string_view text) {
    std::string json = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            json += {'\\', c};
        } else if (c == '\n') {
            json += "\\n";
        } else if (static_cast<unsigned char>(c) < 0x20) {
            json += fmt::format("\\u{:04x}", static_cast<int>(c));
        } else {
            json += c;
        }
    }
    return json + '"';
}

std::string jsonNumber(double value, Precision precision) {
    if (value == 0 && std::signbit(value)) {
        return "-0.0"; // Many readers take "-0" for the integer 0.
    }
    const std::string text = shortestText(value, precision);
    return std::isfinite(value) ? text : jsonString(text);
}

std::string jsonVector(const Vec& vector, Precision precision, int dimension) {
    const bool hasZ = dimension == 3 || !sameBits(vector.z, 0);
    return fmt::format("[{}, {}{}]", jsonNumber(vector.x, precision), jsonNumber(vector.y, precision),
                       hasZ ? ", " + jsonNumber(vector.z, precision) : "");
}

std::string toJsonText(const Json& value) {
    switch (value.kind) {
    case Json::Kind::Null:
        return "null";
    case Json::Kind::Boolean:
        return sameWord(value.text, "true") ? "true" : "false";
    case Json::Kind::Number:
        return isStrictNumber(value.text) ? std::string(value.text)
                                          : jsonNumber(parseNumber(value.text).value_or(0));
    case Json::Kind::String:
        return jsonString(value.string());
    case Json::Kind::Array: {
        std::string elements;
        for (const Json& item : value.items) {
            elements += (elements.empty() ? "" : ", ") + toJsonText(item);
        }
        return '[' + elements + ']';
    }
    case Json::Kind::Object:
        break;
    }
    JsonObjectWriter object;
    for (const Json& item : value.items) {
        object.add(item.key(), toJsonText(item));
    }
    return object.text();
}

JsonObjectWriter& JsonObjectWriter::add(std::string_view key, std::string_view json) {
    members_ += empty() ? "" : ", ";
    members_ += jsonString(key);
    members_ += ": ";
    members_ += json;
    return *this;
}

} // namespace graze::viewer
