#include "text/json.hpp"

#include "text/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace graze::viewer {
namespace {

/// Whether other JSON readers take the number as it is written. Kept so, no digit of it is lost.
bool isStrictNumber(std::string_view text) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const auto digitAt = [&](std::size_t i) { return i < text.size() && text[i] >= '0' && text[i] <= '9'; };
    const std::size_t point = text.find('.');
    return digitAt(0) && !(text[0] == '0' && digitAt(1)) && !text.starts_with("0x") &&
           !text.starts_with("0X") && (point == std::string_view::npos || digitAt(point + 1));
}

/// Appending keeps the work linear at any depth.
void appendJson(std::string& text, const Json& value) {
    switch (value.kind) {
    case Json::Kind::Null:
        text += "null";
        return;
    case Json::Kind::Boolean:
        text += sameWord(value.text, "true") ? "true" : "false";
        return;
    case Json::Kind::Number:
        if (isStrictNumber(value.text)) {
            text += value.text;
        } else {
            text += jsonNumber(parseNumber(value.text).value_or(0));
        }
        return;
    case Json::Kind::String:
        text += jsonString(value.string());
        return;
    case Json::Kind::Array:
    case Json::Kind::Object:
        break;
    }
    const bool object = value.kind == Json::Kind::Object;
    text += object ? '{' : '[';
    for (const Json& item : value.items) {
        if (&item != value.items.data()) {
            text += ", ";
        }
        if (object) {
            text += jsonString(item.key()) + ": ";
        }
        appendJson(text, item);
    }
    text += object ? '}' : ']';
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
    std::string text;
    appendJson(text, value);
    return text;
}

JsonObjectWriter& JsonObjectWriter::add(std::string_view key, std::string_view json) {
    members_ += empty() ? "" : ", ";
    members_ += jsonString(key);
    members_ += ": ";
    members_ += json;
    return *this;
}

} // namespace graze::viewer
