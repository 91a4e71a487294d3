// Reading, writing and locking files. Every fault is a Failure that names the file and the cause.
#pragma once

#include "platform/descriptor.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace graze::viewer {

using Path = std::filesystem::path;

constexpr std::size_t maxFileBytes = std::size_t{128} << 20;

/// Paths that lead to whatever the standard streams have been redirected to.
constexpr std::string_view standardInputPath = "/dev/stdin";
constexpr std::string_view standardOutputPath = "/dev/stdout";

/// A file or standard input. It can be read in pieces, as it may be huge or still growing.
class InputFile {
public:
    explicit InputFile(const Path& path);
    static InputFile standardInput();

    /// What to call it in messages.
    const std::string& name() const { return name_; }

    /// The next bytes, as soon as there are any. Empty at the end.
    std::string read();
    bool ended() const { return ended_; }
    /// What was read already, and then the rest, up to maxFileBytes.
    std::string readAll(std::string start = {});

    /// False for a pipe or a terminal, which can be read only once and in order.
    bool seekable() const { return size().has_value(); }
    /// Up to `count` bytes from that place. Several threads may call it at once.
    std::string readAt(std::uint64_t offset, std::size_t count) const;

private:
    InputFile(int descriptor, std::string name) : name_(std::move(name)), file_(descriptor) {}

    /// Empty unless it is a regular file.
    std::optional<std::uint64_t> size() const;
    std::string readUpTo(std::size_t count, std::optional<std::uint64_t> offset) const;

    std::string name_;
    Descriptor file_;
    bool ended_ = false; ///< A terminal would wait for more after its end.
};

inline std::string readFile(const Path& path) {
    return InputFile(path).readAll();
}

/// Replaces the file in one step: after a crash or a full disk it holds the old content or the new.
/// A symbolic link is followed, and the file keeps its permissions.
/// In a browser it is also downloaded, unless it is in one of the two folders below, which outlast a reload.
void writeFile(const Path& path, std::string_view content);

/// For files in those folders. False if it cannot be done.
bool removeFile(const Path& path);
bool renameFile(const Path& from, const Path& to);

/// Where settings and recovery data live. Neither folder need exist yet.
Path configFolder();
Path stateFolder();
Path homeFolder();

/// A lock that the system gives up when its process ends, however it ends.
class FileLock {
public:
    /// Creates the file if need be. Empty if someone else holds the lock, or it cannot be made.
    static std::optional<FileLock> tryAcquire(const Path& path);

private:
    explicit FileLock(int descriptor) : file_(descriptor) {}
    Descriptor file_;
};

} // namespace graze::viewer
