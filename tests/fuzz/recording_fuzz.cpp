// A recording's lines, as the command line streams them and as the window follows a growing file.
#include "formats/recording/frame_index.hpp"
#include "formats/recording/scene_stream.hpp"
#include "formats/scene/scene_write.hpp"
#include "fuzz/target.hpp"
#include "support/scratch_folder.hpp"

using namespace graze::fuzzing;
using namespace graze::viewer;

namespace {

/// Each frame as it would be saved, or nothing if it is damaged.
using Frames = std::vector<std::optional<std::string>>;

Frames streamed(SceneStream& stream) {
    Frames frames;
    while (const auto line = stream.nextFrame()) {
        frames.push_back(unlessRefused([&] { return writeScene(readFrame("", *line).scene); }));
    }
    return frames;
}

void catchUp(FrameIndex& index) {
    while (index.update() != FrameIndex::Update::Unchanged) {
    }
}

Frames indexed(const FrameIndex& index) {
    Frames frames;
    for (std::size_t frame = 0; frame < index.size(); ++frame) {
        frames.push_back(unlessRefused([&] { return writeScene(index.read(frame).scene); }));
    }
    return frames;
}

} // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const graze::testing::ScratchFolder folder;
    const std::string_view bytes = bytesOf(data, size);
    const std::size_t cut = size == 0 ? 0 : size * data[size / 2] / 128 % size;
    const std::string name = size % 2 == 0 ? "frames.jsonl" : "frames";

    const Path path = folder.write(name, bytes.substr(0, cut));
    FrameIndex index(path, name);
    catchUp(index);
    folder.append(name, bytes.substr(cut));
    catchUp(index);

    SceneStream stream{InputFile(path)};
    if (stream.isRecording()) {
        require(streamed(stream) == indexed(index), "the window and the command line see the same frames");
    } else {
        unlessRefused([&] { return stream.readWhole(); });
    }
    std::filesystem::remove(path);
    return 0;
}
