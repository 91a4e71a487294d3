// Starts a hunt, shows its progress, and lists its findings. A click opens one.
#pragma once

#include "interaction/commands.hpp"
#include "scene/document.hpp"
#include "tools/hunt/live_hunt.hpp"

namespace graze::viewer {

class HuntPanel {
public:
    HuntPanel(Document& document, Commands& commands, LiveHunt& live, std::function<void(Scene)> open)
        : document_(document), commands_(commands), live_(live), open_(std::move(open)) {}

    /// `report` is the current valid pair, or null.
    void draw(const SubjectChoice& choice, const SubjectInfo& subject, const Scene& scene,
              const PairReport* report);

private:
    enum class Where : std::uint8_t { AnyNumbers, NearHere, EveryPair };

    HuntPlan plan(const SubjectInfo& subject, const Scene& scene, const PairReport* report) const;
    void drawSettings(const SubjectInfo& subject, const Scene& scene, const PairReport* report);
    void drawFindings(const PairReport* report);

    Document& document_;
    Commands& commands_;
    LiveHunt& live_;
    std::function<void(Scene)> open_;
    Where where_ = Where::AnyNumbers;
    std::optional<Precision> precision_; ///< If not the subject's own, or else the scene's.
    std::uint64_t seed_ = 1;
    std::uint64_t cases_ = defaultHuntCases;
};

} // namespace graze::viewer
