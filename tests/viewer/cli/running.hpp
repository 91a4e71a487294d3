// Runs the program inside the test's own process.
#pragma once

#include "cli/command_line.hpp"
#include "support/catch.hpp"

#include <sstream>

namespace graze::viewer {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

inline Outcome graze(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = runCommandLine(std::move(arguments), {out, err});
    return {static_cast<int>(status), out.str(), err.str()};
}

inline bool has(std::string_view text, std::string_view piece) {
    UNSCOPED_INFO(text);
    return text.find(piece) != std::string_view::npos;
}

} // namespace graze::viewer
