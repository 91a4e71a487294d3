#include "platform/input_file.hpp"

#include "platform/failure.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace graze::viewer {
namespace {

[[noreturn]] void failToRead(std::string_view name, int error) {
    throw Failure(fmt::format("{}: cannot read: {}", name, std::generic_category().message(error)));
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
            failToRead(name, errno);
        }
    }
}

} // namespace

InputFile::InputFile(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {}

InputFile::InputFile(const Path& path) : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    const int error = errno;
    name_ = path.string();
    if (descriptor_ < 0) {
        failToRead(name_, error);
    }
}

InputFile InputFile::standardInput() {
    return {::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "<stdin>"};
}

InputFile::InputFile(InputFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), name_(std::move(other.name_)) {}

InputFile& InputFile::operator=(InputFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    std::swap(name_, other.name_);
    return *this;
}

InputFile::~InputFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

std::string InputFile::read() {
    constexpr std::size_t piece = 65536;
    return readUpTo(piece, name_, [&](char* into) { return ::read(descriptor_, into, piece); });
}

bool InputFile::seekable() const {
    struct stat status{};
    return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
}

std::string InputFile::readAt(std::uint64_t offset, std::size_t count) const {
    // Whoever follows a growing file asks for much and mostly gets nothing, and the buffer is not free.
    if (struct stat status{}; ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
        const auto size = static_cast<std::uint64_t>(status.st_size);
        count = std::min<std::uint64_t>(count, size - std::min(size, offset));
    }
    return readUpTo(count, name_, [&](char* into) {
        return ::pread(descriptor_, into, count, static_cast<off_t>(offset));
    });
}

} // namespace graze::viewer
