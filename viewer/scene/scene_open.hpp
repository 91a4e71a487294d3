// Finding the scene that a user names.
#pragma once

#include "platform/embedded.hpp"
#include "platform/files.hpp"
#include "scene/scene_read.hpp"

namespace graze::viewer {

/// The example that the window shows when it is given no scene.
constexpr std::string_view welcomeExample = "welcome";

/// The scenes in assets/examples, each under its file name without ".json".
std::vector<EmbeddedFile> builtInExamples();

struct OpenedScene : LoadedScene {
    std::optional<Path> path; ///< Empty for standard input and for what is built in.
    std::string name;         ///< The file's or the example's name.
};

/// `argument` is a file, "-" for standard input, or the name of a built-in example.
OpenedScene openScene(const std::string& argument, Progress* progress = nullptr);
OpenedScene openSceneFile(const Path& path, Progress* progress = nullptr);
OpenedScene openExample(std::string_view name);

} // namespace graze::viewer
