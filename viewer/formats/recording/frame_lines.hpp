// Cuts a recording into its frames without parsing them. Every line that is neither blank nor a comment
// is a frame, even a damaged one, so that the frames after it keep the numbers that their writer gave them.
// In an indented list, a frame runs from its opening brace to the closing one with the same indentation.
#pragma once

#include "formats/scene/scene_read.hpp"

#include <cstdint>

namespace graze::viewer {

struct FrameLine {
    std::size_t frame = 0;    ///< From 0.
    std::size_t line = 1;     ///< From 1.
    std::uint64_t offset = 0; ///< Of its first byte in the file.
    std::string bytes;        ///< As the file has them, without the line end.
};

/// Takes UTF-8 or UTF-16, with any line ends, in pieces of any size.
class FrameSplitter {
public:
    explicit FrameSplitter(std::string name) : name_(std::move(name)) {}

    void feed(std::string_view bytes);
    /// The next frame whose line has ended. Throws a Failure on a line longer than maxFileBytes.
    std::optional<FrameLine> next();
    /// What is left once next() has nothing: a frame with no line end, which may yet grow.
    std::optional<FrameLine> tail() const;

private:
    std::optional<FrameLine> wholeFrame(FrameLine line);
    /// Where in the buffer the unfinished frame starts.
    std::size_t firstNeeded() const;

    std::string name_;
    std::optional<std::string_view> utf16Form_; ///< Known once there are two bytes.
    std::string buffer_;
    std::uint64_t bufferOffset_ = 0;
    std::size_t lineStart_ = 0;
    std::size_t scanned_ = 0;
    bool afterReturn_ = false;
    std::optional<FrameLine> openComment_; ///< The line on which it began.
    bool indented_ = true;                 ///< So far, each frame is an object of an indented list.
    std::optional<FrameLine> openFrame_;   ///< Such a one, until the line that closes it.
    std::size_t frame_ = 0;
    std::size_t line_ = 1;
};

/// Whether the line stops inside its brackets, as when its writer was killed or is still at work.
bool isCutShort(const FrameLine& line);
std::string cutShortWarning(std::string_view name, const FrameLine& line);

/// Throws a Failure that gives the place of the damage.
LoadedScene readFrame(const std::string& name, const FrameLine& line, Progress* progress = nullptr);

} // namespace graze::viewer
