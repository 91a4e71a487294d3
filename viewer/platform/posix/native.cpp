#include "platform/desktop/native.hpp"

#include <fmt/format.h>

#include <sys/file.h>

#include <csignal>
#include <cstring>
#include <system_error>

namespace graze::viewer {

std::string describeError(int error) {
    return std::generic_category().message(-error);
}

bool lockAlone(uv_file file) {
    return ::flock(file, LOCK_EX | LOCK_NB) == 0;
}

Invocation shellInvocation(const std::string& command) {
    // A guard stays in the new process group, and kills it when descriptor 3 closes: even if this program is
    // killed. It is no child of the command, which might wait for it.
    constexpr const char* guarded =
        R"sh(( (read -r line <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec /bin/sh -c "$1" sh 3<&-)sh";
    return {{"/bin/sh", "-c", guarded, "sh", command}, UV_PROCESS_DETACHED};
}

ProcessFamily::ProcessFamily(const uv_process_t& shell) : handle_(shell.pid) {}

ProcessFamily::~ProcessFamily() {
    uv_kill(static_cast<int>(-handle_), SIGKILL);
}

LineProcess::Exchange shellEnding(std::int64_t status, int signal) {
    using enum LineProcess::Outcome;
    const int code = signal == 0 ? static_cast<int>(status) : 128 + signal;
    // A shell passes on its command's signal as 128 + the signal, and has 126 and 127 for its own failures.
    if (code > 128 && code < 128 + 32) {
        return {Ended, fmt::format("was killed by signal {} ({})", code - 128, ::strsignal(code - 128))};
    }
    return {code == 126 || code == 127 ? NotStarted : Ended, fmt::format("exited with status {}", code)};
}

} // namespace graze::viewer
