#include "platform/files.hpp"

#include "platform/failure.hpp"

#include <fmt/format.h>

namespace graze::viewer {

std::string InputFile::read() {
    constexpr std::size_t piece = 65536;
    std::string bytes = readUpTo(piece, std::nullopt);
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

std::string InputFile::readAt(std::uint64_t offset, std::size_t count) const {
    // Whoever follows a growing file asks for much and mostly gets nothing, and the buffer is not free.
    if (const std::optional<std::uint64_t> bytes = size()) {
        count = static_cast<std::size_t>(std::min<std::uint64_t>(count, *bytes - std::min(*bytes, offset)));
    }
    return readUpTo(count, offset);
}

} // namespace graze::viewer
