// The Learn tab: lessons, their authoring, and hiding answers from a class.
#include "app/features.hpp"

#include "app/learn/author.hpp"
#include "app/share.hpp"
#include "draw/paint_marks.hpp"
#include "draw/paint_shapes.hpp"
#include "panels/frames.hpp"
#include "panels/learn/lesson_list.hpp"
#include "panels/learn/lesson_panel.hpp"
#include "scene/expression.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

class Learn : public WindowFeature {
public:
    Learn(Workspace& workspace, SceneFiles& files) : workspace_(workspace), files_(files) {
        files.takeLessons([this](const OpenedScene& opened) { start(opened); });
        addLessonCommands();
        addStepCommands();
    }

    void update(double /*seconds*/) override {
        if (!attempt_) {
            return;
        }
        attempt_->follow(workspace_.document);
        workspace_.predicting = workspace_.predicting && !attempt_->goalMet();
        if (entry_ != nullptr && attempt_->isComplete()) {
            entry_->complete = true;
        }
    }

    void sceneReplaced() override {
        if (!files_.lending()) {
            attempt_.reset();
            workspace_.predicting = false;
        }
    }

    bool hidesAnswers() const override { return workspace_.answersAreSecret(); }

    bool hidesDepth() const override { return drawsStep() && !attempt_->step().showsDepth; }

    void paint(Canvas& canvas) override {
        if (const ReportPtr pair = workspace_.validPair();
            pair && (hidesAnswers() || (hidesDepth() && pair->exact.overlap))) {
            paintCornerNames(canvas, *pair->a);
            paintCornerNames(canvas, *pair->b);
        }
        if (!drawsStep()) {
            return;
        }
        for (const PlacedMark& placed : attempt_->view().marks) {
            if (!placed.mark->isAnswer || !hidesAnswers()) {
                paintMark(canvas, placed, canvas.theme().colorNamed(placed.mark->color, workspace_.scene()));
            }
        }
    }

    std::vector<std::string> formulas() const override {
        if (!drawsStep()) {
            return {};
        }
        return hidesAnswers() ? attempt_->view().maskedFormulas : attempt_->view().formulas;
    }

    std::string tabName() const override { return "Learn"; }

    void drawTab() override {
        attempt_ ? panel_.draw(*attempt_, workspace_.scene(), hidesAnswers(), false)
                 : drawLessonList(titledLessons(), workspace_.commands);
    }

    double captionWidth() const override { return drawsStep() ? presentedWidth : 0; }

    void drawCaption() override { panel_.draw(*attempt_, workspace_.scene(), hidesAnswers(), true); }

    void drawOverlay(const Rect& viewport) override {
        if (workspace_.blanked) {
            drawAnswersHidden(viewport);
        }
    }

private:
    /// The Explain tab has a drawing of its own, and pages to turn.
    bool drawsStep() const { return attempt_ && !workspace_.explaining(); }

    void addLessonCommands() {
        for (const BuiltIn& builtIn : builtInLessons()) {
            const std::string name(builtIn.name);
            const std::size_t i = lessons_.size();
            lessons_.push_back({"lesson." + name});
            workspace_.commands.add(
                {.id = lessons_.back().command,
                 .menu = "Learn/Lessons",
                 .run = [this, name] { author_.leaveStep([this, name] { start(openExample(name)); }); },
                 .liveLabel = [this, i] { return fmt::format("{}. {}", i + 1, titledLessons()[i].title); },
                 .liveHelp = [this, i] { return titledLessons()[i].summary; }});
        }
    }

    /// The lessons are read only once they are listed, which keeps the start quick.
    const std::vector<LessonEntry>& titledLessons() {
        if (!std::exchange(titled_, true)) {
            const std::vector<BuiltIn> builtIn = builtInLessons();
            for (std::size_t i = 0; i < builtIn.size(); ++i) {
                const LessonPtr lesson = openExample(builtIn[i].name).lesson;
                lessons_[i].title = lesson->title;
                lessons_[i].summary = lesson->summary;
            }
        }
        return lessons_;
    }

