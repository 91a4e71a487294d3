// Reading, writing and locking files. Every fault is a Failure that names the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace graze::viewer {

using Path = std::filesystem::path;

constexpr std::size_t maxFileBytes = std::size_t{128} << 20;

std::string readFile(const Path& path);
std::string readStandardInput();

/// Replaces the file in one step: after a crash or a full disk it holds the old content or the new.
/// A symbolic link is followed, and the file keeps its permissions.
void writeFile(const Path& path, std::string_view content);

/// Where settings and recovery data live. Neither folder need exist yet.
Path configFolder();
Path stateFolder();
Path homeFolder();

bool hasDisplay();

/// A lock that the system gives up when its process ends, however it ends.
class FileLock {
public:
    /// Creates the file if need be. Empty if someone else holds the lock, or it cannot be made.
    static std::optional<FileLock> tryAcquire(const Path& path);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}
    int descriptor_;
};

} // namespace graze::viewer
