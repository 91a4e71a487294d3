// A shell command that answers one line with one line. It and all that it starts end with this object,
// or with this program, however that ends.
#pragma once

#include "platform/job.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace graze::viewer {

class LineProcess {
public:
    static constexpr std::size_t maxReplyBytes = 65536;

    /// What a browser says in place of starting one.
    static constexpr std::string_view needsDesktop =
        "A page cannot start programs, so testing your own code needs the desktop Graze.";

    enum class Outcome : std::uint8_t {
        Answered,
        Ended,      ///< It exited, was killed or closed its output.
        NotStarted, ///< The shell could not find or run it.
        TimedOut,
        Flooded, ///< It wrote more than one line, or one that is too long.
    };

    struct Exchange {
        Outcome outcome = Outcome::Answered;
        std::string text; ///< The line; after Ended, how: "was killed by signal 11 (Segmentation fault)".
    };

    /// Throws a Failure if the system cannot start a shell.
    explicit LineProcess(const std::string& command);
    LineProcess(const LineProcess&) = delete;
    LineProcess& operator=(const LineProcess&) = delete;
    ~LineProcess();

    /// Blank lines are skipped. After any outcome but Answered the process is of no further use.
    /// Throws Cancelled soon after the progress is cancelled.
    Exchange exchange(std::string_view line, std::chrono::milliseconds patience, const Progress& progress);

    /// What it wrote to standard error during the last exchange, up to the last 64 KB.
    std::string lastComplaint() const;

private:
    class Running;
    std::unique_ptr<Running> running_;
};

} // namespace graze::viewer
