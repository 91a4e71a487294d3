// Keeps a copy of unsaved work, and offers the copies that a crashed window left behind.
// Each window locks a file of its own for as long as it lives, so windows never touch each other's.
#pragma once

#include "app/scene_files.hpp"

namespace graze::viewer {

class Recovery : public WindowFeature {
public:
    Recovery(Workspace& workspace, SceneFiles& files, Path folder);
    /// A window that is closed on purpose leaves nothing behind.
    ~Recovery() override;

    void update(double seconds) override;
    std::optional<double> wakeIn() const override;

private:
    bool claimSlot();
    void offerOrphan();
    void finishWriting();
    bool copyIsStale() const;

    Workspace& workspace_;
    SceneFiles& files_;
    Path folder_;
    Path slot_; ///< This window's files are slot_ plus ".lock" and ".json".
    std::optional<FileLock> lock_;
    std::optional<Job<bool>> writing_;
    std::uint64_t keptRevision_ = 0; ///< 0 if there is no copy.
    double sinceWrite_ = 1e9;
    bool offered_ = false;
    bool warned_ = false;
};

} // namespace graze::viewer
