// Shapes out of text as debuggers, logs, libraries and source code print it, and back.
#pragma once

#include "formats/import/conventions.hpp"
#include "formats/scene/object_reader.hpp"

namespace graze::viewer {

/// What the user has said about a text.
struct ImportOptions {
    std::vector<ShapeKind> kinds;       ///< Repeated until the values are used up. Empty to go by names.
    std::optional<Precision> precision; ///< Empty to go by the text's types and digits.
    Precision fallbackPrecision = Precision::Float64;
    Conventions::Answers answers;
    std::vector<std::size_t> order; ///< Of the values, by their place in the text. Empty to keep it.
};

struct Imported {
    enum class Outcome : std::uint8_t { Read, NeedsKinds, NeedsAnswer, Unreadable };

    Outcome outcome = Outcome::Read;
    std::string problem; ///< Unless it was read: "file:line:column: cause".
    Scene scene;
    bool isScene = false;            ///< The text was in Graze's own format, which leaves nothing to choose.
    std::vector<std::string> values; ///< The first of the values that were found, in words.
    std::vector<std::vector<ShapeKind>> possibleKinds;
    std::map<Topic, Conventions::Use> conventions;
    std::vector<std::string> notes;
    Warnings warnings;
};

constexpr std::size_t maxListedValues = 12;

/// Bad text is an outcome, not an exception, so that a preview can still show what was understood.
Imported importText(const Source& source, const ImportOptions& options = {}, Progress* progress = nullptr);

/// The shapes, and the queries among them, as a scene that reads back bit for bit.
std::string copyText(const Scene& scene, const std::vector<ShapeId>& ids);

/// Adds the shapes and their queries. The scene becomes 3D or float64 if it could not hold them otherwise.
std::vector<ShapeId> pasteInto(Scene& scene, const Scene& pasted);

/// Whether the name is that of a mesh, or ends in .wkt, .csv, .tsv, .txt, .log or .xyz.
bool namesImport(const std::string& file);

/// "ray,triangle"
std::string kindsText(std::span<const ShapeKind> kinds);

} // namespace graze::viewer
