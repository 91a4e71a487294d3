#include "platform/line_process.hpp"

#include "platform/descriptor.hpp"
#include "platform/failure.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>
#include <system_error>
#include <thread>

extern char** environ; // NOLINT(readability-redundant-declaration): not every unistd.h declares it

namespace graze::viewer {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr int pollMilliseconds = 20;
constexpr std::size_t keptComplaintBytes = 65536;
constexpr std::string_view blank = " \t\r\n";

[[noreturn]] void failToStart(int error) {
    throw Failure("cannot start the command: " + std::generic_category().message(error));
}

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
#ifdef __APPLE__
        const bool made = ::pipe(ends.data()) == 0 && ::fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                          ::fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
        const bool made = ::pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
        if (!made) {
            failToStart(errno);
        }
        reader.number = ends[0];
        writer.number = ends[1];
    }

    Descriptor reader;
    Descriptor writer;
};

/// A shell in the process group `group`, or for 0 in a new one. It is killed with this object.
class Shell {
public:
    Shell(std::string script, const std::array<int, 3>& streams, pid_t group) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        for (std::size_t i = 0; i < streams.size(); ++i) {
            posix_spawn_file_actions_adddup2(&actions, streams[i], static_cast<int>(i));
        }
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
        posix_spawnattr_setpgroup(&attributes, group);
        std::string name = "sh";
        std::string flag = "-c";
        const std::array<char*, 4> arguments{name.data(), flag.data(), script.data(), nullptr};
        const int error = ::posix_spawn(&id_, "/bin/sh", &actions, &attributes, arguments.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        if (error != 0) {
            failToStart(error);
        }
    }
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell() {
        if (!status_) {
            ::kill(id_, SIGKILL);
            while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
            }
        }
    }

    pid_t id() const { return id_; }

    /// The wait status, if it ends within that time.
    std::optional<int> wait(std::chrono::milliseconds patience) {
        const auto deadline = Clock::now() + patience;
        while (!status_) {
            if (int status = 0; ::waitpid(id_, &status, WNOHANG) != 0) {
                status_ = status;
            } else if (Clock::now() >= deadline) {
                break;
            } else {
                std::this_thread::sleep_for(200us);
            }
        }
        return status_;
    }

private:
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// Appends what is waiting, and closes the pipe at its end.
void readSome(Descriptor& from, std::string& text) {
    std::array<char, 8192> buffer;
    const auto count = ::read(from.number, buffer.data(), buffer.size());
    if (count > 0) {
        text.append(buffer.data(), static_cast<std::size_t>(count));
    } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
        from.close();
    }
}

LineProcess::Exchange endingOf(std::optional<int> status) {
    using enum LineProcess::Outcome;
    if (!status) {
        return {Ended, "closed its output"};
    }
    const int code = WIFEXITED(*status) ? WEXITSTATUS(*status) : 128 + WTERMSIG(*status);
    // A shell passes on its command's signal as 128 + the signal, and has 126 and 127 for its own failures.
    if (code > 128 && code < 128 + 32) {
        return {Ended, fmt::format("was killed by signal {} ({})", code - 128, ::strsignal(code - 128))};
    }
    return {code == 126 || code == 127 ? NotStarted : Ended, fmt::format("exited with status {}", code)};
}

} // namespace

class LineProcess::Running {
public:
    // The guard leads the group, and kills it when the lifeline closes: even if this program is killed.
    explicit Running(const std::string& command)
        : guard_("read line; kill -s KILL -- -$$",
                 {lifeline_.reader.number, errors_.writer.number, errors_.writer.number}, 0),
          shell_(command, {input_.reader.number, output_.writer.number, errors_.writer.number}, guard_.id()) {
        // The input's reading end stays open here, so that writing to a dead command raises no SIGPIPE.
        output_.writer.close();
        errors_.writer.close();
        for (const Descriptor* end : {&input_.writer, &output_.reader, &errors_.reader}) {
            ::fcntl(end->number, F_SETFL, O_NONBLOCK);
        }
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        input_.writer.close();
        shell_.wait(idle_ ? 100ms : 0ms); // Time to end in good order.
        ::kill(-guard_.id(), SIGKILL);
    }

    Exchange exchange(std::string_view line, std::chrono::milliseconds patience, const Progress& progress) {
        idle_ = false;
        complaints_.clear();
        std::string unsent = std::string(line) + '\n';
        std::string received;
        const auto deadline = Clock::now() + patience;
        while (true) {
            if (progress.cancelled()) {
                throw Cancelled();
            }
            if (const auto sent =
                    unsent.empty() ? 0 : ::write(input_.writer.number, unsent.data(), unsent.size());
                sent > 0) {
                unsent.erase(0, static_cast<std::size_t>(sent));
            }
            const bool heard = receive(received);
            if (const auto finished = replyIn(received)) {
                idle_ = finished->outcome == Outcome::Answered;
                return *finished;
            }
            if (output_.reader.number < 0 || (!heard && shell_.wait(0ms) && !receive(received))) {
                const auto status = shell_.wait(500ms);
                readComplaints();
                return endingOf(status);
            }
            if (Clock::now() >= deadline) {
                return {Outcome::TimedOut, received};
            }
        }
    }

    std::string lastComplaint() const {
        const std::string text = complaints_.substr(0, complaints_.find_last_not_of(blank) + 1);
        return text.substr(std::min(text.find_first_not_of(blank), text.size()));
    }

private:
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

    /// Waits a moment for output. False if none came.
    bool receive(std::string& received) {
        std::array<pollfd, 2> watched{
            {{output_.reader.number, POLLIN, 0}, {errors_.reader.number, POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), pollMilliseconds);
        if (watched[1].revents != 0) {
            readComplaints();
        }
        if (watched[0].revents != 0) {
            readSome(output_.reader, received);
        }
        return watched[0].revents != 0;
    }

    void readComplaints() {
        readSome(errors_.reader, complaints_);
        complaints_.erase(0, complaints_.size() - std::min(complaints_.size(), keptComplaintBytes));
    }

    Pipe lifeline_;
    Pipe input_;
    Pipe output_;
    Pipe errors_;
    Shell guard_;
    Shell shell_;
    std::string complaints_;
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
