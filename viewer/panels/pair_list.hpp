// The sortable table of all pairs.
#pragma once

#include "analysis/live_results.hpp"
#include "interaction/commands.hpp"
#include "interaction/selection.hpp"

namespace graze::viewer {

class PairList {
public:
    PairList(const Document& document, LiveResults& results, Selection& selection, Commands& commands)
        : document_(document), results_(results), selection_(selection), commands_(commands) {}

    /// The height that shows every row.
    double fullHeight() const;
    /// Takes the rest of the panel.
    void draw();

private:
    enum class Column : std::uint8_t { Names, Distance, Squared };

    void drawHeader();
    void sortThrough(std::size_t count);
    void drawRow(const PairRow& row);

    const Document& document_;
    LiveResults& results_;
    Selection& selection_;
    Commands& commands_;
    Column column_ = Column::Distance;
    bool descending_ = false;
    std::vector<const PairRow*> order_;
    std::size_t sortedCount_ = 0; ///< Only the rows down to the last one in view are put in order.
    std::uint64_t version_ = 0;
};

} // namespace graze::viewer
