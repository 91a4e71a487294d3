#include "text/json.hpp"

#include "text/ascii.hpp"
#include "text/blanks.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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

constexpr auto endsJsonWord = [] {
    std::array<bool, 128> ends{};
    std::fill_n(ends.begin(), ' ' + 1, true);
    for (const char c : std::string_view(",:[]{}/#\"'")) {
        ends[static_cast<unsigned char>(c)] = true;
    }
    return ends;
}();

constexpr std::size_t maxJsonKeys = 8'000'000;

class Parser {
public:
    /// A first pass only checks the text, and notes how many items each list and object has.
    enum class Pass : std::uint8_t { Only, First, Second };

    Parser(const Source& source, Progress* progress, Pass pass, std::vector<std::uint32_t>& sizes)
        : source_(source), rest_(source.text), progress_(progress), pass_(pass), sizes_(sizes) {}

    Json document() {
        skipBlanks();
        if (rest_.empty()) {
            source_.fail(rest_, "there is no JSON here: the text is empty");
        }
        if (rest_.substr(0, 16).find('\0') != std::string_view::npos) {
            source_.fail(rest_, "this is not text in UTF-8, UTF-16 or Windows-1252");
        }
        Json root = value(0);
        accept(','); // What is cut from a list keeps its comma.
        skipBlanks();
        if (rest_.starts_with('{')) {
            source_.fail(rest_, "a second object starts here; a scene is one, and a recording file has "
                                "each on a line of its own");
        }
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
            if (c > '#' && c < 0x7F && c != '/' &&
                c != '`') { // The usual case, which is worth a quick way out.
                return;
            }
            if (c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '\x1A') { // The last ends a DOS file.
                take(1);
            } else if (c == '#' || rest_.starts_with("//") || rest_.starts_with("```")) {
                take(rest_.find_first_of("\r\n"));
            } else if (rest_.starts_with("/*")) {
                const std::size_t end = rest_.find("*/", 2);
                if (end == std::string_view::npos) {
                    source_.fail(rest_, "this comment is never closed");
                }
                take(end + 2);
            } else if (const std::size_t length = wideBlankLength(rest_); length > 0) {
                take(length);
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
        std::size_t length = 0;
        for (const char c : rest_) {
            const auto byte = static_cast<unsigned char>(c);
            if (byte < endsJsonWord.size() ? endsJsonWord[byte] : wideBlankLength(rest_.substr(length)) > 0) {
                break;
            }
            ++length;
        }
        return length;
    }

    std::string_view word(std::string_view wanted) {
        const std::size_t length = wordLength();
        if (length == 0) {
            unexpected(wanted);
        }
        if ((rest_[0] & 0x80) != 0 &&
            (rest_.starts_with("“") || rest_.starts_with("”") || rest_.starts_with("„"))) {
            source_.fail(rest_, "this is a typographic quote; JSON needs straight quotes (\")");
        }
        return take(length);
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
        if ((pass_ == Pass::Second && isDigit(text[0])) || parseNumber(text)) {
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
        if (++keys_ > maxJsonKeys) {
            source_.fail(rest_, fmt::format("there are more keys than the limit of {}", maxJsonKeys));
        }
        const std::string_view key = !rest_.empty() && isQuote(rest_[0]) ? quoted() : word("a key or }");
        if (!accept(':')) {
            if (*(&key.front() - 1) == ',' && parseNumber(key)) {
                source_.fail(key, "a decimal comma splits a number in two; write a decimal point");
            }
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
        const std::size_t index = containers_++;
        if (pass_ == Pass::First) {
            sizes_.push_back(0);
        } else if (pass_ == Pass::Second) {
            result.items.reserve(sizes_[index]);
        }
        while (!accept(closer)) {
            Json item = object ? member(depth) : value(depth);
            if (pass_ == Pass::First) {
                ++sizes_[index];
            } else {
                result.items.push_back(std::move(item));
            }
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
            const double left = static_cast<double>(rest_.size()) / static_cast<double>(source_.text.size());
            progress_->report((pass_ == Pass::First ? 0.25 : 0.5) - 0.25 * left);
        }
        if (rest_.starts_with('{') || rest_.starts_with('[')) {
            return container(depth + 1);
        }
        return !rest_.empty() && isQuote(rest_[0]) ? Json{Json::Kind::String, quoted()} : bareValue();
    }

    const Source& source_;
    std::string_view rest_;
    Progress* progress_;
    Pass pass_;
    std::vector<std::uint32_t>& sizes_;
    std::size_t count_ = 0;
    std::size_t keys_ = 0;
    std::size_t containers_ = 0;
};

} // namespace

std::string Source::place(std::string_view piece) const {
    const std::string_view before = text.substr(0, static_cast<std::size_t>(piece.data() - text.data()));
    const std::string_view line = before.substr(before.find_last_of("\r\n") + 1);
    const auto column = std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; });
    const char lineEnd = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    return fmt::format("{}:{}:{}", name, firstLine + std::ranges::count(before, lineEnd), column + 1);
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
    if (rawKey.empty() || !isQuote(rawKey[0])) {
        return sameWord(rawKey, word);
    }
    if (rawKey.find('\\') == std::string_view::npos) {
        return sameWord(rawKey.substr(1, rawKey.size() - 2), word);
    }
    return sameWord(key(), word);
}

const Json* Json::find(std::string_view word) const {
    const auto found = std::ranges::find_if(items, [&](const Json& item) { return item.hasKey(word); });
    return found == items.end() ? nullptr : &*found;
}

Json parseJson(const Source& source, Progress* progress) {
    // Lists that grow as they are read would take twice the memory, and all of it before a refusal.
    constexpr std::size_t large = 1 << 20;
    std::vector<std::uint32_t> sizes;
    if (source.text.size() < large) {
        return Parser(source, progress, Parser::Pass::Only, sizes).document();
    }
    Parser(source, progress, Parser::Pass::First, sizes).document();
    return Parser(source, progress, Parser::Pass::Second, sizes).document();
}

} // namespace graze::viewer
