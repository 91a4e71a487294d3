// Someone's place in the explanation of a pair. It stays on the same step while the pair changes.
#pragma once

#include "analysis/live_results.hpp"
#include "tools/explain/divergence.hpp"
#include "tools/explain/explanation.hpp"
#include "tools/explain/phases.hpp"

namespace graze::viewer {

class ExplanationReader {
public:
    /// Cheap if nothing has changed. The pair must be valid; an algorithm that does not take it is ignored.
    void show(const ReportPtr& pair, std::optional<Textbook> algorithm);

    // The rest is for after show().

    const Explanation& explanation() const { return *explanation_; }
    Arithmetic followed() const;
    const Run& run() const { return *explanation_->run(followed()); }
    /// Empty on the overview, which comes before the first step.
    std::optional<StepRef> current() const { return current_; }
    /// The overview is page 0, and step n is page n.
    std::size_t page() const { return current_ ? current_->position + 1 : 0; }

    const std::vector<Phase>& phases() const { return phases_; }
    /// The one with the current step, or on the overview the deciding one.
    const Phase& openPhase() const;
    /// The pages are read in the order of the phases. This is how many come before the current one.
    std::size_t progress() const;
    /// The page that so many come before. More than there are give the last.
    std::size_t pageAfter(std::size_t count) const;
    /// For each run that dissents at the current step.
    const std::vector<Divergence>& divergencesHere() const { return divergencesHere_; }

    /// Pages past the end mean the last.
    void turnTo(std::size_t page);
    /// To the first divergence, which there must be, or from one divergence to the next.
    void turnToDivergence();
    /// Stays on the same step if that run has it.
    void follow(Arithmetic arithmetic);

private:
    void findPlace();

    ReportPtr pair_;
    std::optional<Explanation> explanation_;

    std::optional<Arithmetic> chosen_; ///< The scene's precision if not set.
    std::optional<StepPlace> wanted_;  ///< Kept while a drag takes the run another way.
    std::optional<StepRef> current_;
    std::vector<Divergence> divergencesHere_;
    std::vector<Phase> phases_;
};

} // namespace graze::viewer
