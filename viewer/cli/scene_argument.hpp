// The SCENE argument that most subcommands take.
#pragma once

#include "cli/subcommand.hpp"
#include "scene/scene_open.hpp"

namespace graze::viewer {

class SceneArgument {
public:
    /// Appends SCENE to a subcommand's options.
    void declare(std::vector<Option>& options, bool required = true);
    const std::string& text() const { return text_; }

    /// Prints the warnings and the invalid shapes to standard error.
    OpenedScene open(Console console) const;

private:
    std::string text_;
};

} // namespace graze::viewer
