// The results that the window shows, kept up to date with the document.
#pragma once

#include "analysis/pair_report.hpp"
#include "analysis/pair_table.hpp"
#include "platform/job.hpp"
#include "scene/document.hpp"

#include <map>
#include <span>

namespace graze::viewer {

/// The same pointer for as long as the pair is unchanged, so whatever is derived from it can be kept too.
using ReportPtr = std::shared_ptr<const PairReport>;

class LiveResults {
public:
    /// Call once a frame. It spends about `budget` on pairs that are still to do.
    void update(const Document& document, std::span<const ShapeId> selection,
                std::chrono::steady_clock::duration budget);

    PairTable& table() { return table_; }
    const PairTable& table() const { return table_; }

    /// Two selected shapes, or one and its nearest, or with none the scene's first pair. May be null.
    const ReportPtr& current() const { return current_; }
    /// The pairs to draw: the current one, those that intersect, and a few listed queries. The shapes of
    /// one construction meet on purpose, so two of them are drawn only if they are selected or listed.
    const std::vector<ReportPtr>& drawn() const { return drawn_; }

    /// Whether some report is still on its way.
    bool waiting() const { return job_.has_value(); }
    /// Whether the current pair's report is of shapes that have changed since.
    bool isBehind() const { return behind_; }

    /// In the order of the pair's query, or else with a line, ray or segment first, so that it has a hit.
    /// A large pair is worked out in the background. Until then this gives its last report, or null.
    ReportPtr report(const Scene& scene, ShapeId a, ShapeId b);

private:
    struct Cached {
        ReportPtr report;
        std::uint64_t lastUse = 0;
    };

    bool areKin(const Scene& scene, ShapeId a, ShapeId b) const;
    ReportPtr chooseCurrent(const Scene& scene);
    std::vector<ReportPtr> chooseDrawn(const Scene& scene);

    /// Whether the background's report has arrived.
    bool collect(std::chrono::steady_clock::duration patience);
    void choose(const Scene& scene);

    PairTable table_;
    std::optional<Job<ReportPtr>> job_;
    bool behind_ = false;
    std::map<std::pair<ShapeId, ShapeId>, Cached> cache_;
    std::vector<ShapeId> selection_;
    std::vector<std::size_t> families_; ///< Empty if no shape follows another.
    ReportPtr current_;
    std::vector<ReportPtr> drawn_;
    std::uint64_t revision_ = 0;
    std::uint64_t tableVersion_ = 0;
    std::uint64_t choices_ = 0;
};

} // namespace graze::viewer
