#include "scene/json.hpp"

#include "scene/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace graze::viewer {
namespace {

constexpr std::string_view escapeLetters = "\"'\\/bfnrt";
constexpr std::string_view escapedCharacters = "\"'\\/\b\f\n\r\t";

std::optional<char32_t> hexUnit(std::string_view text) {
    unsigned unit = 0;
    if (text.size() < 4 ||
        std::from_chars(&text.front(), &text.front() + 4, unit, 16).ptr != &text.front() + 4) {
        return std::nullopt;
    }
    return unit;
}

bool isQuote(char c) {
    return c == '"' || c == '\'';
}

/// The parser has checked the escapes.
std::string unquoted(std::string_view raw) {
    if (raw.empty() || !isQuote(raw[0])) {
        return std::string(raw);
    }
    raw = raw.substr(1, raw.size() - 2);
    std::string text;
    for (std::size_t i = 0; i < raw.size(); ++i) {
        if (raw[i] != '\\') {
            text += raw[i];
        } else if (raw[++i] != 'u') {
            text += escapedCharacters[escapeLetters.find(raw[i])];
        } else {
            char32_t codePoint = hexUnit(raw.substr(i + 1)).value_or(0);
            i += 4;
            if ((codePoint & 0xFC00) == 0xD800 && raw.substr(i + 1).starts_with("\\u")) {
                if (const char32_t low = hexUnit(raw.substr(i + 3)).value_or(0); (low & 0xFC00) == 0xDC00) {
                    codePoint = 0x10000 + ((codePoint & 0x3FF) << 10) + (low & 0x3FF);
                    i += 6;
                }
            }
            appendUtf8(text, codePoint);
        }
    }
    return text;
}

class Parser {
public:
    Parser(const Source& source, Progress* progress)
        : source_(source), rest_(source.text), progress_(progress) {}

