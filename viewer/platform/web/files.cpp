// The files are in the page's memory. What is written is also handed to the browser, to keep or to download.
#include "platform/files.hpp"

#include "platform/failure.hpp"
#include "platform/web/page.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>

namespace graze::viewer {
namespace {

[[noreturn]] void fail(std::string_view name, std::string_view verb) {
    throw Failure(fmt::format("{}: cannot {}: {}", name, verb, std::strerror(errno)));
}

Path keptFolder() {
    return pageSystem()["keptFolder"].as<std::string>();
}

} // namespace

void Descriptor::close() {
    if (number >= 0) {
        pageSystem().call<void>("unlock", number);
        ::close(std::exchange(number, -1));
    }
}

InputFile::InputFile(const Path& path) : name_(path.string()), file_(::open(path.c_str(), O_RDONLY)) {
    if (file_.number < 0) {
        fail(name_, "read");
    }
}

InputFile InputFile::standardInput() {
    throw Failure("A page has no standard input.");
}

std::optional<std::uint64_t> InputFile::size() const {
    struct stat status{};
    return ::fstat(file_.number, &status) == 0 ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

std::string InputFile::readUpTo(std::size_t count, std::optional<std::uint64_t> offset) const {
    std::string bytes(count, '\0');
    const auto got = offset ? ::pread(file_.number, bytes.data(), count, static_cast<off_t>(*offset))
                            : ::read(file_.number, bytes.data(), count);
    if (got < 0) {
        fail(name_, "read");
    }
    bytes.resize(static_cast<std::size_t>(got));
    return bytes;
}

void writeFile(const Path& path, std::string_view content) {
    const auto trouble =
        pageSystem().call<std::string>("write", absolute(path).string(), bytesForPage(content));
    if (!trouble.empty()) {
        throw Failure(fmt::format("{}: cannot write: {}", path.filename().string(), trouble));
    }
}

bool removeFile(const Path& path) {
    return pageSystem().call<bool>("remove", path.string());
}

bool renameFile(const Path& from, const Path& to) {
    return pageSystem().call<bool>("rename", from.string(), to.string());
}

Path homeFolder() {
    return std::filesystem::current_path();
}

Path configFolder() {
    return keptFolder();
}

Path stateFolder() {
    return keptFolder();
}

std::optional<FileLock> FileLock::tryAcquire(const Path& path) {
    FileLock lock(::open(path.c_str(), O_RDWR | O_CREAT, 0600));
    if (lock.file_.number < 0 || !pageSystem().call<bool>("lock", path.string(), lock.file_.number)) {
        return std::nullopt;
    }
    return lock;
}

} // namespace graze::viewer
