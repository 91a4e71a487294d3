// The SCENE argument that most subcommands take.
#pragma once

#include "cli/subcommand.hpp"
#include "formats/scene/scene_open.hpp"

namespace graze::viewer {

class SceneArgument {
public:
    /// Appends SCENE and --frame to a subcommand's options.
    void declare(std::vector<Option>& options, bool required = true);
    /// The same, but with the scene as the value of an option.
    void declareAs(std::vector<Option>& options, std::string name, std::string help);
    const std::string& text() const { return text_; }
    std::optional<std::uint64_t> frame() const { return frame_; }

    /// The scene, or one frame of a recording: the first, unless --frame picks another.
    /// Prints the warnings and the invalid shapes to standard error.
    OpenedScene open(Console console) const;

    /// As open(), but a recording may still be empty or growing.
    OpenedScene watch(Console console) const;

    /// As open(), but without --frame it streams every frame of a recording.
    /// False if a line was damaged or a shape invalid; all whole frames are visited even so.
    bool forEach(Console console, const std::function<void(const OpenedScene&)>& visit) const;

private:
    std::string text_;
    std::optional<std::uint64_t> frame_;
};

} // namespace graze::viewer
