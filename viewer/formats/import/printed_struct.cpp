#include "formats/import/printed_struct.hpp"

#include "formats/import/numeral.hpp"
#include "formats/import/quantities.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace graze::viewer {
namespace {

using enum Token::Kind;

struct Replacement {
    std::string_view piece;
    std::string text;
};

/// From just after the member's "=".
std::span<const Token> afterMember(std::span<const Token> tokens, std::string_view member) {
    const auto found = std::ranges::adjacent_find(tokens, [&](const Token& name, const Token& next) {
        return name.text == member && next.kind == Assign;
    });
    return {found == tokens.end() ? found : found + 2, tokens.end()};
}

/// Up to the bracket that closes the first, or nothing if none does.
std::span<const Token> bracketed(std::span<const Token> tokens) {
    int depth = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        depth += (tokens[i].kind == Open ? 1 : 0) - (tokens[i].kind == Close ? 1 : 0);
        if (depth <= 0) {
            return tokens.first(i + 1);
        }
    }
    return {};
}

/// gdb puts a base class first, with its name in angle brackets. lldb leaves those out.
bool opensBaseClass(const Tokens& tokens, std::size_t outer, std::size_t inner) {
    constexpr std::size_t mostBetween = 4;
    if (inner - outer > mostBetween || tokens[inner].text.data() < tokens[outer].text.data()) {
        return false;
    }
    const std::string_view label = trimmed(spanning(tokens[outer].text, tokens[inner].text).substr(1));
    const bool isBullet = label.size() > 2 && label.starts_with("bt") && isUpper(label[2]);
    return label.starts_with('<') || isBullet || label.starts_with("b2Shape") || label.starts_with("fcl::") ||
           label.starts_with("Eigen::");
}

/// A term of a sum at the front, such as "- 0.6i", which it takes off. The axis of a plain number is 3.
bool takeTerm(std::string_view& text, bool isFirst, std::array<std::string, 4>& byAxis) {
    const std::string_view signs = text.substr(0, text.substr(0, 8).find_first_not_of(" +-"));
    const std::size_t digits = decimalLength(text.substr(signs.size()));
    if (digits == 0 || (!isFirst && trimmed(signs).empty())) {
        return false;
    }
    const std::string_view number = text.substr(signs.size(), digits);
    text.remove_prefix(signs.size() + digits);
    const std::size_t axis =
        text.empty() ? 3 : std::min<std::size_t>(std::string_view("ijk").find(text[0]), 3);
    text.remove_prefix(axis < 3 ? 1 : 0);
    return std::exchange(byAxis[axis],
                         (std::ranges::count(signs, '-') % 2 == 1 ? "-" : "") + std::string(number))
        .empty();
}

/// Eigen's stream operator writes a quaternion as 0.6i + 0j + 0k + 0.8.
std::optional<Replacement> plainQuaternionSum(std::string_view text) {
    std::string_view rest = text;
    std::array<std::string, 4> byAxis;
    for (int term = 0; term < 4; ++term) {
        if (!takeTerm(rest, term == 0, byAxis)) {
            return std::nullopt;
        }
    }
    return Replacement{text.substr(0, text.size() - rest.size()),
                       fmt::format("(quaternion) {{x = {}, y = {}, z = {}, w = {}}}", byAxis[0], byAxis[1],
                                   byAxis[2], byAxis[3])};
}

class StructFinder {
public:
    StructFinder(const Source& source, const Tokens& tokens, std::optional<Precision> precision,
                 std::vector<std::string>& notes)
        : source_(source), tokens_(tokens), precision_(precision), notes_(notes) {}

    std::vector<Replacement> run() {
        const bool hasSums = std::ranges::any_of(tokens_, [](const Token& token) {
            return token.kind == Word && token.text.ends_with('j') && isDigit(token.text[0]);
        });
        for (std::size_t i = 0; i < tokens_.size() && opened_.size() <= maxImportDepth; ++i) {
            const Token& token = tokens_[i];
            if (token.kind == Open) {
                opened_.push_back(i);
            } else if (token.kind == Close && !opened_.empty()) {
                opened_.pop_back();
            } else if (found_.empty() ||
                       offsetOf(token.text) >= offsetOf(found_.back().piece) + found_.back().piece.size()) {
                if (auto sum = hasSums ? plainQuaternionSum(source_.text.substr(offsetOf(token.text)))
                                       : std::nullopt) {
                    found_.push_back(std::move(*sum));
                } else if (token.kind == Word) {
                    tryMarker(token.text);
                }
            }
        }
        return std::move(found_);
    }

private:
    std::size_t offsetOf(std::string_view piece) const {
        return static_cast<std::size_t>(piece.data() - source_.text.data());
    }

