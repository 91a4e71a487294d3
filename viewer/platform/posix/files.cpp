#include "platform/files.hpp"

#include "platform/failure.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace graze::viewer {
namespace {

[[noreturn]] void fail(std::string_view name, std::string_view verb, int error) {
    throw Failure(fmt::format("{}: cannot {}: {}", name, verb, std::generic_category().message(error)));
}

template <class Read>
std::string readUpTo(std::size_t count, std::string_view name, Read read) {
    std::string bytes(count, '\0');
    while (true) {
        if (const auto got = read(bytes.data()); got >= 0) {
            bytes.resize(static_cast<std::size_t>(got));
            return bytes;
        }
        if (errno != EINTR) {
            fail(name, "read", errno);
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

void Descriptor::close() {
    if (number >= 0) {
        ::close(std::exchange(number, -1));
    }
}

InputFile::InputFile(const Path& path)
    : name_(path.string()), file_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (file_.number < 0) {
        fail(name_, "read", errno);
    }
}

InputFile InputFile::standardInput() {
    return {::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "<stdin>"};
}

std::string InputFile::read() {
    constexpr std::size_t piece = 65536;
    std::string bytes = readUpTo(piece, name_, [&](char* into) { return ::read(file_.number, into, piece); });
    ended_ = bytes.empty();
    return bytes;
}

std::string InputFile::readAll(std::string start) {
    while (!ended_ && start.size() <= maxFileBytes) {
        start += read();
    }
    if (start.size() > maxFileBytes) {
        throw Failure(fmt::format("{}: is larger than the limit of {} MiB", name_, maxFileBytes >> 20));
    }
    return start;
}

bool InputFile::seekable() const {
    struct stat status{};
    return ::fstat(file_.number, &status) == 0 && S_ISREG(status.st_mode);
}

std::string InputFile::readAt(std::uint64_t offset, std::size_t count) const {
    // Whoever follows a growing file asks for much and mostly gets nothing, and the buffer is not free.
    if (struct stat status{}; ::fstat(file_.number, &status) == 0 && S_ISREG(status.st_mode)) {
        const auto size = static_cast<std::uint64_t>(status.st_size);
        count = std::min<std::uint64_t>(count, size - std::min(size, offset));
    }
    return readUpTo(count, name_, [&](char* into) {
        return ::pread(file_.number, into, count, static_cast<off_t>(offset));
    });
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
    if (lock.file_.number < 0 || ::flock(lock.file_.number, LOCK_EX | LOCK_NB) != 0) {
        return std::nullopt;
    }
    return lock;
}

} // namespace graze::viewer
