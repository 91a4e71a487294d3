#pragma once

#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"
#include "fuzz/target.hpp"
#include "text/text.hpp"

namespace graze::fuzzing {

/// Saves the scene and opens it again. Equal text means equal bits, as each number has its own text.
inline void requireRoundTrip(const viewer::Scene& scene, viewer::SceneLayout layout) {
    const std::string saved = writeScene(scene, layout);
    require(viewer::decodeText(saved) == saved, "a saved scene is UTF-8");
    const viewer::Scene opened = viewer::readScene({"saved", saved}).scene;
    require(writeScene(opened, layout) == saved, "a saved scene opens as the same scene");
}

} // namespace graze::fuzzing
