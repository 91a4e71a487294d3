#pragma once

#include "panels/claim_editor.hpp"
#include "panels/pair_list.hpp"

namespace graze::viewer {

/// Where other features add to the Results tab.
enum class ResultsSlot : std::uint8_t {
    Verdicts, ///< Rows under the three precisions.
    Remarks,  ///< Sentences under the buttons.
    Sections, ///< Sections above the details.
    End,      ///< What comes and goes, under them.
};

class ResultsTab {
public:
    using SlotFiller = std::function<void(ResultsSlot, const ReportPtr&)>;

    ResultsTab(Document& document, LiveResults& results, Selection& selection, Commands& commands)
        : results_(results), commands_(commands), claims_(document, commands),
          pairs_(document, results, selection, commands) {}

    /// `fill` is called only for a valid pair.
    void draw(const SlotFiller& fill);

private:
    void drawPair(const ReportPtr& report, const SlotFiller& fill);

    LiveResults& results_;
    Commands& commands_;
    ClaimEditor claims_;
    PairList pairs_;
    ReportPtr described_;
    std::string touching_; ///< Of that pair.
};

} // namespace graze::viewer
