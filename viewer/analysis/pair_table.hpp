// The exact verdict on every queried pair of a scene. After an edit, only the pairs of the shapes that
// changed are worked out again, and that work comes in slices, so a large scene never stalls a frame.
#pragma once

#include "analysis/broad_phase.hpp"
#include "scene/scene.hpp"

#include <chrono>
#include <functional>
#include <unordered_map>
#include <unordered_set>

namespace graze::viewer {

struct PairRow {
    ShapeId a = 0;
    ShapeId b = 0;
    double tolerance = 0;
    double distance = 0; ///< In plain double, to sort by. Infinite if a shape is invalid.
    bool intersects = false;
    bool disputed = false; ///< float32 or float64 has the other verdict.
    bool listed = false;   ///< The scene has a query for it.

    bool involves(ShapeId id) const { return a == id || b == id; }
};

class PairTable {
public:
    static constexpr std::size_t maxRows = 2'000'000;

    /// Notes what has changed since the last call, and drops the rows that it outdates.
    void sync(const Scene& scene);
    /// Works for about that long.
    void advance(std::chrono::steady_clock::duration budget);
    void finish() { advance(std::chrono::hours(24)); }
    /// Gives up the pairs that are still to do, until their shapes change.
    void cancel();

    bool working() const { return !pending_.empty(); }
    double progress() const;
    /// False after cancel(), or if there are more than maxRows pairs.
    bool complete() const { return !working() && !cutShort_; }

    /// In no order.
    const std::vector<PairRow>& rows() const { return rows_; }
    /// Changes whenever the rows do.
    std::uint64_t version() const { return version_; }
    /// How many pairs have been worked out since the table was made.
    std::uint64_t evaluations() const { return evaluations_; }

    /// The visible shape that is nearest to this one among those that it is paired with, and that `isWanted`.
    std::optional<ShapeId> nearestTo(ShapeId id, const std::function<bool(ShapeId)>& isWanted = {}) const;

private:
    struct Entry {
        ShapePtr shape;
        bool valid = false;
        bool pending = false;
    };
    struct Listed {
        ShapeId a;
        ShapeId b;
        double tolerance;
        friend bool operator==(const Listed&, const Listed&) = default;
    };
    enum class Defaults : std::uint8_t { None, All, Intersecting };

    bool adoptRules(const Scene& scene);
    std::vector<ShapeId> adoptShapes(const Scene& scene);
    std::optional<std::uint32_t> indexOf(ShapeId id) const;
    bool pairedByDefault(const Entry& a, const Entry& b) const;
    std::vector<std::uint32_t> candidatesFor(std::uint32_t index) const;
    void process(std::uint32_t index);
    void evaluate(const Entry& a, const Entry& b, double tolerance, bool listed);

    int dimension_ = 3;
    Defaults defaults_ = Defaults::None;
    std::vector<Listed> listed_;
    std::unordered_multimap<ShapeId, Listed> listedByShape_;
    std::unordered_set<std::uint64_t> listedKeys_;

    std::vector<Entry> entries_;
    std::vector<Proxy> proxies_; ///< Beside entries_, packed for scanning.
    std::optional<BoundsTree> tree_;
    std::vector<std::uint32_t> pending_;
    std::size_t batchSize_ = 0;

    std::vector<PairRow> rows_;
    std::uint64_t version_ = 0;
    std::uint64_t evaluations_ = 0;
    bool cutShort_ = false;
};

/// The scene's queries, then its default pairs as queries with no claims, in file order.
/// Throws a Failure, before the first visit, if there are too many to try or to list.
void forEachQuery(const Scene& scene, const std::function<void(const Query&)>& visit);

} // namespace graze::viewer
