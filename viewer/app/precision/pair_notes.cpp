// In Results: short exact forms, what is special about the pair, and the plot of the last drag.
#include "app/features.hpp"

#include "panels/precision_panels.hpp"

#include <cmath>

namespace graze::viewer {
namespace {

class PairNotes : public WindowFeature {
public:
    explicit PairNotes(const Workspace& workspace) : workspace_(workspace) {}

    /// The results are those of the frame before, so they belong to a drag if that frame did.
    void update(double /*seconds*/) override {
        const ReportPtr pair = workspace_.validPair();
        if (dragging_ && pair && followed_ &&
            !(sameBits(pair->pair.a, followed_->pair.a) && sameBits(pair->pair.b, followed_->pair.b))) {
            record(pair);
        }
        followed_ = pair;
        dragging_ = workspace_.document.inGesture();
        recording_ = recording_ && dragging_;
    }

    void sceneReplaced() override { distances_.clear(); }

    void drawResults(ResultsSlot slot, const ReportPtr& pair) override {
        if (slot == ResultsSlot::Remarks) {
            if (pair != remarked_) {
                remarked_ = pair;
                forms_ = closedFormsOf(pair->pair);
                remarks_ = remarksOn(*pair);
            }
            drawRemarks(forms_, remarks_);
        } else if (distances_.size() > 1 && (recording_ ? slot == ResultsSlot::Sections
                                                        : slot == ResultsSlot::End && isPlotted(*pair))) {
            // It is in sight during the drag, and then makes way for Details.
            drawDragPlot(distances_, recording_);
        }
    }

private:
    static constexpr std::size_t mostSteps = 2000;

    static bool involves(const PairReport& pair, ShapeId id) { return pair.a->id == id || pair.b->id == id; }

    static bool hasSameShapes(const PairReport& x, const PairReport& y) {
        return involves(x, y.a->id) && involves(x, y.b->id);
    }

    /// Whether it is the pair at the end of the plot, as it was then.
    bool isPlotted(const PairReport& pair) const {
        return (pair.a == plotted_->a && pair.b == plotted_->b) ||
               (pair.a == plotted_->b && pair.b == plotted_->a);
    }

    void append(const PairReport& pair) {
        const auto& push = pair.exact.penetration;
        if (const double value = push ? -push->depth.value_or(0) : pair.exact.closest.distance;
            std::isfinite(value)) {
            distances_.push_back(value);
        }
    }

    void record(const ReportPtr& pair) {
        if (!std::exchange(recording_, true) || !hasSameShapes(*plotted_, *pair)) {
            distances_.clear();
            if (hasSameShapes(*followed_, *pair)) {
                append(*followed_);
            }
        }
        plotted_ = pair;
        append(*pair);
        if (distances_.size() > mostSteps) {
            distances_.erase(distances_.begin());
        }
    }

    const Workspace& workspace_;

    ReportPtr remarked_;
    ClosedForms forms_;
    std::vector<std::string> remarks_;

    ReportPtr followed_;
    bool dragging_ = false;
    bool recording_ = false; ///< Whether `distances_` are of the drag that is going on.
    ReportPtr plotted_;
    std::vector<double> distances_;
};

} // namespace

std::unique_ptr<WindowFeature> makePairNotes(Workspace& workspace) {
    return std::make_unique<PairNotes>(workspace);
}

} // namespace graze::viewer
