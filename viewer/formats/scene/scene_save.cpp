#include "formats/scene/scene_save.hpp"

#include "formats/scene/scene_read.hpp"
#include "formats/scene/scene_write.hpp"

#include <fmt/format.h>

namespace graze::viewer {

void saveScene(const Path& path, const Scene& scene) {
    std::error_code error;
    const Path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error).parent_path(), error);
    const std::string text = writeScene(scene, SceneLayout::File, folder);
    const auto refuse = [&](std::string_view cause) {
        throw Failure(
            fmt::format("{}: not saved, since it could not be opened again: {}", path.string(), cause));
    };
    if (text.size() > maxFileBytes) {
        refuse(fmt::format("it would be larger than the limit of {} MiB", maxFileBytes >> 20));
    }
    // A shorter text cannot be past any limit on a count.
    if (text.size() > 2 * maxJsonValues || scene.queries.size() > maxSceneQueries) {
        try {
            readScene({"the new text", text});
        } catch (const Failure& failure) {
            refuse(failure.what());
        }
    }
    writeFile(path, text);
}

} // namespace graze::viewer
