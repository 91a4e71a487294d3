// The Explain tab: the outline of a run, and the steps of one phase, with the current one open.
#pragma once

#include "interaction/commands.hpp"
#include "panels/formula.hpp"
#include "panels/ui.hpp"
#include "tools/explain/reader.hpp"

namespace graze::viewer {

class ExplainTab {
public:
    /// It sets `algorithm` to the textbook algorithm that the user picks, or clears it for Graze's own.
    ExplainTab(ExplanationReader& reader, std::optional<Textbook>& algorithm, Commands& commands)
        : reader_(reader), algorithm_(algorithm), commands_(commands) {}

    /// If the pair is valid, the reader must be showing it.
    void draw(const ReportPtr& pair, const Scene& scene);

private:
    void drawAlgorithms();
    void drawControls();
    void drawScrubber(const Rect& track);
    void drawDivergenceLine();
    void drawOutline();
    void drawSteps(const ColorLookup& colors);
    void drawOpenPage(const ColorLookup& colors);
    /// For the steps from `first` up to `end`, which are more than one if they are folded.
    void drawRow(std::size_t first, std::size_t end, bool indented, const ColorLookup& colors);
    bool isDivergence(std::size_t position) const;
    void turnTo(std::size_t page);

    ExplanationReader& reader_;
    std::optional<Textbook>& algorithm_;
    Commands& commands_;
    std::size_t pageInView_ = 0;
};

} // namespace graze::viewer
