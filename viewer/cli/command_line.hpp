// The graze program, without its main(), so that tests can run it in their own process.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace graze::viewer {

enum class ExitStatus : std::uint8_t { Fine = 0, CheckFailed = 1, Unusable = 2 };

struct Console {
    std::ostream& out;
    std::ostream& err;

    void warn(const std::vector<std::string>& warnings) const;
    /// Throws a Failure if the output cannot be written.
    void flush() const;
};

/// `arguments` come without the program's name.
ExitStatus runCommandLine(std::vector<std::string> arguments, Console console);

} // namespace graze::viewer
