#include "formats/scene/object_reader.hpp"

#include "text/ascii.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

// Finding a warning's line costs a pass over the text, and nobody reads a thousand of them.
constexpr std::size_t maxWarnings = 20;

std::string keyOf(const Json& value) {
    return value.rawKey.empty() ? "this" : excerpt(trimmed(value.key()));
}

} // namespace

ObjectReader::ObjectReader(const Source& source, const Json& object, std::string owner, Warnings& warnings)
    : source_(source), object_(object), owner_(std::move(owner)), warnings_(warnings),
      used_(object.items.size()) {
    if (object.kind != Json::Kind::Object) {
        fail(object, fmt::format("expected an object in {{braces}}, but found {}", excerpt(object.text)));
    }
}

const Json* ObjectReader::optional(std::string_view key) {
    const Json* found = nullptr;
    for (std::size_t i = 0; i < object_.items.size(); ++i) {
        const Json& item = object_.items[i];
        if (item.hasKey(key)) {
            if (found != nullptr) {
                source_.fail(item.rawKey, withOwner(fmt::format("{} is given twice", key)));
            }
            found = &item;
            used_[i] = true;
        }
    }
    if (found == nullptr) {
        absent_.push_back(key);
    }
    return found != nullptr && found->kind != Json::Kind::Null ? found : nullptr;
}

const Json& ObjectReader::required(std::string_view key) {
    if (const Json* value = optional(key)) {
        return *value;
    }
    for (std::size_t i = 0; i < object_.items.size(); ++i) {
        const Json& item = object_.items[i];
        if (!used_[i] && suggestion(item.key(), {&key, 1})) {
            source_.fail(item.rawKey, withOwner(fmt::format(R"(unknown key "{}" (did you mean "{}"?))",
                                                            keyOf(item), key)));
        }
    }
    fail(object_, fmt::format("{} is missing", key));
}

double ObjectReader::numberOf(const Json& value, const Json& keyed, Precision precision) const {
    const auto parsed =
        parseNumber(value.kind == Json::Kind::String ? value.string() : value.text, precision);
    if (!parsed) {
        const bool comma = value.kind == Json::Kind::String && value.text.find(',') != std::string_view::npos;
        fail(value, fmt::format("{}: expected a number, but found {}{}", keyOf(keyed), excerpt(value.text),
                                comma ? " (write a decimal point, and no thousands separator)" : ""));
    }
    return *parsed;
}

double ObjectReader::number(const Json& value, Precision precision) const {
    return numberOf(value, value, precision);
}

Vec ObjectReader::vector(const Json& value, Precision precision, int dimension) const {
    const std::size_t count = value.items.size();
    if (count != 3 && !(count == 2 && dimension == 2)) {
        const std::string_view hint = count == 2
                                          ? R"( (for a flat scene, set "dimension": 2))"
                                          : (count > 3 ? " (a decimal comma splits a number in two)" : "");
        fail(value, fmt::format("{}: expected {} numbers in [brackets], but found {}{}", keyOf(value),
                                dimension == 2 ? "2 or 3" : "3", excerpt(value.text), hint));
    }
    Vec result(0);
    for (std::size_t i = 0; i < count; ++i) {
        const std::string_view axis = std::string_view("xyz").substr(i, 1);
        const Json* item = value.kind == Json::Kind::Object ? value.find(axis) : &value.items[i];
        if (item == nullptr) {
            fail(value, fmt::format("{}: {} is missing", keyOf(value), axis));
        }
        result[static_cast<int>(i)] = numberOf(*item, value, precision);
    }
    return result;
}

bool ObjectReader::boolean(const Json& value) const {
    const std::string word = value.string();
    if (sameWord(word, "true") || sameWord(word, "yes") || word == "1") {
        return true;
    }
    if (sameWord(word, "false") || sameWord(word, "no") || word == "0") {
        return false;
    }
    fail(value, fmt::format("{}: expected true or false, but found {}", keyOf(value), excerpt(value.text)));
}

std::string ObjectReader::text(const Json& value) const {
    if (value.kind == Json::Kind::Array || value.kind == Json::Kind::Object) {
        fail(value,
             fmt::format("{}: expected text in quotes, but found {}", keyOf(value), excerpt(value.text)));
    }
    return value.string();
}

const std::vector<Json>& ObjectReader::list(const Json& value) const {
    if (value.kind != Json::Kind::Array) {
        fail(value, fmt::format("{}: expected a list in [brackets], but found {}", keyOf(value),
                                excerpt(value.text)));
    }
    return value.items;
}

