#include "formats/recording/scene_stream.hpp"

#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <random>
#include <thread>

namespace graze::viewer {
namespace {

bool namesRecording(const Path& path) {
    const std::string extension = path.extension().string();
    return sameWord(extension, ".jsonl") || sameWord(extension, ".ndjson");
}

bool opensObject(const FrameLine& line) {
    constexpr std::size_t enoughToTell = 256;
    return trimmed(decodeText(line.bytes.substr(0, enoughToTell))).starts_with('{');
}

/// No line of a scene that is spread over several is a scene by itself.
bool isWholeScene(const FrameLine& line) {
    const std::string text = decodeText(line.bytes);
    try {
        return parseJson({"", text}).find("shapes") != nullptr;
    } catch (const Failure&) {
        return false;
    }
}

} // namespace

std::shared_ptr<const Path> copyInBackground(SceneStream stream, const std::optional<FrameLine>& first) {
    namespace fs = std::filesystem;
    const Path folder = fs::temp_directory_path() / fmt::format("graze-{:08x}", std::random_device()());
    if (std::error_code error; !fs::create_directory(folder, error)) {
        throw Failure(
            fmt::format("{}: cannot keep the piped frames there: {}", folder.string(), error.message()));
    }
    fs::permissions(folder, fs::perms::owner_all);
    const std::shared_ptr<const Path> copy(new Path(folder / "piped.jsonl"), [](const Path* path) {
        std::error_code ignored;
        fs::remove_all(path->parent_path(), ignored);
        delete path;
    });
    // The thread may wait on the pipe for ever, so nobody waits for it, and it owns all that it uses.
    std::thread([stream = std::move(stream), next = first, file = std::ofstream(*copy, std::ios::binary),
                 wanted = std::weak_ptr(copy), folder]() mutable {
        try {
            for (std::size_t line = 1; next && file && !wanted.expired(); next = stream.nextFrame()) {
                // Blank lines keep the numbers that messages give.
                file << std::string(next->line - line, '\n') << decodeText(next->bytes) << '\n' << std::flush;
                line = next->line + 1 +
                       static_cast<std::size_t>(std::ranges::count(decodeText(next->bytes), '\n'));
            }
            if (!file) {
                std::cerr << folder.string()
                          << ": cannot write, so the rest of the piped frames is left out; "
                          << "make room there, or set TMPDIR\n";
            }
            file << (stream.cutWarning() ? "{" : ""); // As cut short as the pipe's last line was.
        } catch (const std::exception& error) {
            file << error.what() << '\n'; // It shows as a damaged last frame.
        }
    }).detach();
    return copy;
}

SceneStream::SceneStream(InputFile file) : file_(std::move(file)), splitter_(file_.name()) {
    if (namesRecording(name())) {
        isRecording_ = !readAhead(true) || trimmed(decodeText(ahead_.front().bytes)) != "{";
    } else {
        constexpr std::size_t linesWorthTrying = 4;
        while (!isRecording_ && ahead_.size() < linesWorthTrying && readAhead(true)) {
            isRecording_ = std::ranges::count_if(ahead_, opensObject) >= (head_.starts_with('[') ? 1 : 2) &&
                           std::ranges::any_of(ahead_, isWholeScene);
        }
    }
    if (isRecording_) {
        std::exchange(head_, {}); // Assigning would keep its memory.
    }
}

bool SceneStream::readAhead(bool keepBytes) {
    while (!file_.ended() && !(keepBytes && head_.size() > maxFileBytes)) {
        std::optional<FrameLine> line = splitter_.next();
        if (!line) {
            const std::string bytes = file_.read();
            if (keepBytes) {
                head_ += bytes;
            }
            splitter_.feed(bytes);
            line = file_.ended() ? splitter_.tail() : std::nullopt;
        }
        if (line) {
            ahead_.push_back(std::move(*line));
            return true;
        }
    }
    return false;
}

LoadedScene SceneStream::readWhole(Progress* progress) {
    ahead_.clear();
    std::exchange(splitter_, FrameSplitter(name())); // Assigning would keep its memory.
    const std::string text = decodeText(file_.readAll(std::move(head_)));
    return readScene({name(), text}, progress);
}

std::optional<FrameLine> SceneStream::nextFrame() {
    if (ahead_.empty() && !readAhead(false)) {
        return std::nullopt;
    }
    FrameLine line = std::move(ahead_.front());
    ahead_.pop_front();
    if (ahead_.empty() && isCutShort(line) && !readAhead(false)) {
        cutWarning_ = cutShortWarning(name(), line);
        return std::nullopt;
    }
    return line;
}

} // namespace graze::viewer