    Json document() {
        skipBlanks();
        if (rest_.empty()) {
            source_.fail(rest_, "there is no JSON here: the text is empty");
        }
        Json root = value(0);
        skipBlanks();
        if (!rest_.empty()) {
            unexpected("the end of the text");
        }
        return root;
    }

private:
    std::string_view take(std::size_t count) {
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool accept(char c) {
        skipBlanks();
        return rest_.starts_with(c) && !take(1).empty();
    }

    void skipBlanks() {
        while (!rest_.empty()) {
            const char c = rest_[0];
            if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
                take(1);
            } else if (c == '#' || rest_.starts_with("//") || rest_.starts_with("```")) {
                take(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                const std::size_t end = rest_.find("*/", 2);
                if (end == std::string_view::npos) {
                    source_.fail(rest_, "this comment is never closed");
                }
                take(end + 2);
            } else if (rest_.starts_with("\u00A0")) {
                take(2);
            } else {
                return;
            }
        }
    }

    [[noreturn]] void unexpected(std::string_view wanted) const {
        if (rest_.empty()) {
            source_.fail(rest_, fmt::format("expected {}, but the text ends here", wanted));
        }
        const std::string_view found = rest_.substr(0, std::max<std::size_t>(wordLength(), 1));
        source_.fail(rest_, fmt::format("expected {}, but found {}", wanted, excerpt(found)));
    }

    std::size_t wordLength() const {
        const auto ends = [](char c) {
            return static_cast<unsigned char>(c) <= ' ' || c == ',' || c == ':' || c == '[' || c == ']' ||
                   c == '{' || c == '}' || c == '/' || c == '#' || isQuote(c);
        };
        return static_cast<std::size_t>(std::ranges::find_if(rest_, ends) - rest_.begin());
    }

    std::string_view word(std::string_view wanted) {
        if (rest_.starts_with("“") || rest_.starts_with("”") || rest_.starts_with("„")) {
            source_.fail(rest_, "this is a typographic quote; JSON needs straight quotes (\")");
        }
        if (wordLength() == 0) {
            unexpected(wanted);
        }
        return take(wordLength());
    }

    std::string_view quoted() {
        for (std::size_t i = 1; i < rest_.size() && rest_[i] != '\n'; ++i) {
            if (rest_[i] == rest_[0]) {
                return take(i + 1);
            }
            if (rest_[i] == '\\' && i + 1 < rest_.size()) {
                ++i;
                const bool known = rest_[i] == 'u' ? hexUnit(rest_.substr(i + 1)).has_value()
                                                   : escapeLetters.find(rest_[i]) != std::string_view::npos;
                if (!known) {
                    source_.fail(rest_.substr(i - 1), R"(this is not an escape; write a backslash as \\)");
                }
            }
        }
        source_.fail(rest_, "this string is not closed on its line");
    }

    Json bareValue() {
        const std::string_view text = word("a value");
        if (parseNumber(text)) {
            return {Json::Kind::Number, text};
        }
        if (sameWord(text, "true") || sameWord(text, "false")) {
            return {Json::Kind::Boolean, text};
        }
        if (sameWord(text, "null") || text == "None") {
            return {Json::Kind::Null, text};
        }
        source_.fail(text, fmt::format("{} is not a number; if it is text, put it in quotes", excerpt(text)));
    }

    Json member(int depth) {
        const std::string_view key = !rest_.empty() && isQuote(rest_[0]) ? quoted() : word("a key or }");
        if (!accept(':')) {
            unexpected(fmt::format("a colon after {}", excerpt(key)));
        }
        Json item = value(depth);
        item.rawKey = key;
        return item;
    }

    Json container(int depth) {
        if (depth > maxJsonDepth) {
            source_.fail(rest_, fmt::format("brackets nest deeper than the limit of {}", maxJsonDepth));
        }
        const std::string_view start = rest_;
        const bool object = take(1) == "{";
        const char closer = object ? '}' : ']';
        Json result{object ? Json::Kind::Object : Json::Kind::Array};
        while (!accept(closer)) {
            result.items.push_back(object ? member(depth) : value(depth));
            if (!accept(',') && !rest_.starts_with(closer)) {
                unexpected(fmt::format("a comma or {}", closer));
            }
        }
        result.text = start.substr(0, start.size() - rest_.size());
        return result;
    }

    Json value(int depth) {
        skipBlanks();
        if (++count_ > maxJsonValues) {
            source_.fail(rest_, fmt::format("there are more values than the limit of {}", maxJsonValues));
        }
        if (progress_ != nullptr && count_ % 4096 == 0) {
            progress_->report(0.5 - 0.5 * static_cast<double>(rest_.size()) /
                                        static_cast<double>(source_.text.size()));
        }
        if (rest_.starts_with('{') || rest_.starts_with('[')) {
            return container(depth + 1);
        }
        return !rest_.empty() && isQuote(rest_[0]) ? Json{Json::Kind::String, quoted()} : bareValue();
    }

    const Source& source_;
    std::string_view rest_;
    Progress* progress_;
    std::size_t count_ = 0;
};

} // namespace

std::string Source::place(std::string_view piece) const {
    const std::string_view before = text.substr(0, static_cast<std::size_t>(piece.data() - text.data()));
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; });
    return fmt::format("{}:{}:{}", name, firstLine + std::ranges::count(before, '\n'), column + 1);
}

void Source::fail(std::string_view piece, std::string_view message) const {
    throw Failure(fmt::format("{}: {}", place(piece), message));
}

std::string Json::key() const {
    return unquoted(rawKey);
}

std::string Json::string() const {
    return unquoted(text);
}

bool Json::hasKey(std::string_view word) const {
    if (rawKey.size() >= 2 && isQuote(rawKey[0]) && rawKey.find('\\') == std::string_view::npos) {
        return sameWord(rawKey.substr(1, rawKey.size() - 2), word);
    }
    return sameWord(key(), word);
}

const Json* Json::find(std::string_view word) const {
    const auto found = std::ranges::find_if(items, [&](const Json& item) { return item.hasKey(word); });
    return found == items.end() ? nullptr : &*found;
}

Json parseJson(const Source& source, Progress* progress) {
    return Parser(source, progress).document();
}

} // namespace graze::viewer