    void tryMarker(std::string_view word) {
        const auto type =
            std::ranges::find(engineTypes(), word.substr(word.rfind(':') + 1), &EngineType::marker);
        if (type == engineTypes().end()) {
            return;
        }
        std::size_t level = opened_.size();
        while (level > 1 && opensBaseClass(tokens_, opened_[level - 2], opened_[level - 1])) {
            --level;
        }
        // Members that were pasted without their braces stand for all of the text.
        const std::size_t first = level > 0 ? opened_[level - 1] : 0;
        if (!tried_.emplace(first, type->marker).second) {
            return;
        }
        const std::span<const Token> own = level > 0 ? bracketed(std::span(tokens_).subspan(first)) : tokens_;
        if (own.empty()) {
            return;
        }
        constexpr std::size_t longestLead = 100;
        std::string_view lead = source_.text.substr(0, offsetOf(own[0].text));
        lead.remove_prefix(lead.size() - std::min(lead.size(), longestLead));
        lead.remove_prefix(lead.find_last_of("\n{}") + 1);
        auto plain = type->plainText({source_, own, spanning(lead, word), precision_, notes_});
        if (plain && level > 0) {
            const std::string_view piece = spanning(own.front().text, own.back().text);
            while (!found_.empty() && found_.back().piece.data() >= piece.data()) {
                found_.pop_back();
            }
            plain->insert(plain->size() - 1, static_cast<std::size_t>(std::ranges::count(piece, '\n')), '\n');
            found_.push_back({piece, std::move(*plain)});
        } else if (plain && !type->readsByNames) {
            source_.fail(word,
                         "this is a member of an engine's type; paste the whole value, with its braces");
        }
    }

    const Source& source_;
    const Tokens& tokens_;
    std::optional<Precision> precision_;
    std::vector<std::string>& notes_;
    std::vector<std::size_t> opened_;
    std::set<std::pair<std::size_t, std::string_view>> tried_;
    std::vector<Replacement> found_;
};

} // namespace

bool PrintedStruct::has(std::string_view member) const {
    return !afterMember(tokens, member).empty();
}

std::vector<std::string_view> PrintedStruct::numerals(std::string_view member, std::size_t fewest) const {
    std::vector<std::string_view> found;
    for (const Token& token : bracketed(afterMember(tokens, member))) {
        found.insert(found.end(), token.kind == Number ? 1 : 0, token.text);
    }
    if (found.size() < fewest) {
        fail(fmt::format("this value lacks the numbers of {}; print it as its own type, as gdb does after "
                         "`set print object on`",
                         member));
    }
    return found;
}

Precision PrintedStruct::precision() const {
    std::vector<std::string_view> decimals;
    for (const Token& token : tokens) {
        decimals.insert(decimals.end(),
                        token.kind == Number && token.text.find('.') != std::string_view::npos ? 1 : 0,
                        token.text);
    }
    const bool saysDouble = head.find("<double") != std::string_view::npos;
    return givenPrecision.value_or(saysDouble ? Precision::Float64
                                              : precisionOfDigits(decimals).value_or(Precision::Float32));
}

void PrintedStruct::note(std::string_view text) const {
    if (std::ranges::count(notes, text) == 0) {
        notes.emplace_back(text);
    }
}

void PrintedStruct::fail(std::string_view message) const {
    source.fail(tokens.front().text, message);
}

std::optional<std::string> withPlainStructs(const Source& source, const Tokens& tokens,
                                            std::optional<Precision> precision,
                                            std::vector<std::string>& notes) {
    const std::vector<Replacement> replacements = StructFinder(source, tokens, precision, notes).run();
    if (replacements.empty()) {
        return std::nullopt;
    }
    std::string plain;
    std::string_view::iterator copied = source.text.begin();
    for (const auto& [piece, text] : replacements) {
        plain.append(copied, piece.begin()).append(text);
        copied = piece.end();
    }
    return plain.append(copied, source.text.end());
}

} // namespace graze::viewer