    void addStepCommands() {
        const auto add = [this](Command command, const std::function<bool()>& possible = {}) {
            command.menu = "Learn";
            command.section = 1;
            command.enabled = [this, possible] { return attempt_ && (!possible || possible()); };
            workspace_.commands.add(std::move(command));
        };
        add({.id = "lesson.next",
             .label = "Next step",
             .shortcut = {Key::PageDown},
             .run = [this] { turnTo(attempt_->index() + 1); }},
            [this] { return drawsStep() && !attempt_->atEnd(); });
        add({.id = "lesson.previous",
             .label = "Previous step",
             .shortcut = {Key::PageUp},
             .run = [this] { turnTo(attempt_->index() - 1); }},
            [this] { return drawsStep() && attempt_->index() > 0; });
        add({.id = "lesson.reset",
             .label = "Reset the step",
             .run = [this] { goTo(attempt_->index()); },
             .help = "Puts the shapes and the camera back"});
        add({.id = "lesson.solve", .label = "Show the solution", .run = [this] { solve(); }},
            [this] { return attempt_->step().goal.has_value(); });
        add({.id = "lesson.explain",
             .label = "Explain the pair",
             .run = [this] { workspace_.showTab("Explain"); },
             .help = "How the library itself works this pair out"},
            [this] { return workspace_.validPair() && !hidesAnswers(); });
        add({.id = "lesson.share", .label = "Copy a link to this step", .run = [this] {
                 copyLink(workspace_, lessonFragment(attempt_->lesson(), attempt_->index()), "this step");
             }});
        add({.id = "lesson.leave", .label = "Leave the lesson", .run = [this] {
                 author_.leaveStep([this] { leave(); });
             }});
        workspace_.commands.add({.id = "view.answers",
                                 .menu = "Learn",
                                 .section = 2,
                                 .label = "Hide the answers",
                                 .shortcut = {keyOf('B')},
                                 .run =
                                     [this] {
                                         workspace_.blanked = !hidesAnswers();
                                         workspace_.predicting = false;
                                     },
                                 .checked = [this] { return hidesAnswers(); }});
    }

    void start(const OpenedScene& opened) {
        const auto listed = std::ranges::find(lessons_, "lesson." + opened.name, &LessonEntry::command);
        entry_ = opened.path || listed == lessons_.end() ? nullptr : &*listed;
        name_ = opened.lesson->title.empty() ? opened.name : excerpt(opened.lesson->title);
        author_.notePlaying(opened.path);
        attempt_.emplace(opened.lesson);
        workspace_.showTab(tabName());
        goTo(opened.step);
    }

    void goTo(std::size_t index) {
        if (!attempt_) {
            return;
        }
        attempt_->goTo(index);
        files_.lend(attempt_->step().startingScene(), name_);
        workspace_.selection.set(attempt_->step().selection);
        attempt_->follow(workspace_.document);
        workspace_.predicting = attempt_->isPrediction();
        panel_.startStep();
    }

    void turnTo(std::size_t index) {
        author_.leaveStep([this, index] { goTo(index); });
    }

    void predict(const std::string& typed) {
        if (attempt_) {
            attempt_->predict(evaluateExpression(typed, Precision::Float64));
            workspace_.notices.clear();
        }
    }

    void solve() {
        const LessonStep& step = attempt_->step();
        workspace_.document.edit("Show the solution", [&](Scene& scene) {
            scene = step.startingScene();
            applySettings(scene, step.goal->solution);
        });
        if (step.goal->answer) {
            attempt_->predict(*step.goal->answer);
        }
    }

    void leave() {
        files_.giveBack();
        workspace_.presenting = false;
        workspace_.showTab(tabName());
    }

    Workspace& workspace_;
    SceneFiles& files_;
    std::optional<Attempt> attempt_;
    LessonAuthor author_{workspace_, files_, attempt_};
    LessonPanel panel_{
        workspace_.commands,
        {[this](std::size_t index) { turnTo(index); }, [this](const std::string& typed) { predict(typed); }}};
    std::vector<LessonEntry> lessons_;
    bool titled_ = false;
    LessonEntry* entry_ = nullptr; ///< Of the lesson under way, if it is built in.
    std::string name_;
};

} // namespace

std::unique_ptr<WindowFeature> makeLearn(Workspace& workspace, SceneFiles& files) {
    return std::make_unique<Learn>(workspace, files);
}

} // namespace graze::viewer
