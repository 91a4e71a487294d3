#include "platform/desktop/native.hpp"

#include <fmt/format.h>

#include <cctype>

namespace graze::viewer {

std::string describeError(int error) {
    // The two that libuv words oddly: Windows' "access is denied" is UV_EPERM.
    if (error == UV_EISDIR || error == UV_EPERM) {
        return error == UV_EISDIR ? "Is a directory" : "Permission denied";
    }
    std::string words = uv_strerror(error);
    words[0] = static_cast<char>(std::toupper(words[0]));
    return words;
}

bool lockAlone(uv_file file) {
    OVERLAPPED start{};
    return LockFileEx(uv_get_osfhandle(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &start) != 0;
}

Invocation shellInvocation(const std::string& command) {
    // With /s, cmd takes off the outer quotes and reads the rest as it was typed.
    return {{"cmd.exe", "/d", "/s", "/c", '"' + command + '"'},
            UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS | UV_PROCESS_WINDOWS_HIDE_CONSOLE};
}

/// libuv's own job holds only the shell, and lets what that starts break away.
ProcessFamily::ProcessFamily(const uv_process_t& shell) {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, shell.process_handle);
    handle_ = reinterpret_cast<std::intptr_t>(job);
}

ProcessFamily::~ProcessFamily() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_)); // NOLINT(performance-no-int-to-ptr): a handle is a number
}

LineProcess::Exchange shellEnding(std::int64_t status, int /*signal*/) {
    using enum LineProcess::Outcome;
    constexpr std::int64_t noSuchCommand = 9009;
    if (status >> 28 == 0xC) {
        return {Ended, fmt::format("crashed with exception 0x{:X}", status)};
    }
    return {status == noSuchCommand ? NotStarted : Ended, fmt::format("exited with status {}", status)};
}

} // namespace graze::viewer
