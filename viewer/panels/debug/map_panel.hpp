// The map of verdicts around the current pair. A click on a cell loads that case.
#pragma once

#include "interaction/commands.hpp"
#include "scene/document.hpp"
#include "tools/map/live_map.hpp"

namespace graze::viewer {

class MapPanel {
public:
    MapPanel(Document& document, Commands& commands, LiveMap& live)
        : document_(document), commands_(commands), live_(live) {}

    /// Also keeps the map up to date, so that none is worked out while it is not on show.
    /// `pair` is the current valid one, or null.
    void draw(const SubjectChoice& subject, const SubjectInfo& info, const PairReport* pair);

private:
    void drawSettings(const PairReport& report, const MapPlan& plan);
    void drawRange(const MapPlan& plan);
    void drawMap(const VerdictMap& map, const PairReport& report);
    void load(const PairReport& report, const PairCase& cell);

    Document& document_;
    Commands& commands_;
    LiveMap& live_;
    MapSettings settings_;
};

} // namespace graze::viewer
