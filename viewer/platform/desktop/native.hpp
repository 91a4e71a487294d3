// The little that libuv leaves to each desktop. posix/ and windows/ define it.
#pragma once

#include "platform/line_process.hpp"

#include <uv.h>

#include <vector>

namespace graze::viewer {

/// The words for one of libuv's errors: "No such file or directory".
std::string describeError(int error);

/// Locks an open file until it is closed. False if someone else has.
bool lockAlone(uv_file file);

/// A program and its arguments, with libuv's flags for starting it.
struct Invocation {
    std::vector<std::string> arguments;
    unsigned flags = 0;
};

/// How the system's shell runs a command.
Invocation shellInvocation(const std::string& command);

/// A shell that was started so, and all that it starts. They are killed with this object, or when this
/// program ends, however it ends.
class ProcessFamily {
public:
    explicit ProcessFamily(const uv_process_t& shell);
    ProcessFamily(const ProcessFamily&) = delete;
    ProcessFamily& operator=(const ProcessFamily&) = delete;
    ~ProcessFamily();

private:
    std::intptr_t handle_;
};

/// What it means that the shell ended so.
LineProcess::Exchange shellEnding(std::int64_t status, int signal);

} // namespace graze::viewer
