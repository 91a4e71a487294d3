// The Explain tab, and the drawing of its current step. It follows Workspace::subject to a textbook
// algorithm.
#include "app/features.hpp"

#include "analysis/phrases.hpp"
#include "analysis/subjects/built_in.hpp"
#include "draw/paint_shapes.hpp"
#include "draw/paint_sketch.hpp"
#include "panels/explain_tab.hpp"

namespace graze::viewer {
namespace {

class Explainer : public WindowFeature {
public:
    explicit Explainer(Workspace& workspace)
        : workspace_(workspace), tab_(reader_, algorithm_, workspace.commands) {
        addCommand(
            "explain.back", "Previous step", Key::PageUp,
            [this] { reader_.turnTo(reader_.pageAfter(reader_.progress() - 1)); },
            [this] { return reader_.page() > 0; });
        addCommand(
            "explain.next", "Next step", Key::PageDown,
            [this] { reader_.turnTo(reader_.pageAfter(reader_.progress() + 1)); },
            [this] { return reader_.progress() < reader_.run().steps.size(); });
        addCommand(
            "explain.divergence", "Step where the precisions part", Key::None,
            [this] { reader_.turnToDivergence(); },
            [this] { return !reader_.explanation().firstDivergences().empty(); });
        const auto hasAnswers = [this] { return workspace_.validPair() && !workspace_.answersAreSecret(); };
        workspace.commands.add({.id = "explain.why",
                                .menu = "Pair/Explain",
                                .section = 2,
                                .label = "Show the step that goes wrong",
                                .run = [this] { showWhy(std::nullopt); },
                                .enabled =
                                    [this, hasAnswers] {
                                        return hasAnswers() &&
                                               !disagreements(*workspace_.validPair()).empty();
                                    }});
        workspace.commands.add(
            {.id = "explain.subject",
             .menu = "Pair/Explain",
             .section = 2,
             .label = "Show the subject's steps",
             .run = [this] { showWhy(subjectsAlgorithm()); },
             .enabled = [this, hasAnswers] { return hasAnswers() && subjectsAlgorithm(); }});
    }

    std::string tabName() const override { return "Explain"; }

    void update(double /*seconds*/) override {
        if (workspace_.subject.name != subjectName_) {
            subjectName_ = workspace_.subject.name;
            algorithm_ = subjectsAlgorithm();
        }
    }

    void sceneReplaced() override { reader_ = {}; }

    /// A step is drawn in place of the answers.
    bool hidesAnswers() const override { return reading() && reader_.current(); }

    void paint(Canvas& canvas) override {
        if (hidesAnswers()) {
            const PairReport& report = reader_.explanation().report();
            if (reader_.explanation().descent()) {
                for (const ShapePtr& shape : {report.a, report.b}) {
                    paintGeometry(canvas, shape->geometry, {canvas.theme().colorOf(*shape), 2});
                }
            }
            paintCornerNames(canvas, *report.a);
            paintCornerNames(canvas, *report.b);
            paintSketch(canvas, reader_.explanation().story(*reader_.current()).sketch, report);
        } else if (reading() && reader_.explanation().descent()) {
            paintSketch(canvas, reader_.explanation().descent()->sketch, reader_.explanation().report());
        }
    }

    void drawTab() override {
        catchUp();
        tab_.draw(workspace_.results.current(), workspace_.scene());
    }

    double captionWidth() const override { return workspace_.explaining() ? presentedWidth : 0; }
    void drawCaption() override { drawTab(); }

    std::vector<std::string> formulas() const override {
        if (!hidesAnswers()) {
            return {};
        }
        const Story story = reader_.explanation().story(*reader_.current());
        std::vector<std::string> lines{story.formula, story.given};
        std::erase(lines, "");
        return lines;
    }

private:
    /// Hands the current pair to the reader. False if there is no valid one.
    bool catchUp() const {
        const ReportPtr pair = workspace_.validPair();
        if (pair) {
            reader_.show(pair, algorithm_);
        }
        return pair != nullptr;
    }

    /// Whether the tab is on screen with a pair to explain.
    bool reading() const { return workspace_.explaining() && catchUp(); }

    std::optional<Textbook> subjectsAlgorithm() const {
        return subjectName_.empty() ? std::nullopt : builtInSubject(subjectName_).info.textbook;
    }

    /// Opens the tab at the first step that goes another way in floating point, or else at the overview.
    void showWhy(std::optional<Textbook> algorithm) {
        workspace_.showTab(tabName());
        algorithm_ = algorithm;
        if (reading()) {
            reader_.turnTo(0);
            if (!reader_.explanation().firstDivergences().empty()) {
                reader_.turnToDivergence();
            }
        }
    }

    void addCommand(std::string id, std::string label, Key key, const std::function<void()>& run,
                    const std::function<bool()>& possible) {
        workspace_.commands.add({.id = std::move(id),
                                 .menu = "Pair/Explain",
                                 .section = 2,
                                 .label = std::move(label),
                                 .shortcut = {key},
                                 .run = run,
                                 .enabled = [this, possible] { return reading() && possible(); },
                                 .repeats = true});
    }

    Workspace& workspace_;
    mutable ExplanationReader reader_; ///< Catches up with the pair whenever it is looked at.
    std::optional<Textbook> algorithm_;
    std::string subjectName_;
    ExplainTab tab_;
};

} // namespace

std::unique_ptr<WindowFeature> makeExplainer(Workspace& workspace) {
    return std::make_unique<Explainer>(workspace);
}

} // namespace graze::viewer
