// Reads a file or a pipe once, from start to end, whether it holds one scene or a recording.
#pragma once

#include "formats/recording/frame_lines.hpp"
#include "platform/files.hpp"

#include <deque>

namespace graze::viewer {

class SceneStream {
public:
    /// Reads just enough to tell which it is. The name decides only where the content does not.
    explicit SceneStream(InputFile file);

    const std::string& name() const { return file_.name(); }
    bool seekable() const { return file_.seekable(); }
    bool isRecording() const { return isRecording_; }

    /// For a scene: all of it.
    LoadedScene readWhole(Progress* progress = nullptr);

    /// For a recording: the next frame, holding no more than that in memory.
    std::optional<FrameLine> nextFrame();
    /// Once nextFrame() has ended: the warning, if the last line was cut short.
    const std::optional<std::string>& cutWarning() const { return cutWarning_; }

private:
    bool readAhead(bool keepBytes);

    InputFile file_;
    FrameSplitter splitter_;
    std::string head_;
    std::deque<FrameLine> ahead_;
    bool isRecording_ = false;
    std::optional<std::string> cutWarning_;
};

/// Keeps writing what comes down a pipe to a temporary file, so that it can be scrubbed through.
/// `first` is the frame already taken from the stream. The file is removed with the last pointer to its path.
std::shared_ptr<const Path> copyInBackground(SceneStream stream, const std::optional<FrameLine>& first);

} // namespace graze::viewer
