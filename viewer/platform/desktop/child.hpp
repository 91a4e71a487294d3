// Another program, with pipes for its standard streams. It runs no callbacks: all happens inside wait().
#pragma once

#include "platform/descriptor.hpp"
#include "platform/desktop/native.hpp"

#include <array>

namespace graze::viewer {

class Child {
public:
    static constexpr std::size_t keptErrorBytes = 65536;

    struct Ending {
        std::int64_t status;
        int signal;
    };

    /// Its descriptor 3 is a pipe that closes when this object or this program ends.
    explicit Child(Invocation invocation);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    /// Kills it if it still runs.
    ~Child();

    /// 0, or why it did not start.
    int startError() const { return startError_; }
    const uv_process_t& process() const { return process_; }

    void send(std::string bytes);
    /// Whether some of that still waits for it to read.
    bool sending() const { return writes_ > 0; }
    void closeInput();

    /// Returns once anything has happened, or after that long.
    void wait(std::chrono::milliseconds patience);
    /// Whether it has ended, after waiting at most that long for it.
    bool endsWithin(std::chrono::milliseconds patience);

    std::string output;
    std::string errors; ///< Only the last of them.
    bool outputClosed = false;
    std::optional<Ending> ending;

private:
    void start(Invocation& invocation);
    void listen(uv_pipe_t& pipe);

    uv_loop_t loop_{};
    uv_timer_t timer_{};
    uv_process_t process_{};
    std::array<uv_pipe_t, 4> pipes_{};
    Descriptor inputReader_; ///< While it is open here, writing to a dead program raises no SIGPIPE.
    std::array<char, 8192> buffer_{};
    int writes_ = 0;
    int startError_ = 0;
};

} // namespace graze::viewer
