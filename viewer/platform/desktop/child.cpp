#include "platform/desktop/child.hpp"

#include "platform/failure.hpp"

#include <algorithm>
#include <csignal>

namespace graze::viewer {
namespace {

template <class Handle>
Child& childOf(const Handle* handle) {
    return *static_cast<Child*>(handle->loop->data);
}

uv_stream_t* streamOf(uv_pipe_t& pipe) {
    return reinterpret_cast<uv_stream_t*>(&pipe);
}

void closeHandle(uv_handle_t* handle, void* /*unused*/) {
    if (uv_is_closing(handle) == 0) {
        uv_close(handle, nullptr);
    }
}

} // namespace

Child::Child(Invocation invocation) {
    if (const int error = uv_loop_init(&loop_); error < 0) {
        throw Failure("cannot start a program: " + describeError(error));
    }
    loop_.data = this;
    uv_timer_init(&loop_, &timer_);
    for (uv_pipe_t& pipe : pipes_) {
        uv_pipe_init(&loop_, &pipe, 0);
    }
    start(invocation);
}

void Child::start(Invocation& invocation) {
    // libuv's own streams for a child are sockets, which a script cannot open as /dev/stdin or /dev/stdout.
    std::array<Descriptor, 4> theirs;
    std::array<uv_stdio_container_t, 4> streams{};
    for (std::size_t i = 0; i < streams.size(); ++i) {
        const bool theyWrite = i == 1 || i == 2;
        std::array<uv_file, 2> ends{};
        startError_ =
            uv_pipe(ends.data(), theyWrite ? UV_NONBLOCK_PIPE : 0, theyWrite ? 0 : UV_NONBLOCK_PIPE);
        if (startError_ < 0) {
            return;
        }
        uv_pipe_open(&pipes_[i], ends[theyWrite ? 0 : 1]);
        streams[i].flags = UV_INHERIT_FD;
        streams[i].data.fd = theirs[i].number = ends[theyWrite ? 1 : 0];
    }
    std::vector<char*> arguments(invocation.arguments.size() + 1);
    std::ranges::transform(invocation.arguments, arguments.begin(),
                           [](std::string& each) { return each.data(); });
    uv_process_options_t options{};
    options.exit_cb = [](uv_process_t* process, std::int64_t status, int signal) {
        childOf(process).ending = {status, signal};
    };
    options.file = arguments.front();
    options.args = arguments.data();
    options.flags = invocation.flags;
    options.stdio_count = static_cast<int>(streams.size());
    options.stdio = streams.data();
    startError_ = uv_spawn(&loop_, &process_, &options);
    inputReader_ = std::move(theirs[0]);
    listen(pipes_[1]);
    listen(pipes_[2]);
}

void Child::listen(uv_pipe_t& pipe) {
    const auto lend = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* room) {
        auto& buffer = childOf(handle).buffer_;
        *room = uv_buf_init(buffer.data(), static_cast<unsigned>(buffer.size()));
    };
    uv_read_start(streamOf(pipe), lend, [](uv_stream_t* stream, ssize_t count, const uv_buf_t* room) {
        Child& child = childOf(stream);
        const bool isOutput = stream == streamOf(child.pipes_[1]);
        if (count < 0) {
            child.outputClosed = child.outputClosed || isOutput;
            uv_read_stop(stream);
            return;
        }
        (isOutput ? child.output : child.errors).append(room->base, static_cast<std::size_t>(count));
        child.errors.erase(0, child.errors.size() - std::min(child.errors.size(), keptErrorBytes));
    });
}

Child::~Child() {
    if (startError_ == 0 && !ending) {
        uv_process_kill(&process_, SIGKILL);
        endsWithin(std::chrono::seconds(5)); // Or else it would stay as a zombie.
    }
    uv_walk(&loop_, closeHandle, nullptr);
    inputReader_.close(); // On Windows, this ends a write that nobody reads.
    uv_run(&loop_, UV_RUN_DEFAULT);
    uv_loop_close(&loop_);
}

void Child::send(std::string bytes) {
    struct Write {
        uv_write_t request;
        std::string bytes;
    };
    auto write = std::make_unique<Write>(Write{{}, std::move(bytes)});
    const uv_buf_t all = uv_buf_init(write->bytes.data(), static_cast<unsigned>(write->bytes.size()));
    const auto written = [](uv_write_t* request, int /*status*/) {
        --childOf(request->handle).writes_;
        delete static_cast<Write*>(request->data);
    };
    uv_write_t& request = write->request;
    if (uv_write(&request, streamOf(pipes_[0]), &all, 1, written) == 0) {
        ++writes_;
        request.data = write.release();
    }
}

void Child::closeInput() {
    closeHandle(reinterpret_cast<uv_handle_t*>(pipes_.data()), nullptr);
}

void Child::wait(std::chrono::milliseconds patience) {
    const auto milliseconds = static_cast<std::uint64_t>(patience.count());
    uv_update_time(&loop_);
    // It repeats, since a timer that is due before the loop polls would leave nothing to end the poll.
    uv_timer_start(&timer_, [](uv_timer_t* /*timer*/) {}, milliseconds, milliseconds);
    uv_run(&loop_, milliseconds > 0 ? UV_RUN_ONCE : UV_RUN_NOWAIT);
}

bool Child::endsWithin(std::chrono::milliseconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!ending && std::chrono::steady_clock::now() < deadline) {
        output.clear(); // Nobody will read it, and it may have no end.
        wait(std::chrono::milliseconds(10));
    }
    return ending.has_value();
}

} // namespace graze::viewer
