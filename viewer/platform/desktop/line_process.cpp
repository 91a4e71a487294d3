#include "platform/line_process.hpp"

#include "platform/desktop/child.hpp"
#include "platform/failure.hpp"

namespace graze::viewer {

using namespace std::chrono_literals;

class LineProcess::Running {
public:
    explicit Running(const std::string& command) : shell_(shellInvocation(command)) {
        if (shell_.startError() < 0) {
            throw Failure("cannot start the command: " + describeError(shell_.startError()));
        }
        family_.emplace(shell_.process());
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        shell_.closeInput();
        shell_.endsWithin(idle_ ? 100ms : 0ms); // Time to end in good order.
    }

    Exchange exchange(std::string_view line, std::chrono::milliseconds patience, const Progress& progress) {
        idle_ = false;
        shell_.output.clear();
        shell_.errors.clear();
        shell_.send(std::string(line) + '\n');
        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (true) {
            if (progress.cancelled()) {
                throw Cancelled();
            }
            // What it wrote just before its end may be seen only after that.
            const bool hadEnded = shell_.ending.has_value();
            const std::size_t before = shell_.output.size();
            shell_.wait(20ms);
            if (const auto finished = replyIn(shell_.output)) {
                idle_ = finished->outcome == Outcome::Answered;
                return *finished;
            }
            if (shell_.outputClosed || (hadEnded && shell_.output.size() == before)) {
                return ending();
            }
            if (std::chrono::steady_clock::now() >= deadline) {
                return {Outcome::TimedOut, shell_.output};
            }
        }
    }

    std::string lastComplaint() const {
        const std::string text = shell_.errors.substr(0, shell_.errors.find_last_not_of(blank) + 1);
        return text.substr(std::min(text.find_first_not_of(blank), text.size()));
    }

private:
    static constexpr std::string_view blank = " \t\r\n";

    static std::optional<Exchange> replyIn(const std::string& received) {
        const std::size_t start = received.find_first_not_of(blank);
        const std::size_t end = received.find('\n', start);
        if (end != std::string::npos) {
            const bool alone = received.find_first_not_of(blank, end) == std::string::npos;
            return Exchange{alone ? Outcome::Answered : Outcome::Flooded,
                            received.substr(start, end - start)};
        }
        return received.size() > maxReplyBytes ? std::optional(Exchange{Outcome::Flooded, received})
                                               : std::nullopt;
    }

    Exchange ending() {
        const bool ended = shell_.endsWithin(500ms);
        shell_.wait(0ms); // For its last complaint.
        return ended ? shellEnding(shell_.ending->status, shell_.ending->signal)
                     : Exchange{Outcome::Ended, "closed its output"};
    }

    Child shell_;
    std::optional<ProcessFamily> family_;
    bool idle_ = true;
};

LineProcess::LineProcess(const std::string& command) : running_(std::make_unique<Running>(command)) {}

LineProcess::~LineProcess() = default;

LineProcess::Exchange LineProcess::exchange(std::string_view line, std::chrono::milliseconds patience,
                                            const Progress& progress) {
    return running_->exchange(line, patience, progress);
}

std::string LineProcess::lastComplaint() const {
    return running_->lastComplaint();
}

} // namespace graze::viewer
