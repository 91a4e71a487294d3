#include "app/timeline.hpp"

#include "draw/paint_motion.hpp"
#include "panels/timeline_bar.hpp"
#include "scene/edits.hpp"

namespace graze::viewer {
namespace {

/// Whether a shape that the pointer holds in one frame has its like in the other.
bool sameKinds(const Scene& a, const Scene& b) {
    const auto kind = [](const ShapePtr& shape) { return kindOf(shape->geometry); };
    return std::ranges::equal(a.shapes, b.shapes, {}, kind, kind);
}

} // namespace

Timeline::Timeline(Workspace& workspace, SceneFiles& files, std::function<void()> wake)
    : workspace_(workspace), files_(files), wake_(std::move(wake)) {
    addCommands();
}

void Timeline::sceneReplaced() {
    open_.reset();
    playhead_.playing = following_ = false;
    if (const auto& place = files_.recording(); place && place->source) {
        open_.emplace(*place, wake_);
        open_->scene = workspace_.scene();
        followFile();
    }
}

std::size_t Timeline::lastFrame() const {
    return std::max<std::size_t>(open_->survey.frames, 1) - 1;
}

bool Timeline::hasEdits() {
    const Document& document = workspace_.document;
    if (std::exchange(judgedRevision_, document.revision()) != document.revision()) {
        edited_ = document.inGesture() || ((document.modified() || !document.undoLabel().empty()) &&
                                           !open_->looks.adopt(open_->scene, document.scene()));
    }
    return edited_;
}

void Timeline::goTo(std::size_t frame, const std::function<void()>& then) {
    if (!open_ || open_->survey.frames == 0) {
        return;
    }
    playhead_.playing = false;
    const auto go = [this, frame, then] {
        if (open_) {
            show(std::min(frame, lastFrame()));
            keepInView({});
            if (then) {
                then();
            }
        }
    };
    if (hasEdits()) {
        files_.afterSaving(go);
    } else {
        go();
    }
}

std::optional<std::size_t> Timeline::nextMark(bool forward) const {
    return open_ && !workspace_.answersAreSecret() ? open_->survey.nextMark(open_->frame, forward)
                                                   : std::nullopt;
}

void Timeline::jumpToMark(bool forward) {
    if (const auto marked = nextMark(forward)) {
        goTo(*marked, [this] {
            if (!open_->marks.empty() && !open_->marks[0].shapes.empty()) {
                open_->selectedNames = open_->marks[0].shapes;
                open_->selectionChanged = true;
                selectByName();
                if (const auto path = tunnelPath()) {
                    lookAcross(*path);
                } else if (!open_->selectedIds.empty()) {
                    keepInView({open_->selectedIds.front()});
                }
            }
        });
    }
}

void Timeline::show(std::size_t frame) {
    Open& open = *open_;
    const auto read = [&](std::size_t index, std::vector<Mark>& damage) -> std::optional<Scene> {
        try {
            Scene scene = open.recording.index().read(index).scene;
            scene.apply(open.rules);
            return scene;
        } catch (const Failure& failure) {
            damage.push_back({MarkKind::Damaged, failure.what()});
            return std::nullopt;
        }
    };
    std::vector<Mark> marks;
    std::vector<Mark> earlierDamage;
    const std::optional<Scene> scene = read(frame, marks);
    if (workspace_.editor.holdsPointer() && !(scene && sameKinds(*scene, workspace_.scene()))) {
        return;
    }
    noteSelection();
    open.previous = frame > 0 ? read(frame - 1, earlierDamage) : std::nullopt;
    open.scene = scene.value_or(Scene{.dimension = workspace_.scene().dimension});
    open.marks = scene ? findMarks(*scene, open.previous ? &*open.previous : nullptr) : marks;
    open.looks.applyTo(open.scene);
    open.frame = frame;
    open.shown = true;
    open.window.reveal(frame, open.survey.frames);
    files_.showFrame(open.scene, frame);
    selectByName();
    followSelected();
    hasEdits();
}

void Timeline::noteSelection() {
    const std::vector<ShapeId>& ids = workspace_.selection.ids();
    if (ids != open_->selectedIds) {
        open_->selectedIds = ids;
        open_->selectedNames.clear();
        for (const ShapeId id : ids) {
            open_->selectedNames.push_back(workspace_.scene().find(id)->name);
        }
        open_->selectionChanged = !ids.empty();
    }
}

void Timeline::selectByName() {
    std::unordered_map<std::string_view, ShapeId> ids;
    for (const ShapePtr& shape :
         open_->selectedNames.empty() ? std::vector<ShapePtr>() : workspace_.scene().shapes) {
        ids.emplace(shape->name, shape->id);
    }
    open_->selectedIds.clear();
    for (const std::string& name : open_->selectedNames) {
        if (const auto found = ids.find(name); found != ids.end()) {
            open_->selectedIds.push_back(found->second);
        }
    }
    workspace_.selection.set(open_->selectedIds);
}

std::optional<Segment<double>> Timeline::tunnelPath() const {
    if (!open_ || edited_ || workspace_.answersAreSecret() || open_->marks.empty() ||
        open_->marks[0].kind != MarkKind::Tunnelled) {
        return std::nullopt;
    }
    return pathOf(open_->marks[0], open_->scene, *open_->previous);
}

/// The query that the program should have asked, ready to be copied as a test.
void Timeline::openSweep() {
    files_.show({{sweepScene(open_->marks[0], open_->scene, *open_->previous)}});
    workspace_.document.markUnsaved();
}

void Timeline::judgeBy(const JudgingRules& rules) {
    open_->rules = {rules.accuracy ? rules.accuracy : open_->rules.accuracy,
                    rules.conventions.over(open_->rules.conventions)};
    open_->recording.judgeBy(open_->rules);
    show(open_->frame);
}

void Timeline::plotNext() {
    const auto& values = open_->scene.values;
    auto next = std::ranges::find(values, open_->survey.valueName, &std::pair<std::string, double>::first);
    next = next == values.end() ? values.begin() : next + 1;
    open_->recording.plot(next == values.end() ? "" : next->first);
}

void Timeline::followFile() {
    Open& open = *open_;
    const bool atEnd = open.survey.indexed && open.frame == lastFrame();
    const std::uint64_t run = open.survey.run;
    open.recording.refresh(open.survey);
    if (open.survey.run != run) {
        open.shown = false;
        open.frame = 0;
        open.window = {};
    }
    const std::size_t wanted = atEnd ? lastFrame() : open.frame;
    const bool undisturbed = !hasEdits() && !workspace_.dialogs.isOpen();
    if ((!open.shown || wanted != open.frame) && wanted < open.survey.frames && undisturbed) {
        const bool first = open.scene.shapes.empty();
        show(wanted);
        if (first) {
            workspace_.view.jumpTo(cameraFor(open.scene, workspace_.upAxis(), workspace_.view.aspect()));
        } else if (atEnd) {
            keepInView({});
        }
    }
}

/// The plot stays with its pair while the frames pass, even if another shape comes nearer.
void Timeline::choosePair() {
    if (std::exchange(open_->selectionChanged, false) || open_->survey.pair[0].empty()) {
        workspace_.results.update(workspace_.document, workspace_.selection.ids(),
                                  std::chrono::milliseconds(25));
        const ReportPtr& pair = workspace_.results.current();
        if (pair && open_->scene.findByName(pair->a->name) && open_->scene.findByName(pair->b->name)) {
            open_->recording.measure(pair->a->name, pair->b->name);
        }
    }
}

void Timeline::update(double seconds) {
    if (!open_) {
        return;
    }
    // How a frame is judged is set for all of them, and is no edit.
    if (const Scene& now = workspace_.scene();
        open_->shown &&
        (now.accuracy != open_->scene.accuracy || now.conventions != open_->scene.conventions)) {
        const JudgingRules rules{now.accuracy, now.conventions};
        Scene plain = open_->scene;
        plain.apply(rules);
        if (plain.shapes == now.shapes && plain.accuracy == now.accuracy &&
            plain.conventions == now.conventions) {
            judgeBy(rules);
        }
    }
    noteSelection();
    choosePair();
    followFile();
    playhead_.playing = playhead_.playing && !hasEdits();
    if (playhead_.playing) {
        if (const std::size_t next = playhead_.advance(open_->frame, open_->survey.frames, seconds);
            next != open_->frame) {
            show(next);
        }
    }
}

std::optional<double> Timeline::wakeIn() const {
    if (open_ && playhead_.playing) {
        return playhead_.secondsToNextFrame();
    }
    return open_ && !wake_ && !open_->survey.complete() ? std::optional(0.0) : std::nullopt;
}

void Timeline::paint(Canvas& canvas) {
    if (open_ && open_->previous && ghosts_) {
        paintGhosts(canvas, workspace_.scene(), *open_->previous);
    }
}

void Timeline::paintOwnAnswers(Canvas& canvas) {
    if (open_ && open_->previous && !edited_) {
        paintTunnelling(canvas, open_->scene, *open_->previous, open_->marks);
    }
}

double Timeline::bottomHeight() const {
    return open_ ? timelineHeight : 0;
}

void Timeline::drawBottom() {
    const std::string warning = open_->recording.index().warning();
    const TimelineView view{open_->survey, open_->frame, workspace_.scene(),           open_->marks, warning,
                            playhead_,     edited_,      workspace_.answersAreSecret()};
    if (const auto wanted = drawTimelineBar(view, open_->window, workspace_.commands);
        wanted && (wanted != open_->frame || playhead_.playing)) {
        workspace_.commands.later([this, frame = *wanted] { goTo(frame); });
    }
}

} // namespace graze::viewer
