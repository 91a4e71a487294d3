#include "scene/scene_open.hpp"

#include "scene/text.hpp"

#include <fmt/core.h>

namespace graze::viewer {

std::vector<EmbeddedFile> builtInExamples() {
    constexpr std::string_view folder = "assets/examples/";
    std::vector<EmbeddedFile> examples;
    for (const EmbeddedFile& file : embeddedAssets()) {
        if (file.name.starts_with(folder)) {
            const std::string_view name = file.name.substr(file.name.rfind('/') + 1);
            examples.push_back({name.substr(0, name.rfind('.')), file.content});
        }
    }
    return examples;
}

OpenedScene openSceneFile(const Path& path, Progress* progress) {
    const std::string text = decodeText(readFile(path));
    return {readScene({path.string(), text}, progress), path, path.filename().string()};
}

OpenedScene openExample(std::string_view name) {
    std::vector<std::string_view> known;
    for (const EmbeddedFile& example : builtInExamples()) {
        if (example.name == name) {
            return {readScene({std::string(name), example.content}), std::nullopt, std::string(name)};
        }
        known.push_back(example.name);
    }
    throw Failure(
        fmt::format("{}: there is no such file or built-in example{}", name, didYouMean(name, known)));
}

OpenedScene openScene(const std::string& argument, Progress* progress) {
    if (argument == "-") {
        const std::string text = decodeText(readStandardInput());
        return {readScene({"<stdin>", text}, progress), std::nullopt, "stdin"};
    }
    std::error_code unreadable;
    const bool isFile =
        std::filesystem::exists(argument, unreadable) || argument.find_first_of("/.") != std::string::npos;
    return isFile ? openSceneFile(argument, progress) : openExample(argument);
}

} // namespace graze::viewer
