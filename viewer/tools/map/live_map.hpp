// The map that the window shows. It is drawn in the background, and again whenever it is out of date.
#pragma once

#include "tools/map/verdict_map.hpp"

namespace graze::viewer {

/// What the user has chosen. What they have not is picked to suit the pair.
struct MapSettings {
    std::optional<PairAxis> x;
    std::optional<PairAxis> y;
    std::optional<double> range;
    int steps = defaultMapSteps;
    bool values = false;

    friend bool operator==(const MapSettings&, const MapSettings&) = default;
};

/// Left to itself, it moves a shape across the gap, by enough to show where they begin to touch. For a pair
/// that all but touches, it varies the stored numbers that matter most.
MapPlan planMap(const PairCase& pair, const Evaluation<double>& exact, const MapSettings& settings);

/// The column and row of the pair, if it is one of the plan's cases.
std::optional<std::array<int, 2>> placeIn(const MapPlan& plan, const PairCase& pair);

class LiveMap {
public:
    /// Starts a map around a valid pair, unless the present one has these settings and holds it as a cell.
    void follow(const SubjectChoice& subject, const PairReport& report, const MapSettings& settings);
    /// Makes the next follow() start afresh, and drops any work in hand.
    void outdate();
    /// Takes in a finished map.
    void update();

    bool working() const { return job_.has_value(); }
    double progress() const { return job_ ? job_->progress().fraction() : 1; }
    /// The last one finished.
    const std::optional<VerdictMap>& map() const { return map_; }
    const std::string& error() const { return error_; }

private:
    SubjectChoice subject_;
    MapSettings settings_;
    std::optional<MapPlan> plan_;
    std::optional<VerdictMap> map_;
    std::string error_;
    std::optional<Job<VerdictMap>> job_;
};

} // namespace graze::viewer
