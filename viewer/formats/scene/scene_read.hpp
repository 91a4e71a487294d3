// Scene files in. Every fault is a Failure that gives file:line:column, the shape and the key.
#pragma once

#include "formats/scene/object_reader.hpp"

namespace graze::viewer {

struct Lesson;
class ShapeNames;

constexpr std::size_t maxSceneQueries = 500'000;

struct LoadedScene {
    Scene scene;
    Warnings warnings;
    Warnings invalidShapes; ///< They load all the same, as they are often the bug being looked for.
    std::shared_ptr<const Lesson> lesson; ///< If the file is one. The scene is then that of `step`.
    std::size_t step = 0;
};

/// The source may hold a lesson.
LoadedScene readScene(const Source& source, Progress* progress = nullptr);
/// From a value that is already parsed: a scene inside another file, which has that format.
Scene readScene(ObjectReader root, Warnings& invalidShapes, Progress* progress = nullptr,
                int format = newestFormat);

/// Fails with a suggestion if there is none.
const Shape& shapeCalled(const ObjectReader& reader, const Json& place, const ShapeNames& names,
                         std::string_view name);

/// Refuses a file that is newer than the program. `otherwise` is for one that does not say.
int readFormatVersion(ObjectReader& root, int otherwise = newestFormat);

} // namespace graze::viewer
