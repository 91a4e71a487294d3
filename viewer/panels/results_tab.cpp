#include "panels/results_tab.hpp"

#include "analysis/phrases.hpp"
#include "panels/frames.hpp"
#include "panels/pair_results.hpp"
#include "panels/widgets.hpp"

namespace graze::viewer {
namespace {

void drawButtons(Commands& commands, bool sweeps) {
    std::vector<std::string_view> ids{sweeps ? "pair.graze" : "pair.touch", "pair.magnify", "pair.copy_test"};
    std::erase_if(ids, [&](std::string_view id) { return commands.find(id) == nullptr; });
    const double width = (availableWidth() + 4) / 3 - 4;
    for (const std::string_view id : ids) {
        if (id != ids.front()) {
            ImGui::SameLine(0, 4);
        }
        commandButton(commands, id, "", width);
    }
}

void drawDisagreements(const PairReport& report, Commands& commands) {
    const std::vector<std::string> sentences = disagreements(report);
    for (const std::string& sentence : sentences) {
        paragraph("▲ " + sentence, theme().warning);
    }
    if (!sentences.empty()) {
        commandLink(commands, "explain.why");
    }
}

} // namespace

void ResultsTab::drawPair(const ReportPtr& report, const SlotFiller& fill) {
    if (!report && results_.waiting()) {
        paragraph("Working out the exact answers…", theme().quiet);
        return;
    }
    if (!report) {
        paragraph(
            "Results need two shapes. Add them from the row of tools, paste vectors from a debugger or a log "
            "with Ctrl+V, or open one of the Examples.",
            theme().quiet);
        return;
    }
    drawPairHeader(*report);
    if (!report->valid()) {
        return;
    }
    if (std::exchange(described_, report) != report) {
        touching_ = touchingPhrase(*report);
    }
    drawPairFigures(*report, touching_, [&] { fill(ResultsSlot::Verdicts, report); });
    ImGui::Dummy({0, 0});
    drawButtons(commands_,
                moves(report->pair)); // Above all that comes and goes, so that they stay under the pointer.
    ImGui::Dummy({0, 0});
    if (results_.isBehind()) {
        paragraph("These answers are for an earlier place. Newer ones are on their way.", theme().quiet);
    }
    drawDisagreements(*report, commands_);
    fill(ResultsSlot::Remarks, report);
    claims_.draw(report);
    fill(ResultsSlot::Sections, report);
    if (foldingHeading("Details", true)) {
        drawPairDetails(*report);
    }
    fill(ResultsSlot::End, report);
}

void ResultsTab::draw(const SlotFiller& fill) {
    const bool anyPairs = !results_.table().rows().empty();
    constexpr double downToButtons =
        306; // In a low window, the list shrinks to one row before it hides those.
    const double room = ImGui::GetContentRegionAvail().y;
    const double listHeight =
        std::min({pairs_.fullHeight(), 0.27 * room, std::max(room - downToButtons, 56.0)});
    scrollingPart("pair", anyPairs ? -listHeight - 4 : 0, [&] { drawPair(results_.current(), fill); });
    if (anyPairs) {
        pairs_.draw();
    }
}

} // namespace graze::viewer
