#include "formats/import/own_format.hpp"

#include "formats/scene/scene_read.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace graze::viewer {
namespace {

bool hasQuoted(std::string_view text, const std::string& key) {
    return text.find('"' + key + '"') != std::string_view::npos;
}

Imported adopted(LoadedScene loaded) {
    Imported imported{
        .scene = std::move(loaded.scene), .isScene = true, .warnings = std::move(loaded.warnings)};
    std::ranges::move(loaded.invalidShapes, std::back_inserter(imported.warnings));
    return imported;
}

Imported firstFrame(const Source& source, Progress* progress) {
    const Json list = parseJson(source, progress);
    if (list.items.empty()) {
        source.fail(list.text, "this list has no frames");
    }
    LoadedScene loaded;
    loaded.scene = readScene({source, list.items[0], "", loaded.warnings}, loaded.invalidShapes, progress);
    Imported imported = adopted(std::move(loaded));
    if (list.items.size() > 1) {
        imported.warnings.push_back(
            fmt::format("{}: only the first of {} frames was read; open the list as a file to see them all.",
                        source.place(list.items[1].text), list.items.size()));
    }
    return imported;
}

} // namespace

std::optional<Imported> readOwnFormat(const Source& source, const ImportOptions& options,
                                      Progress* progress) {
    const std::string_view text = source.text;
    const bool isList = trimmed(text).starts_with('[');
    if (hasQuoted(text, "shapes") && (hasQuoted(text, "graze") || hasQuoted(text, "type"))) {
        return isList ? firstFrame(source, progress) : adopted(readScene(source, progress));
    }
    if (!options.kinds.empty()) {
        return std::nullopt;
    }
    // With bare keys or other letter case, only a text that reads without fault is sure to be a scene.
    try {
        return adopted(readScene(source, progress));
    } catch (const Failure&) {
        if (!hasQuoted(text, "type")) {
            return std::nullopt;
        }
    }
    const std::string whole = fmt::format("{{\"precision\": \"{}\", \"shapes\": {}{}\n{}}}",
                                          toString(options.precision.value_or(options.fallbackPrecision)),
                                          isList ? "" : "[", text, isList ? "" : "]");
    try {
        Scene scene = readScene({source.name, whole}, progress).scene;
        return scene.shapes.empty() ? std::nullopt : std::optional(Imported{.scene = std::move(scene)});
    } catch (const Failure&) {
        return std::nullopt; // Another program's JSON, which its names may still explain.
    }
}

} // namespace graze::viewer
