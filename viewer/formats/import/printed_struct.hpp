// Engines keep shapes among caches, margins and unused slots, which no rule about names could tell apart.
// So a struct of a known type, as a debugger prints it, is written out plainly before the text is read.
#pragma once

#include "formats/import/tokens.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace graze::viewer {

/// The braces of one object, with those of its base classes inside them.
struct PrintedStruct {
    const Source& source;
    std::span<const Token> tokens;
    std::string_view head; ///< The text from the start of its line to the member that it was recognized by.
    std::optional<Precision> givenPrecision;
    std::vector<std::string>& notes;

    bool has(std::string_view member) const;
    /// All that the first member of that name holds, at any depth. Fails unless there are at least so many.
    std::vector<std::string_view> numerals(std::string_view member, std::size_t fewest = 1) const;
    /// The type of its numbers, in which sums of them are rounded.
    Precision precision() const;
    void note(std::string_view text) const;
    [[noreturn]] void fail(std::string_view message) const;
};

struct EngineType {
    std::string_view marker; ///< A word that the type is printed with.
    /// Gives nothing if the struct is of another type after all.
    std::optional<std::string> (*plainText)(const PrintedStruct&);
    bool readsByNames = false; ///< Its members mean the same without their braces.
};

std::span<const EngineType> engineTypes();

/// The text with each such struct written out plainly, on the same lines. Empty if it has none.
std::optional<std::string> withPlainStructs(const Source& source, const Tokens& tokens,
                                            std::optional<Precision> precision,
                                            std::vector<std::string>& notes);

} // namespace graze::viewer
