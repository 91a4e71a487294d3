#include "platform/files.hpp"

#include "platform/failure.hpp"
#include "platform/posix/descriptor.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace graze::viewer {
namespace {

[[noreturn]] void fail(std::string_view name, std::string_view verb, int error) {
    throw Failure(fmt::format("{}: cannot {}: {}", name, verb, std::generic_category().message(error)));
}

std::string readAll(int descriptor, std::string_view name) {
    std::string content;
    std::array<char, 65536> buffer{};
    while (true) {
        const auto count = ::read(descriptor, buffer.data(), buffer.size());
        if (count == 0) {
            return content;
        }
        if (count > 0) {
            content.append(buffer.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            fail(name, "read", errno);
        }
        if (content.size() > maxFileBytes) {
            throw Failure(fmt::format("{}: is larger than the limit of {} MiB", name, maxFileBytes >> 20));
        }
    }
}

bool writeAll(int descriptor, std::string_view content) {
    while (!content.empty()) {
        const auto count = ::write(descriptor, content.data(), content.size());
        if (count >= 0) {
            content.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/// The file at the end of the links, which need not exist yet.
Path followLinks(const Path& path) {
    constexpr int mostLinks = 40;
    Path target = path;
    for (int links = 0; links <= mostLinks; ++links) {
        std::error_code noLink;
        const Path next = std::filesystem::read_symlink(target, noLink);
        if (noLink) {
            return target;
        }
        target = target.parent_path() / next;
    }
    fail(path.string(), "write", ELOOP);
}

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

Path userFolder(const char* variable, const char* belowHome) {
    const std::string_view chosen = environment(variable);
    return (chosen.empty() ? homeFolder() / belowHome : Path(chosen)) / "graze";
}

} // namespace

std::string readFile(const Path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.number < 0) {
        fail(path.string(), "read", errno);
    }
    return readAll(file.number, path.string());
}

std::string readStandardInput() {
    return readAll(STDIN_FILENO, "<stdin>");
}

void writeFile(const Path& path, std::string_view content) {
    struct stat old{};
    const bool exists = ::stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { // A pipe or a device must be written to, not replaced.
        const Descriptor stream(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
        if (stream.number < 0 || !writeAll(stream.number, content)) {
            fail(path.string(), "write", errno);
        }
        return;
    }
    if (exists && ::access(path.c_str(), W_OK) != 0) { // Renaming would ignore that it is read-only.
        fail(path.string(), "write", errno);
    }
    const Path target = followLinks(path);
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    const Path draft = folder / fmt::format(".graze-{}-{:x}.part", ::getpid(), hash_value(target));
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (file.number < 0) {
        const int error = errno;
        fail(path.string(), error == EACCES ? "write in its folder" : "write", error);
    }
    if (exists) {
        ::fchmod(file.number, old.st_mode & 0777);
    }
    if (!writeAll(file.number, content) || ::fsync(file.number) != 0 ||
        ::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        ::unlink(draft.c_str());
        fail(path.string(), "write", error);
    }
    // Until the folder is on the disk, a power cut undoes the renaming. Some file systems cannot do this.
    if (const Descriptor listing(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)); listing.number >= 0) {
        ::fsync(listing.number);
    }
}

Path homeFolder() {
    const std::string_view home = environment("HOME");
    return home.empty() ? std::filesystem::temp_directory_path() : Path(home);
}

Path configFolder() {
    return userFolder("XDG_CONFIG_HOME", ".config");
}

Path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

bool hasDisplay() {
#ifdef __APPLE__
    return true;
#else
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
#endif
}

std::optional<FileLock> FileLock::tryAcquire(const Path& path) {
    FileLock lock(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (lock.descriptor_ < 0 || ::flock(lock.descriptor_, LOCK_EX | LOCK_NB) != 0) {
        return std::nullopt;
    }
    return lock;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

} // namespace graze::viewer
