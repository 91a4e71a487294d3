// Finding the scene that a user names.
#pragma once

#include "formats/scene/built_in.hpp"
#include "formats/scene/scene_read.hpp"
#include "platform/files.hpp"

#include <functional>

namespace graze::viewer {

/// The example that the window shows when it is given no scene.
constexpr std::string_view welcomeExample = "welcome";

/// Where a scene stands in its recording.
struct FramePlace {
    std::string file;
    std::size_t frame = 0; ///< From 0.
    std::size_t line = 1;  ///< From 1.
    /// Where the other frames can be read: the file, or a temporary copy of a pipe. May be null.
    std::shared_ptr<const Path> source;
};

/// Changes when a file's content does. A missing file has one too.
struct FileStamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    static FileStamp of(const Path& path);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

struct LinkedView;

struct OpenedScene : LoadedScene {
    /// Where to save it. Empty for standard input, for what is built in, and for a frame of a recording.
    std::optional<Path> path;
    std::string name; ///< The file's or the example's name.
    std::optional<FramePlace> place;
    FileStamp stamp;                        ///< Of `path`, from before it was read.
    Path input;                             ///< The file that it came from. Empty for what is built in.
    std::shared_ptr<const LinkedView> view; ///< If it came from a link.
};

/// A lesson's steps count as its frames.
OpenedScene atStep(OpenedScene opened, std::size_t step);

/// The file that an argument reads, if any.
Path inputPathOf(const std::string& argument);

/// `argument` is a file, "-" for standard input, a link, or the name of a built-in example or lesson.
/// These are for the window. Of a recording they give the first frame, or an empty scene if that is
/// damaged or not yet written.
OpenedScene openScene(const std::string& argument, Progress* progress = nullptr);
OpenedScene openSceneFile(const Path& path, Progress* progress = nullptr);
OpenedScene openExample(std::string_view name);

/// A scene counts as a recording with the one frame 0, and a lesson as one with a frame for each step.
OpenedScene openFrame(const std::string& argument, std::size_t frame);

/// The messages start with file:line:column.
struct FrameVisitor {
    std::function<void(const OpenedScene&)> whole;
    std::function<void(const std::string&)> damaged;
    std::function<void(const std::string&)> cutShort;
};

/// Visits a scene, or each frame of a recording as soon as it has been read.
void forEachFrame(const std::string& argument, const FrameVisitor& visitor);

} // namespace graze::viewer
