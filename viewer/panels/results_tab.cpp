#include "panels/results_tab.hpp"

#include "panels/frames.hpp"
#include "panels/pair_results.hpp"
#include "panels/widgets.hpp"

namespace graze::viewer {
namespace {

void drawButtons(Commands& commands) {
    std::vector<std::string_view> ids{"pair.touch", "pair.magnify", "pair.copy_test"};
    std::erase_if(ids, [&](std::string_view id) { return commands.find(id) == nullptr; });
    const double width = (availableWidth() + 4) / 3 - 4;
    for (const std::string_view id : ids) {
        if (id != ids.front()) {
            ImGui::SameLine(0, 4);
        }
        commandButton(commands, id, "", width);
    }
}

} // namespace

void ResultsTab::drawPair(const ReportPtr& report, const SlotFiller& fill) {
    if (!report) {
        paragraph(
            "Results need two shapes. Add one from the row of tools, or Shift+click a second to pair them.",
            theme().quiet);
        return;
    }
    drawPairHeader(*report);
    if (!report->valid()) {
        return;
    }
    drawPairFigures(*report, [&] { fill(ResultsSlot::Verdicts, report); });
    fill(ResultsSlot::Remarks, report);
    drawButtons(commands_);
    fill(ResultsSlot::Sections, report);
    claims_.draw(report);
    if (foldingHeading("Details", true)) {
        drawPairDetails(*report);
    }
}

void ResultsTab::draw(const SlotFiller& fill) {
    const bool anyPairs = !results_.table().rows().empty();
    const double listHeight = std::min(pairs_.fullHeight(), 0.27 * ImGui::GetContentRegionAvail().y);
    scrollingPart("pair", anyPairs ? -listHeight - 4 : 0, [&] { drawPair(results_.current(), fill); });
    if (anyPairs) {
        pairs_.draw();
    }
}

} // namespace graze::viewer
