#include "formats/output.hpp"

#include "platform/failure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graze::viewer {
namespace {

/// Names with any other ending, such as frame.0001 or view.tmp, promise nothing.
bool promisesOtherFormat(const std::string& extension, OutputFormat format) {
    const auto among = [&](std::initializer_list<std::string_view> known) {
        return std::ranges::any_of(known, [&](std::string_view each) { return sameWord(each, extension); });
    };
    if ((format == OutputFormat::Xml && among({".xml"})) ||
        (format == OutputFormat::Svg && among({".svg"}))) {
        return false;
    }
    return among({".avif", ".bmp", ".eps", ".exr", ".gif",  ".heic", ".ico", ".jpeg", ".jpg", ".pdf",  ".ppm",
                  ".ps",   ".svg", ".tga", ".tif", ".tiff", ".webp", ".mp4", ".csv",  ".tsv", ".html", ".tex",
                  ".xml",  ".obj", ".stl", ".wkt", ".cpp",  ".hpp",  ".py",  ".gz",   ".zip"}) ||
           (format != OutputFormat::Json && among({".json", ".jsonl", ".ndjson", ".txt", ".log"})) ||
           (format != OutputFormat::Png && among({".png"}));
}

} // namespace

OutputFormat formatFor(std::string_view extension) {
    if (sameWord(extension, ".svg")) {
        return OutputFormat::Svg;
    }
    return sameWord(extension, ".png") ? OutputFormat::Png : OutputFormat::Json;
}

void checkOutput(const Path& output, OutputFormat format, std::span<const Path> inputs) {
    std::error_code missing;
    if (std::filesystem::is_other(output, missing)) { // A pipe or a device holds nothing to lose.
        return;
    }
    for (const Path& input : inputs) {
        if (std::filesystem::equivalent(output, input, missing)) {
            throw Failure(output.string() +
                          ": this is the input, which is never changed; choose another name");
        }
    }
    if (const std::string extension = output.extension().string(); promisesOtherFormat(extension, format)) {
        throw Failure(fmt::format("{}: Graze writes {} here, not {}; choose another name", output.string(),
                                  std::array{"PNG", "JSON", "XML", "SVG"}[static_cast<std::size_t>(format)],
                                  extension));
    }
}

} // namespace graze::viewer