std::optional<double> ObjectReader::optionalNumber(std::string_view key, Precision precision) {
    const Json* value = optional(key);
    return value != nullptr ? std::optional(number(*value, precision)) : std::nullopt;
}

std::optional<Vec> ObjectReader::optionalVector(std::string_view key, Precision precision, int dimension) {
    const Json* value = optional(key);
    return value != nullptr ? std::optional(vector(*value, precision, dimension)) : std::nullopt;
}

std::optional<bool> ObjectReader::optionalBoolean(std::string_view key) {
    const Json* value = optional(key);
    return value != nullptr ? std::optional(boolean(*value)) : std::nullopt;
}

std::string ObjectReader::optionalText(std::string_view key) {
    const Json* value = optional(key);
    return value != nullptr ? text(*value) : "";
}

void ObjectReader::refuseOtherKeys(std::span<const std::string_view> keys, std::string_view known) const {
    for (const Json& member : object_.items) {
        if (std::ranges::none_of(keys, [&](std::string_view key) { return sameWord(key, member.key()); })) {
            fail(member, fmt::format("unknown key \"{}\"{}; {}", excerpt(member.key()),
                                     didYouMean(member.key(), keys), known));
        }
    }
}

void ObjectReader::readNewerKey(std::string_view key, int format,
                                const std::function<void(const Json&)>& read) {
    const Json* value = object_.find(key);
    try {
        if (value != nullptr && value->kind != Json::Kind::Null) {
            read(*value);
        }
        optional(key);
    } catch (const Failure& failure) {
        if (format > 1) {
            throw;
        }
        warnings_.push_back(fmt::format("{}; it is kept, but not applied", failure.what()));
    }
}

void ObjectReader::warnOfNewerKeys(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) {
        if (const Json* later = object_.find(key)) {
            warn(later->text, fmt::format(R"({} is kept but not applied, as the file says "graze": 1)", key));
        }
    }
}

void ObjectReader::warnOfRest() const {
    constexpr std::ptrdiff_t stemLength = 4;
    for (std::size_t i = 0; i < object_.items.size() && warnings_.size() < maxWarnings; ++i) {
        const std::string key = used_[i] ? "" : object_.items[i].key();
        if (used_[i] || key.starts_with('_') || key.starts_with('$')) { // Those mark an author's own keys.
            continue;
        }
        const auto sharesStem = std::ranges::find_if(absent_, [&](std::string_view known) {
            return std::ranges::mismatch(key, known, {}, toLower).in1 - key.begin() >= stemLength;
        });
        const std::string_view meant =
            suggestion(key, absent_).value_or(sharesStem != absent_.end() ? *sharesStem : "");
        std::string hint = meant.empty() ? "" : fmt::format(R"( (did you mean "{}"?))", meant);
        if (hint.empty() && !absent_.empty()) {
            hint = fmt::format("; this could also have {}", fmt::join(absent_, ", "));
        }
        warn(object_.items[i].rawKey, fmt::format(R"(unknown key "{}"{})", keyOf(object_.items[i]), hint));
    }
}

Extras ObjectReader::rest() {
    Extras extras;
    extras.reserve(static_cast<std::size_t>(std::ranges::count(used_, false)));
    for (std::size_t i = 0; i < object_.items.size(); ++i) {
        if (const Json& item = object_.items[i]; !used_[i]) {
            extras.emplace_back(item.key(), toJsonText(item));
            constexpr std::size_t worthAHint = 10;
            const bool hinted = extras.size() <= worthAHint && warnings_.size() < maxWarnings;
            if (const std::string hint = hinted ? didYouMean(extras.back().first, absent_) : "";
                !hint.empty()) {
                warn(item.rawKey, fmt::format("unknown key \"{}\"{}", keyOf(item), hint));
            }
        }
    }
    return extras;
}

std::string ObjectReader::withOwner(std::string_view message) const {
    return owner_.empty() ? std::string(message) : fmt::format("{}: {}", excerpt(owner_), message);
}

void ObjectReader::fail(const Json& value, std::string_view message) const {
    source_.fail(value.text, withOwner(message));
}

void ObjectReader::warn(std::string_view piece, std::string_view message) const {
    if (warnings_.size() < maxWarnings) {
        warnings_.push_back(fmt::format("{}: {}", source_.place(piece), withOwner(message)));
    }
}

} // namespace graze::viewer
