#include "formats/recording/frame_index.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

constexpr std::size_t pieceBytes = std::size_t{1} << 20;
/// This much at each end of what was read must still be there for the file to count as the same.
constexpr std::size_t witnessBytes = 4096;

} // namespace

FrameIndex::FrameIndex(Path path, std::string name)
    : path_(std::move(path)), name_(std::move(name)), splitter_(name_),
      file_(std::make_shared<InputFile>(path_)) {}

bool FrameIndex::continuesWhatWasRead(const InputFile& file) const {
    return file.readAt(0, firstBytes_.size()) == firstBytes_ &&
           file.readAt(consumed_ - lastBytes_.size(), lastBytes_.size()) == lastBytes_;
}

FrameIndex::Update FrameIndex::update() {
    std::shared_ptr<const InputFile> file = file_;
    if (std::error_code gone;
        std::filesystem::is_regular_file(path_, gone)) { // A deleted file stays readable.
        try {
            file = std::make_shared<InputFile>(path_);
        } catch (const Failure&) {
            return Update::Unchanged;
        }
    }
    try {
        const bool afresh = !continuesWhatWasRead(*file);
        const std::string bytes = stopped_ || afresh ? "" : file->readAt(consumed_, pieceBytes);
        const std::scoped_lock lock(mutex_);
        file_ = file;
        if (afresh) {
            splitter_ = FrameSplitter(name_);
            consumed_ = size_ = 0;
            firstBytes_ = lastBytes_ = warning_ = "";
            lastEnded_.reset();
            entries_.clear();
            stopped_ = false;
            return Update::StartedAfresh;
        }
        if (bytes.empty()) {
            return Update::Unchanged;
        }
        take(bytes);
        return Update::Grew;
    } catch (const Failure& failure) {
        const std::scoped_lock lock(mutex_);
        warning_ = failure.what();
        return std::exchange(stopped_, true) ? Update::Unchanged : Update::Grew;
    }
}

void FrameIndex::take(std::string_view bytes) {
    consumed_ += bytes.size();
    firstBytes_ += bytes.substr(0, witnessBytes - firstBytes_.size());
    lastBytes_ += bytes.substr(bytes.size() - std::min(bytes.size(), witnessBytes));
    lastBytes_.erase(0, lastBytes_.size() - std::min(lastBytes_.size(), witnessBytes));

    const auto note = [&](const FrameLine& line) {
        if (line.frame == maxFrames) {
            throw Failure(
                fmt::format("{}:{}:1: the window shows at most {} frames; graze eval reads any number", name_,
                            line.line, maxFrames));
        }
        entries_.resize(std::max(entries_.size(), line.frame + 1));
        entries_[line.frame] = {line.offset, static_cast<std::uint32_t>(line.bytes.size()),
                                static_cast<std::uint32_t>(line.line)};
        size_ = line.frame;
    };
    splitter_.feed(bytes);
    while (auto line = splitter_.next()) {
        note(*line);
        lastEnded_ = std::move(line);
    }
    // A full piece most likely ends in the middle of a line that the next piece completes.
    const bool atEnd = bytes.size() < pieceBytes || file_->readAt(consumed_, 1).empty();
    const std::optional<FrameLine> tail = atEnd ? splitter_.tail() : std::nullopt;
    if (const std::optional<FrameLine>& last = tail ? tail : lastEnded_) {
        note(*last);
        const bool cut = atEnd && isCutShort(*last);
        size_ += cut ? 0 : 1;
        warning_ = cut ? cutShortWarning(name_, *last) : "";
    } else { // What looked like the start of a first frame was that of a comment.
        size_ = 0;
        warning_.clear();
    }
}

std::size_t FrameIndex::size() const {
    const std::scoped_lock lock(mutex_);
    return size_;
}

std::string FrameIndex::warning() const {
    const std::scoped_lock lock(mutex_);
    return warning_;
}

LoadedScene FrameIndex::read(std::size_t frame) const {
    std::unique_lock lock(mutex_);
    if (frame >= size_) {
        throw Failure(fmt::format("{}: there is no frame {}", name_, frame));
    }
    const Entry entry = entries_[frame];
    const std::shared_ptr<const InputFile> file = file_;
    lock.unlock();
    return readFrame(name_, {frame, entry.line, entry.offset, file->readAt(entry.offset, entry.size)});
}

} // namespace graze::viewer
