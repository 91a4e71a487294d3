#include "app/recovery.hpp"

#include "formats/link/link.hpp"
#include "formats/scene/scene_save.hpp"
#include "platform/system.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <random>

namespace graze::viewer {
namespace {

constexpr double secondsBetweenCopies = 1;

Path withExtension(Path slot, const char* extension) {
    return slot.replace_extension(extension);
}

void removeSlot(const Path& slot) {
    removeFile(withExtension(slot, ".json"));
    removeFile(withExtension(slot, ".lock"));
}

} // namespace

Recovery::Recovery(Workspace& workspace, SceneFiles& files, Path folder)
    : workspace_(workspace), files_(files), folder_(std::move(folder)) {}

Recovery::~Recovery() {
    writing_.reset();
    if (lock_ && (workspace_.quitting || !files_.ownDocument().modified())) {
        removeSlot(slot_);
    }
}

bool Recovery::claimSlot() {
    if (!lock_) {
        std::error_code reportedByLock;
        std::filesystem::create_directories(folder_, reportedByLock);
        std::random_device random;
        slot_ = folder_ / fmt::format("{:08x}{:08x}", random(), random());
        lock_ = FileLock::tryAcquire(withExtension(slot_, ".lock"));
    }
    return lock_.has_value();
}

void Recovery::offerOrphan() {
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder_, error), end; !error && it != end;
         it.increment(error)) {
        const Path copy = it->path();
        auto lock =
            copy.extension() == ".json" ? FileLock::tryAcquire(withExtension(copy, ".lock")) : std::nullopt;
        if (!lock) {
            continue;
        }
        // The lock is held until the question is answered, so that a second window does not ask it too.
        const auto held = std::make_shared<FileLock>(std::move(*lock));
        const auto opened = std::make_shared<OpenedScene>();
        try {
            *opened = {openSceneFile(copy), std::nullopt, "Recovered"};
        } catch (const Failure& failure) {
            // Under another name it is there to be mended, and is not complained of at every start.
            const Path damaged = withExtension(copy, ".damaged");
            const bool stays = !renameFile(copy, damaged);
            if (!stays) {
                removeSlot(copy);
            }
            workspace_.notices.warn(fmt::format("Unsaved work could not be read back: {}\nIt is kept as {}",
                                                failure.what(), (stays ? copy : damaged).string()));
            continue;
        }
        const auto recover = [this, held, opened, copy] {
            files_.show(std::move(*opened));
            workspace_.document.markUnsaved();
            if (claimSlot()) { // The copy becomes this window's, so it is never without one.
                renameFile(copy, withExtension(slot_, ".json"));
                removeFile(withExtension(copy, ".lock"));
            }
        };
        const Scene& scene = opened->scene;
        workspace_.dialogs.ask(
            workspace_.commands, "Recover unsaved work?",
            fmt::format("Graze stopped before {} was saved. It has {}.",
                        scene.title.empty() ? "a scene" : '"' + excerpt(scene.title) + '"',
                        counted(scene.shapes.size(), "shape")),
            {{"Recover", recover}, {"Discard", [held, copy] { removeSlot(copy); }}, {"Ask next time"}});
        return;
    }
}

bool Recovery::copyIsStale() const {
    return files_.ownDocument().modified() ? keptRevision_ != files_.ownDocument().revision()
                                           : keptRevision_ != 0;
}

void Recovery::finishWriting() {
    try {
        warned_ = !takeIfFinished(writing_) && warned_;
    } catch (const Failure& failure) {
        if (!std::exchange(warned_, true)) {
            workspace_.notices.warn(std::string("Unsaved work is not safe from a crash: ") + failure.what());
        }
    }
}

void Recovery::update(double seconds) {
    if (!std::exchange(offered_, true)) {
        offerOrphan();
    }
    sinceWrite_ += seconds;
    finishWriting();
    // A page may be reloaded at any moment, and cannot ask first.
    const bool due = sinceWrite_ >= secondsBetweenCopies || (inBrowser && !workspace_.document.inGesture());
    if (writing_ || !copyIsStale() || (files_.ownDocument().modified() && !due)) {
        return;
    }
    if (!files_.ownDocument().modified()) {
        removeFile(withExtension(slot_, ".json"));
        keptRevision_ = 0;
        return;
    }
    claimSlot();
    sinceWrite_ = 0;
    keptRevision_ = files_.ownDocument().revision();
    writing_.emplace(
        [scene = files_.ownScene(), copy = withExtension(slot_, ".json")](Progress& /*progress*/) {
            saveScene(copy, inBrowser ? selfContained(scene)
                                      : scene); // A reload forgets the files that were picked.
            return true;
        });
}

std::optional<double> Recovery::wakeIn() const {
    if (writing_ || copyIsStale()) {
        return std::max(secondsBetweenCopies - sinceWrite_, 0.1);
    }
    return std::nullopt;
}

} // namespace graze::viewer
