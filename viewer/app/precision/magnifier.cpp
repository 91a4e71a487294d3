#include "app/features.hpp"

#include "analysis/sweep.hpp"
#include "draw/paint_close_up.hpp"
#include "draw/paint_editor.hpp"
#include "interaction/lens.hpp"
#include "panels/precision_panels.hpp"

#include <cassert>

namespace graze::viewer {
namespace {

/// The ordinary camera stays where it is, which is why flying back is exact.
class Magnifier : public WindowFeature {
public:
    explicit Magnifier(Workspace& workspace) : workspace_(workspace) {
        const auto showing = [this] { return isShowing(); };
        workspace.commands.add(
            {.id = "pair.magnify",
             .menu = "Pair",
             .section = 1,
             .label = "Magnify gap",
             .shortcut = {keyOf('M')},
             .run = [this] { isShowing() ? leave() : enter(); },
             .enabled = [this] { return workspace_.validPair() && !workspace_.answersAreSecret(); },
             .checked = showing,
             .help = "Fly to the closest points, down to one ulp. Again to fly back"});
        workspace.commands.add({.id = "magnifier.fit",
                                .shortcut = {keyOf('F')},
                                .run = [this] { fit(); },
                                .enabled = showing,
                                .help = "Look straight across the gap again"});
        workspace.commands.add({.id = "magnifier.leave",
                                .shortcut = {Key::Escape},
                                .run = [this] { leave(); },
                                .enabled = showing,
                                .help = "Back to the scene"});
    }

    void update(double seconds) override {
        Workspace& w = workspace_;
        if (!closeUp_) {
            return;
        }
        w.results.update(w.document, w.selection.ids(), {}); // So that this frame shows its own edit.
        const ReportPtr pair = w.validPair();
        if (!pair || pair->pair.dimension != pair_->pair.dimension || w.editor.placing() ||
            w.answersAreSecret()) {
            closeUp_.reset();
            return;
        }
        if (pair != pair_ || w.time != time_) {
            adopt(pair);
            const CloseUp next(moment_.pair);
            leaving_ ? void() : lens_.follow(*closeUp_, next, moment_.pair);
            closeUp_ = next;
        }
        if (const glm::dmat3& basis = w.view.destination().basis; basis != outerBasis_) { // An axis view.
            outerBasis_ = basis;
            turnTo(w.view.destination());
        }
        lens_.advance(std::min(seconds, 0.1));
        local_ = closeUp_->scene(lens_.pose().log2Unit, lens_.pose().camera.target);
        if (leaving_ && !lens_.flying()) {
            closeUp_.reset();
        }
    }

    std::optional<double> wakeIn() const override {
        return closeUp_ && lens_.flying() ? std::optional(0.0) : std::nullopt;
    }

    void sceneReplaced() override { closeUp_.reset(); }

    bool paintInstead(Canvas& canvas) override {
        if (!closeUp_) {
            return false;
        }
        Canvas near(Projection(lens_.pose().camera, canvas.projection().size()), canvas.theme());
        paintCloseUp(near, moment_, *closeUp_, local_);
        paintAxisMarker(near, std::nullopt);
        canvas.list() = std::move(near.list());
        return true;
    }

    bool takeInput(const InputEvent& event) override {
        const auto* moved = std::get_if<PointerMoved>(&event.what);
        const Pixel step = moved != nullptr ? moved->position - pointer_ : Pixel(0);
        pointer_ += step;
        if (!isShowing()) {
            held_.reset();
        } else if (const auto* button = std::get_if<ButtonChanged>(&event.what)) {
            held_ = button->down ? std::optional(button->button) : std::nullopt;
            const auto knob = axisKnobAt(Projection(lens_.pose().camera, workspace_.view.size), pointer_);
            if (button->down && knob) {
                turnTo(axisView(lens_.pose().camera, knob->direction()));
                held_.reset();
            }
        } else if (const auto* wheel = std::get_if<Scrolled>(&event.what)) {
            lens_.zoom(wheel->amount.y);
        } else if (held_ == Button::Left && !event.modifiers.shift && !lens_.pose().camera.flat) {
            lens_.orbit(step);
        } else if (held_) {
            lens_.pan(step, workspace_.view.size);
        }
        return closeUp_.has_value();
    }

    std::string hint() const override {
        return isShowing() ? "Esc flies back  ·  Wheel zooms  ·  Drag to look around  ·  F fits the gap  ·  "
                             "Up and Down on a field step it by one ulp"
                           : "";
    }

    void drawOverlay(const Rect& viewport) override {
        if (isShowing() && !workspace_.presenting) {
            drawMagnifierCard(viewport, workspace_.commands, moment_.pair, *closeUp_, local_, shownTime_);
        }
    }

private:
    bool isShowing() const { return closeUp_ && !leaving_; }

    /// A moving pair is shown at the time scrubbed to, or else at its impact, or else where it comes nearest.
    void adopt(const ReportPtr& pair) {
        pair_ = pair;
        time_ = workspace_.time;
        moment_ = *pair;
        shownTime_.reset();
        if (moves(pair->pair)) {
            const double t =
                time_ ? *time_ : (pair->exact.impact ? pair->exact.impact->t : closestApproach(pair->pair));
            const PairCase then = pairAt(pair->pair, t);
            shownTime_ = isValid(then) ? t : 0;
            moment_.pair = isValid(then) ? then : pairAt(pair->pair, 0);
            moment_.exact = exactAnswers(moment_.pair);
        }
    }

    void enter() {
        if (!closeUp_) {
            adopt(workspace_.validPair());
            closeUp_.emplace(moment_.pair);
            lens_.jumpTo(poseOf(workspace_.view.camera(), *closeUp_));
        }
        workspace_.editor.cancel();
        workspace_.notices.clear();
        outerBasis_ = workspace_.view.destination().basis;
        leaving_ = false;
        fit();
    }

    void fit() { lens_.flyTo(fittedPose(lens_.pose().camera, *closeUp_, moment_.pair)); }

    void turnTo(const Camera& camera) {
        LensPose pose = lens_.pose();
        pose.camera.basis = camera.basis;
        pose.camera.upAxis = camera.upAxis;
        lens_.flyTo(pose);
    }

    void leave() {
        assert(closeUp_);
        leaving_ = true;
        lens_.flyTo(poseOf(workspace_.view.destination(), *closeUp_));
    }

    Workspace& workspace_;
    ReportPtr pair_;
    std::optional<double> time_;
    std::optional<double> shownTime_;
    PairReport moment_;              ///< That pair at rest, at the time shown.
    std::optional<CloseUp> closeUp_; ///< Empty while the ordinary view shows.
    LocalScene local_;
    Lens lens_;
    bool leaving_ = false;
    glm::dmat3 outerBasis_{1};
    Pixel pointer_{0};
    std::optional<Button> held_;
};

} // namespace

std::unique_ptr<WindowFeature> makeMagnifier(Workspace& workspace) {
    return std::make_unique<Magnifier>(workspace);
}

} // namespace graze::viewer
