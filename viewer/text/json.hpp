// JSON with what scenes need and packaged parsers drop: the place of every value, and the digits of
// every number, so that a decimal is rounded once, straight to the scene's precision.
// It also reads what people type: comments, trailing commas, single quotes, bare keys, NaN and hex floats.
#pragma once

#include "platform/failure.hpp"
#include "platform/job.hpp"
#include "text/number.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graze::viewer {

/// UTF-8 text, and what to call it in messages. Parsed values point into the text.
struct Source {
    std::string name;
    std::string_view text;
    std::size_t firstLine = 1;

    /// "file:line:column" of a piece of the text.
    std::string place(std::string_view piece) const;
    [[noreturn]] void fail(std::string_view piece, std::string_view message) const;
};

struct Json {
    enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

    Kind kind = Kind::Null;
    std::string_view text;   ///< The value as written.
    std::string_view rawKey; ///< Its key as written, if it is a member of an object.
    std::vector<Json> items; ///< Elements or members, in order.

    std::string key() const;
    /// A string's content, or the text of any other value.
    std::string string() const;
    /// Whether the key is `word`, letter case and stray spaces aside.
    bool hasKey(std::string_view word) const;
    const Json* find(std::string_view word) const;
};

constexpr int maxJsonDepth = 64;
constexpr std::size_t maxJsonValues = 12'000'000;

/// Throws a Failure that gives the place of the fault.
Json parseJson(const Source& source, Progress* progress = nullptr);

/// Strict JSON on one line.
std::string toJsonText(const Json& value);
std::string jsonString(std::string_view text);
/// The shortest text that reads back to the same bits; "nan", "inf" and "-inf" as strings.
std::string jsonNumber(double value, Precision precision = Precision::Float64);
std::string jsonVector(const Vec& vector, Precision precision = Precision::Float64, int dimension = 3);

/// Builds an object on one line from members that are already JSON text.
class JsonObjectWriter {
public:
    JsonObjectWriter& add(std::string_view key, std::string_view json);
    bool empty() const { return members_.empty(); }
    std::string text() const { return '{' + members_ + '}'; }

private:
    std::string members_;
};

} // namespace graze::viewer
