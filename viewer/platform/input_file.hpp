// A file or standard input that is read in pieces, as it may be huge or still growing.
#pragma once

#include "platform/files.hpp"

#include <cstdint>

namespace graze::viewer {

class InputFile {
public:
    /// Throws a Failure if the file cannot be opened.
    explicit InputFile(const Path& path);
    static InputFile standardInput();

    InputFile(InputFile&& other) noexcept;
    InputFile& operator=(InputFile&& other) noexcept;
    ~InputFile();

    /// What to call it in messages.
    const std::string& name() const { return name_; }

    /// The next bytes, as soon as there are any. Empty at the end.
    std::string read();

    /// False for a pipe or a terminal, which can be read only once and in order.
    bool seekable() const;
    /// Up to `count` bytes from that place. Several threads may call it at once.
    std::string readAt(std::uint64_t offset, std::size_t count) const;

private:
    InputFile(int descriptor, std::string name);

    int descriptor_;
    std::string name_;
};

} // namespace graze::viewer
