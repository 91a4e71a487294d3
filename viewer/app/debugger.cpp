// The Debug tab, the row of Workspace::subject in Results, and the commands that copy a pair as code.
#include "app/features.hpp"

#include "analysis/pair_numbers.hpp"
#include "analysis/subjects/built_in.hpp"
#include "draw/paint_answers.hpp"
#include "panels/choosers.hpp"
#include "panels/debug/export_panel.hpp"
#include "panels/debug/hunt_panel.hpp"
#include "panels/debug/map_panel.hpp"
#include "panels/debug/subject_panel.hpp"
#include "text/text.hpp"

namespace graze::viewer {
namespace {

/// How long a frame waits for the subject, so that a quick one is never a frame behind a drag.
constexpr std::chrono::milliseconds framePatience{5};

class Debugger : public WindowFeature {
public:
    Debugger(Workspace& workspace, SceneFiles& files)
        : workspace_(workspace), files_(files), mapPanel_(workspace.document, workspace.commands, map_),
          huntPanel_(workspace.document, workspace.commands, hunt_,
                     [this](Scene scene) { open(std::move(scene)); }),
          exportPanel_(workspace.commands) {
        SubjectChoice first = workspace.subject;
        first.name = first.empty() ? defaultSubject : first.name;
        choose(first);
        addCommands();
    }

    void update(double /*seconds*/) override {
        map_.update();
        hunt_.update();
    }

    std::optional<double> wakeIn() const override {
        if (state_.busy) {
            return 0.03;
        }
        return map_.working() || hunt_.working() ? std::optional(0.1) : std::nullopt;
    }

    void paintOwnAnswers(Canvas& canvas) override {
        const ReportPtr pair = workspace_.validPair();
        if (hasOwnRow() && refresh() && state_.opinion && sameCase(state_.opinion->pair, pair->pair)) {
            paintClaim(canvas, *pair, state_.opinion->reply.claim, "subject's");
        }
    }

    void drawResults(ResultsSlot slot, const ReportPtr& /*pair*/) override {
        if (slot == ResultsSlot::Verdicts && hasOwnRow() && refresh()) {
            drawSubjectRow(subject_->info(), state_);
        } else if (slot == ResultsSlot::Remarks && hasOwnRow()) {
            drawSubjectRemark(subject_->info(), state_);
            drawSubjectStepsLink(subject_->info(), state_, workspace_.commands);
        }
    }

    std::string tabName() const override { return "Debug"; }

    void drawTab() override {
        const ReportPtr pair = workspace_.validPair();
        const SubjectInfo& info = subject_->info();
        if (const auto chosen = subjectPanel_.draw(workspace_.subject, info, pair ? &pair->pair : nullptr)) {
            workspace_.commands.later([this, chosen] { choose(*chosen); });
        }
        if (refresh()) {
            drawSubjectRemark(info, state_, 2);
        }
        page_ = static_cast<Page>(segments({"Map", "Hunt", "Export"}, static_cast<std::size_t>(page_)));
        if (page_ == Page::Hunt) {
            huntPanel_.draw(workspace_.subject, info, workspace_.scene(), pair.get());
        } else if (page_ == Page::TakeItHome) {
            exportPanel_.draw(workspace_.scene(), workspace_.results.current());
        } else {
            mapPanel_.draw(workspace_.subject, info, pair.get());
        }
    }

private:
    enum class Page : std::uint8_t { Map, Hunt, TakeItHome };

    /// Graze's own answers are in Results already.
    bool hasOwnRow() const { return !subject_->info().isGraze; }

    void choose(const SubjectChoice& choice) {
        subject_ = std::make_unique<LiveSubject>(choice);
        workspace_.subject = choice;
        state_ = {};
        map_.outdate();
    }

    /// Puts the current pair to the subject. False if there is no valid one.
    bool refresh() {
        const ReportPtr pair = workspace_.validPair();
        const bool asked = pair && subject_->ask(pair->pair);
        state_ = pair ? subject_->state(asked ? framePatience : std::chrono::milliseconds())
                      : LiveSubject::State{};
        return pair != nullptr;
    }

    void open(Scene scene) {
        files_.afterSaving(
            [this, scene = std::move(scene)] { files_.show({{scene}, std::nullopt, "Finding"}); });
    }

    void copy(const std::string& code, std::string_view what) {
        workspace_.clipboard.write(code);
        workspace_.notices.inform("Copied " + std::string(what));
    }

    void copyDeclarations() {
        Exporter exporter({ExportFormat::Declarations});
        exporter.add(exportedPair(workspace_.scene(), *workspace_.results.current()));
        copy(exporter.text(), "the pair as C++ declarations");
    }

    void saveFindings() {
        files_.chooseOutput("Save the findings", "found.jsonl", [this](const Path& path) {
            writeFile(path, hunt_.recording());
            workspace_.notices.inform("Saved " + decodeText(path.string()));
        });
    }

    void addCommands() {
        Workspace& w = workspace_;
        const auto hasPair = [&w] { return w.results.current() != nullptr; };
        w.commands.add({.id = "pair.copy_test",
                        .menu = "Pair",
                        .section = 5,
                        .label = "Copy as test",
                        .run =
                            [this, &w] {
                                copy(exportPanel_.test(w.scene(), *w.results.current()).text(),
                                     "a test that expects the exact answer");
                            },
                        .enabled = hasPair,
                        .help = "A bit-exact test. For another framework than Catch2, or your own function, "
                                "see Debug, Export"});
        w.commands.add({.id = "pair.copy_cpp",
                        .menu = "Pair",
                        .section = 5,
                        .label = "Copy as C++",
                        .run = [this] { copyDeclarations(); },
                        .enabled = hasPair,
                        .help = "Bit-exact declarations of the two shapes"});
        for (const auto& [id, label, page] : {std::tuple{"debug.map", "Map the verdicts", Page::Map},
                                              {"debug.hunt", "Hunt for failures", Page::Hunt}}) {
            w.commands.add({id, "Pair", 6, label, {}, [this, page] {
                                workspace_.showTab(tabName());
                                page_ = page;
                            }});
        }
        w.commands.add({.id = "debug.save_findings",
                        .menu = "Pair",
                        .section = 6,
                        .label = "Save the hunt's findings…",
                        .run = [this] { saveFindings(); },
                        .enabled = [this] { return !hunt_.report().findings.empty(); },
                        .help = "As a recording, with one finding a frame"});
    }

    Workspace& workspace_;
    SceneFiles& files_;
    std::unique_ptr<LiveSubject> subject_;
    LiveSubject::State state_;
    LiveMap map_;
    LiveHunt hunt_;
    Page page_ = Page::Map;
    SubjectPanel subjectPanel_;
    MapPanel mapPanel_;
    HuntPanel huntPanel_;
    ExportPanel exportPanel_;
};

} // namespace

std::unique_ptr<WindowFeature> makeDebugger(Workspace& workspace, SceneFiles& files) {
    return std::make_unique<Debugger>(workspace, files);
}

} // namespace graze::viewer
