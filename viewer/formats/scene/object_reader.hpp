// Typed values out of one JSON object, with messages that give the place, the owner and the key.
#pragma once

#include "scene/scene.hpp"
#include "text/json.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace graze::viewer {

/// Remarks on input that was read all the same, each with its place.
using Warnings = std::vector<std::string>;

class ObjectReader {
public:
    /// `owner` opens each message: a shape's name, say. It may be empty.
    ObjectReader(const Source& source, const Json& object, std::string owner, Warnings& warnings);

    /// A reader for an object inside this one.
    ObjectReader child(const Json& object, std::string owner) const {
        return {source_, object, std::move(owner), warnings_};
    }
    void setOwner(std::string owner) { owner_ = std::move(owner); }
    const std::string& owner() const { return owner_; }
    const Source& source() const { return source_; }
    const Json& json() const { return object_; }

    /// Null if the key is absent or its value is null. The key must outlive the reader.
    const Json* optional(std::string_view key);
    const Json& required(std::string_view key);

    double number(const Json& value, Precision precision = Precision::Float64) const;
    Vec vector(const Json& value, Precision precision = Precision::Float64, int dimension = 3) const;
    bool boolean(const Json& value) const;
    std::string text(const Json& value) const;
    const std::vector<Json>& list(const Json& value) const;

    std::optional<double> optionalNumber(std::string_view key, Precision precision = Precision::Float64);
    std::optional<Vec> optionalVector(std::string_view key, Precision precision = Precision::Float64,
                                      int dimension = 3);
    std::optional<bool> optionalBoolean(std::string_view key);
    std::string optionalText(std::string_view key);

    /// For an object in which a key that is not known would change the meaning. `known` ends the message.
    void refuseOtherKeys(std::span<const std::string_view> keys, std::string_view known) const;
    /// For a key that a file of format 1 may have used for itself. If such a file's value cannot be read, it
    /// is kept as it is, with a warning.
    void readNewerKey(std::string_view key, int format, const std::function<void(const Json&)>& read);

    /// In a file of format 1, which keeps these keys of later ones but does not apply them.
    void warnOfNewerKeys(std::initializer_list<std::string_view> keys) const;
    /// Warns of every member that nobody asked for, with the key that it may stand for.
    void warnOfRest() const;
    /// The members that nobody asked for. Warns of those that look like a misspelt key.
    Extras rest();

    [[noreturn]] void fail(const Json& value, std::string_view message) const;
    void warn(std::string_view piece, std::string_view message) const;

private:
    std::string withOwner(std::string_view message) const;
    double numberOf(const Json& value, const Json& keyed, Precision precision) const;

    const Source& source_;
    const Json& object_;
    std::string owner_;
    Warnings& warnings_;
    std::vector<std::string_view> absent_;
    std::vector<bool> used_;
};

} // namespace graze::viewer
