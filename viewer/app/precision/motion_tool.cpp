// What the window adds for shapes that move: commands that give a motion, and the pair's time to scrub
// through.
#include "app/features.hpp"

#include "draw/paint_sweep.hpp"
#include "panels/sweep_card.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "text/text.hpp"

#include <numbers>

namespace graze::viewer {
namespace {

class MotionTool : public WindowFeature {
public:
    explicit MotionTool(Workspace& workspace) : workspace_(workspace) {
        addSwitch(
            "edit.motion", "Motion", {keyOf('V')},
            "Let it move as t goes from 0 to 1, and find its first impact",
            [](const Geometry& shape) { return shape.motion.has_value(); },
            [](const Geometry& /*shape*/) { return true; },
            [this](Geometry& shape, bool on) {
                shape.motion = on ? std::optional(Motion<double>{usualWay(shape)}) : std::nullopt;
            });
        addSwitch(
            "edit.motion_turn", "Motion turns", {}, "Let it turn on its way",
            [](const Geometry& shape) { return shape.motion && shape.motion->turns(); },
            [](const Geometry& shape) { return !shape.motion || !shape.motion->to; },
            [](Geometry& shape, bool on) {
                shape.motion = {shape.motion.value_or(Motion<double>{}).translation,
                                Vec(0, 0, on ? std::numbers::pi / 2 : 0)};
            });
        addSwitch(
            "edit.motion_corners", "Motion bends it", {}, "Let each corner go its own way, as in cloth",
            [](const Geometry& shape) { return shape.motion && shape.motion->to; }, hasCorners,
            setCornersApart);
    }

    void update(double /*seconds*/) override {
        Workspace& w = workspace_;
        w.results.update(w.document, w.selection.ids(), {}); // So that the plot is of this frame's pair.
        const ReportPtr pair = movingPair();
        if (!pair || !pair_ || pair->a->id != pair_->a->id || pair->b->id != pair_->b->id) {
            w.time.reset();
            distances_.clear();
        }
        pair_ = pair;
        if (pair_ && pair_ != plotted_ && !job_) {
            plotted_ = pair_;
            job_.emplace([pair](const Progress& /*progress*/) {
                return distancesOverTime(pair->pair, pair->exact.impact, 96);
            });
            job_->finished(std::chrono::milliseconds(distances_.empty() ? 200 : 8));
        }
        if (auto distances = takeIfFinished(job_)) {
            distances_ = *std::move(distances);
        }
    }

    std::optional<double> wakeIn() const override {
        return job_ || (pair_ && pair_ != plotted_) ? std::optional(0.03) : std::nullopt;
    }

    void sceneReplaced() override { pair_.reset(); }

    void paintOwnAnswers(Canvas& canvas) override {
        if (const ReportPtr pair = movingPair()) { // A picture is painted without any update.
            paintMoment(canvas, *pair, workspace_.time);
        }
    }

    void drawOverlay(const Rect& viewport) override {
        if (pair_ && !workspace_.answersAreSecret()) {
            drawSweepCard(viewport, workspace_.commands,
                          {distances_, pair_->exact.impact, workspace_.time,
                           [this](std::optional<double> t) { workspace_.time = t; }});
        }
    }

private:
    using Test = bool (*)(const Geometry&);

    ReportPtr movingPair() const {
        const ReportPtr& current = workspace_.results.current();
        return current && current->valid() && moves(current->pair) ? current : nullptr;
    }

    ShapePtr selected() const {
        const ShapePtr shape = workspace_.selection.ids().size() == 1
                                   ? workspace_.scene().find(workspace_.selection.primary())
                                   : nullptr;
        return shape && !shape->locked && !shape->from ? shape : nullptr;
    }

    void addSwitch(std::string id, std::string label, Shortcut shortcut, std::string help, Test isOn,
                   Test applies, std::function<void(Geometry&, bool)> set) {
        const auto run = [this, isOn, set = std::move(set)] {
            const ShapePtr shape = selected();
            Geometry geometry = shape->geometry;
            set(geometry, !isOn(geometry));
            workspace_.document.edit("Change the motion of " + excerpt(shape->name),
                                     [&](Scene& scene) { scene.setGeometry(shape->id, geometry); });
        };
        workspace_.commands.add(
            {.id = std::move(id),
             .menu = "Edit",
             .section = 4,
             .label = std::move(label),
             .shortcut = shortcut,
             .run = run,
             .enabled = [this, applies] { return selected() && applies(selected()->geometry); },
             .checked = [this, isOn] { return selected() && isOn(selected()->geometry); },
             .help = std::move(help)});
    }

    /// Through its partner, if it has one, so that there is an impact to see at once.
    Vec usualWay(const Geometry& shape) const {
        const ReportPtr pair = workspace_.validPair();
        const double step = workspace_.view.projection().gridStep();
        Vec way(0);
        if (pair) {
            const Vec from = anchorOf(shape, workspace_.view.camera().target);
            way = 1.6 * (anchorOf(pair->a->id == selected()->id ? pair->pair.b : pair->pair.a, from) - from);
            way = {snapped(way.x, step / 10), snapped(way.y, step / 10), snapped(way.z, step / 10)};
        }
        return way != Vec(0) && isFinite(way) ? way : Vec(2 * step, 0, 0);
    }

    static void setCornersApart(Geometry& shape, bool on) {
        const std::vector<Vec> starts = verticesOf(shape);
        const std::vector<Vec> ends = flawOf(shape) ? starts : verticesOf(placeAt(shape, 1));
        shape.motion = on ? Motion<double>{.to = {{ends[0], ends[std::min<std::size_t>(1, ends.size() - 1)],
                                                   ends.back()}}}
                          : Motion<double>{ends[0] - starts[0]};
    }

    Workspace& workspace_;
    ReportPtr pair_; ///< The current one, if it moves.
    ReportPtr plotted_;
    std::vector<TimedDistance> distances_;
    std::optional<Job<std::vector<TimedDistance>>> job_;
};

} // namespace

std::unique_ptr<WindowFeature> makeMotionTool(Workspace& workspace) {
    return std::make_unique<MotionTool>(workspace);
}

} // namespace graze::viewer
