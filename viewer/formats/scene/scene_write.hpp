// Scene files out, with numbers that read back bit for bit.
#pragma once

#include "platform/files.hpp"
#include "scene/scene.hpp"
#include "text/json.hpp"

namespace graze::viewer {

enum class SceneLayout : std::uint8_t {
    File,    ///< One shape a line.
    OneLine, ///< A frame of a recording, without its line end.
};

/// The files of meshes are named from `folder`, which must have no links in it, or else from the root.
std::string writeScene(const Scene& scene, SceneLayout layout = SceneLayout::File, const Path& folder = {});

/// Empty for a result that the pair does not have.
std::string answerValueJson(const AnswerValue& value, int dimension = 3);

} // namespace graze::viewer
