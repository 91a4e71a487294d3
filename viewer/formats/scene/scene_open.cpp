#include "formats/scene/scene_open.hpp"

#include "formats/lesson/lesson.hpp"
#include "formats/link/link.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "formats/recording/scene_stream.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

constexpr std::string_view standardInputArgument = "-";

bool namesExample(const std::string& argument) {
    std::error_code unreadable;
    return argument != standardInputArgument && !std::filesystem::exists(argument, unreadable) &&
           argument.find_first_of("/.") == std::string::npos;
}

/// It has no path, as saving must not write a scene over it.
OpenedScene openedMesh(const Path& path) {
    OpenedScene opened{{openMeshFile(path)}, std::nullopt, path.filename().string()};
    opened.input = path;
    for (const ShapePtr& shape : opened.scene.shapes) {
        if (const auto flaw = flawOf(shape->geometry)) {
            opened.invalidShapes.push_back(
                fmt::format("{}: {}: {}", path.string(), excerpt(shape->name), flaw->cause));
        }
    }
    return opened;
}

/// What is built in, a link or a mesh. None has frames.
std::optional<OpenedScene> openWithoutStream(const std::string& argument) {
    if (isLink(argument)) {
        return openLink(argument);
    }
    if (namesMesh(argument)) {
        return openedMesh(argument);
    }
    return namesExample(argument) ? std::optional(openExample(argument)) : std::nullopt;
}

/// A file or standard input, with what to call the scenes that come out of it.
class Input {
public:
    explicit Input(const Path& path)
        : stamp_(FileStamp::of(path)), stream_(InputFile(path)), path_(path),
          name_(path.filename().string()) {
        if (stream_.seekable()) {
            source_ = std::make_shared<const Path>(std::filesystem::absolute(path));
        }
    }
    Input() : stream_(InputFile::standardInput()), name_("stdin") {}

    static Input named(const std::string& argument) {
        return argument == standardInputArgument ? Input() : Input(argument);
    }

    SceneStream& stream() { return stream_; }

    OpenedScene whole(Progress* progress) {
        return {stream_.readWhole(progress), path_, name_, std::nullopt, stamp_, input()};
    }

    OpenedScene frameAt(const FrameLine& line, Progress* progress) const {
        return {readFrame(stream_.name(), line, progress),
                std::nullopt,
                name_,
                FramePlace{stream_.name(), line.frame, line.line, source_},
                {},
                input()};
    }

    OpenedScene watch(Progress* progress) {
        if (!stream_.isRecording()) {
            return whole(progress);
        }
        const std::optional<FrameLine> first = stream_.nextFrame();
        OpenedScene opened{
            .name = name_, .place = FramePlace{stream_.name(), 0, 1, source_}, .input = input()};
        try {
            opened = first ? frameAt(*first, progress) : opened;
        } catch (const Failure&) { // NOLINT(bugprone-empty-catch): the timeline shows the damage
        }
        if (!opened.place->source) {
            opened.place->source = copyInBackground(std::move(stream_), first);
        }
        return opened;
    }

    OpenedScene frame(std::size_t wanted) {
        if (!stream_.isRecording()) {
            return atStep(whole(nullptr), wanted);
        }
        std::size_t count = 0;
        while (const auto line = stream_.nextFrame()) {
            if (count++ == wanted) {
                return frameAt(*line, nullptr);
            }
        }
        failForLackOf(wanted, count);
    }

    [[noreturn]] void failForLackOf(std::size_t wanted, std::size_t count) const {
        if (wanted == count && stream_.cutWarning()) {
            throw Failure(*stream_.cutWarning());
        }
        if (count == 0) {
            throw Failure(fmt::format("{}:1:1: the recording has no frames", stream_.name()));
        }
        throw Failure(fmt::format("{}: there is no frame {}: it has {}, numbered from 0", stream_.name(),
                                  wanted, counted(count, "frame")));
    }

private:
    Path input() const { return path_.value_or(standardInputPath); }

    FileStamp stamp_;
    SceneStream stream_;
    std::optional<Path> path_;
    std::shared_ptr<const Path> source_;
    std::string name_;
};

} // namespace

OpenedScene atStep(OpenedScene opened, std::size_t step) {
    if (step > 0) {
        const std::size_t count = opened.lesson ? opened.lesson->steps.size() : 1;
        if (step >= count) {
            throw Failure(fmt::format("{}: there is no frame {}: it has {}, numbered from 0",
                                      opened.path ? opened.path->string() : opened.name, step,
                                      counted(count, opened.lesson ? "step" : "frame")));
        }
        opened.step = step;
        opened.scene = opened.lesson->steps[step].startingScene();
    }
    return opened;
}

FileStamp FileStamp::of(const Path& path) {
    std::error_code missing;
    return {std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

Path inputPathOf(const std::string& argument) {
    return argument == standardInputArgument ? standardInputPath : argument;
}

OpenedScene openSceneFile(const Path& path, Progress* progress) {
    return namesMesh(path) ? openedMesh(path) : Input(path).watch(progress);
}

OpenedScene openExample(std::string_view name) {
    std::vector<std::string_view> known;
    for (const std::vector<BuiltIn>& kind : {builtInExamples(), builtInLessons()}) {
        for (const BuiltIn& each : kind) {
            if (sameWord(each.name, name)) {
                return {readScene({std::string(each.name), each.content}), std::nullopt,
                        std::string(each.name)};
            }
            known.push_back(each.name);
        }
    }
    throw Failure(fmt::format("{}: there is no such file or built-in example or lesson{}", name,
                              didYouMean(name, known)));
}

OpenedScene openScene(const std::string& argument, Progress* progress) {
    std::optional<OpenedScene> whole = openWithoutStream(argument);
    return whole ? *std::move(whole) : Input::named(argument).watch(progress);
}

OpenedScene openFrame(const std::string& argument, std::size_t frame) {
    std::optional<OpenedScene> whole = openWithoutStream(argument);
    return whole ? atStep(*std::move(whole), frame) : Input::named(argument).frame(frame);
}

void forEachFrame(const std::string& argument, const FrameVisitor& visitor) {
    if (const std::optional<OpenedScene> whole = openWithoutStream(argument)) {
        visitor.whole(*whole);
        return;
    }
    Input input = Input::named(argument);
    if (!input.stream().isRecording()) {
        visitor.whole(input.whole(nullptr));
        return;
    }
    bool empty = true;
    while (const auto line = input.stream().nextFrame()) {
        empty = false;
        std::optional<OpenedScene> opened;
        try {
            opened = input.frameAt(*line, nullptr);
        } catch (const Failure& damage) {
            visitor.damaged(fmt::format("{} (line {} is damaged, so frame {} is left out)", damage.what(),
                                        line->line, line->frame));
            continue;
        }
        visitor.whole(*opened);
    }
    if (empty) {
        input.failForLackOf(0, 0);
    }
    if (const auto& warning = input.stream().cutWarning()) {
        visitor.cutShort(*warning);
    }
}

} // namespace graze::viewer
