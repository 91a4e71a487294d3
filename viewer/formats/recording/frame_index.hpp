// Where each frame of a recording lies in its file, so that any can be read without holding the others.
#pragma once

#include "formats/recording/frame_lines.hpp"
#include "platform/files.hpp"

#include <memory>
#include <mutex>

namespace graze::viewer {

/// One thread calls update(); any thread may call the rest.
class FrameIndex {
public:
    static constexpr std::size_t maxFrames = 5'000'000;

    /// `name` is what messages call the file. Throws a Failure if it cannot be opened.
    FrameIndex(Path path, std::string name);

    enum class Update : std::uint8_t { Unchanged, Grew, StartedAfresh };
    /// Reads on for a short while. Notices a file that was emptied or replaced, as by a new run.
    Update update();

    std::size_t size() const;
    /// Why the last line is not a frame, or why reading stopped; empty if neither.
    std::string warning() const;
    /// Throws a Failure if the line is damaged.
    LoadedScene read(std::size_t frame) const;

private:
    struct Entry {
        std::uint64_t offset;
        std::uint32_t size;
        std::uint32_t line;
    };

    bool continuesWhatWasRead(const InputFile& file) const;
    void take(std::string_view bytes);

    const Path path_;
    const std::string name_;

    // Only update() uses these.
    FrameSplitter splitter_;
    std::uint64_t consumed_ = 0;
    std::string firstBytes_;
    std::string lastBytes_;
    std::optional<FrameLine> lastEnded_;
    bool stopped_ = false;

    mutable std::mutex mutex_;
    std::shared_ptr<const InputFile> file_;
    std::vector<Entry> entries_;
    std::size_t size_ = 0;
    std::string warning_;
};

} // namespace graze::viewer
