#include "platform/files.hpp"

#include "platform/desktop/native.hpp"
#include "platform/failure.hpp"

#include <fmt/format.h>

#include <sys/stat.h>

#include <algorithm>
#include <utility>

namespace graze::viewer {
namespace {

/// libuv counts a buffer's bytes in 32 bits on Windows.
constexpr std::size_t mostBytesAtOnce = std::size_t{1} << 30;

/// One of libuv's file calls, made at once. Its result is negative for an error.
struct FileCall {
    template <class Function, class... Arguments>
    explicit FileCall(Function function, Arguments... arguments)
        : result(function(nullptr, &request, arguments..., nullptr)) {}
    FileCall(const FileCall&) = delete;
    FileCall& operator=(const FileCall&) = delete;
    ~FileCall() { uv_fs_req_cleanup(&request); }

    bool found(unsigned type) const { return result == 0 && (request.statbuf.st_mode & S_IFMT) == type; }

    uv_fs_t request{};
    int result;
};

Descriptor openFile(const Path& path, int flags, int permissions = 0) {
    return Descriptor(FileCall(uv_fs_open, path.string().c_str(), flags, permissions).result);
}

[[noreturn]] void fail(std::string_view name, std::string_view verb, int error) {
    throw Failure(fmt::format("{}: cannot {}: {}", name, verb, describeError(error)));
}

/// 0, or an error.
int writeAll(const Descriptor& file, std::string_view content) {
    int count = std::min(file.number, 0);
    while (!content.empty() && count >= 0) {
        const uv_buf_t piece = uv_buf_init(const_cast<char*>(&content.front()),
                                           static_cast<unsigned>(std::min(content.size(), mostBytesAtOnce)));
        count = FileCall(uv_fs_write, file.number, &piece, 1U, -1).result;
        content.remove_prefix(static_cast<std::size_t>(std::max(count, 0)));
    }
    return std::min(count, 0);
}

/// The file at the end of the links, which need not exist yet.
Path followLinks(const Path& path) {
    constexpr int mostLinks = 40;
    Path target = path;
    for (int links = 0; links <= mostLinks; ++links) {
        const FileCall link(uv_fs_readlink, target.string().c_str());
        if (link.result < 0) {
            return target;
        }
        target = target.parent_path() / static_cast<const char*>(link.request.ptr);
    }
    fail(path.string(), "write", UV_ELOOP);
}

/// Writes a draft beside the file, and renames it once all of it is on the disk.
void replaceFile(const Path& path, std::string_view content, std::optional<int> permissions) {
    const Path target = followLinks(path);
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    const Path draft = folder / fmt::format(".graze-{}-{:x}.part", uv_os_getpid(), hash_value(target));
    Descriptor file =
        openFile(draft, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC | UV_FS_O_NOFOLLOW, 0666);
    if (file.number < 0) {
        const bool denied = file.number == UV_EACCES || file.number == UV_EPERM;
        fail(path.string(), denied ? "write in its folder" : "write", file.number);
    }
    if (permissions) {
        const FileCall kept(uv_fs_fchmod, file.number, *permissions);
    }
    int error = writeAll(file, content);
    error = error < 0 ? error : FileCall(uv_fs_fsync, file.number).result;
    file.close();
    error =
        error < 0 ? error : FileCall(uv_fs_rename, draft.string().c_str(), target.string().c_str()).result;
    if (error < 0) {
        removeFile(draft);
        fail(path.string(), "write", error);
    }
    // Until the folder is on the disk, a power cut undoes the renaming. Some file systems cannot do this.
    if (const Descriptor listing = openFile(folder, UV_FS_O_RDONLY); listing.number >= 0) {
        const FileCall synced(uv_fs_fsync, listing.number);
    }
}

} // namespace

void Descriptor::close() {
    if (number > 2) { // The standard streams stay open.
        const FileCall closed(uv_fs_close, number);
    }
    number = -1;
}

InputFile::InputFile(const Path& path) : name_(path.string()), file_(openFile(path, UV_FS_O_RDONLY)) {
    if (file_.number < 0) {
        fail(name_, "read", file_.number);
    }
    if (FileCall(uv_fs_fstat, file_.number).found(S_IFDIR)) {
        fail(name_, "read", UV_EISDIR);
    }
}

InputFile InputFile::standardInput() {
    return {0, "<stdin>"};
}

std::optional<std::uint64_t> InputFile::size() const {
    if (uv_guess_handle(file_.number) != UV_FILE) { // On Windows, a pipe's status is that of a file.
        return std::nullopt;
    }
    const FileCall status(uv_fs_fstat, file_.number);
    return status.found(S_IFREG) ? std::optional(status.request.statbuf.st_size) : std::nullopt;
}

std::string InputFile::readUpTo(std::size_t count, std::optional<std::uint64_t> offset) const {
    std::string bytes(count, '\0');
    const uv_buf_t room = uv_buf_init(bytes.data(), static_cast<unsigned>(count));
    int got = count > 0 ? UV_EINTR : 0;
    while (got == UV_EINTR) {
        got = FileCall(uv_fs_read, file_.number, &room, 1U, offset ? static_cast<std::int64_t>(*offset) : -1)
                  .result;
    }
    if (got < 0 && got != UV_EOF) {
        fail(name_, "read", got);
    }
    bytes.resize(static_cast<std::size_t>(std::max(got, 0)));
    return bytes;
}

void writeFile(const Path& path, std::string_view content) {
    const std::string name = path.string();
    const FileCall old(uv_fs_stat, name.c_str());
    if (old.found(S_IFDIR)) {
        fail(name, "write", UV_EISDIR);
    }
    if (std::error_code missing; std::filesystem::is_other(path, missing)) { // A pipe or a device stays.
        if (const int error = writeAll(openFile(path, UV_FS_O_WRONLY), content); error < 0) {
            fail(name, "write", error);
        }
        return;
    }
    if (old.result < 0) {
        replaceFile(path, content, std::nullopt);
        return;
    }
    if (const int error = FileCall(uv_fs_access, name.c_str(), W_OK).result; error < 0) {
        fail(name, "write", error); // Renaming would ignore that it is read-only.
    }
    replaceFile(path, content, static_cast<int>(old.request.statbuf.st_mode & 0777U));
}

bool removeFile(const Path& path) {
    return FileCall(uv_fs_unlink, path.string().c_str()).result == 0;
}

bool renameFile(const Path& from, const Path& to) {
    return FileCall(uv_fs_rename, from.string().c_str(), to.string().c_str()).result == 0;
}

std::optional<FileLock> FileLock::tryAcquire(const Path& path) {
    FileLock lock(FileCall(uv_fs_open, path.string().c_str(), UV_FS_O_RDWR | UV_FS_O_CREAT, 0600).result);
    if (lock.file_.number < 0 || !lockAlone(lock.file_.number)) {
        return std::nullopt;
    }
    return lock;
}

} // namespace graze::viewer
