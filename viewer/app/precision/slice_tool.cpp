#include "app/features.hpp"

#include "draw/paint_slice.hpp"
#include "panels/precision_panels.hpp"
#include "platform/failure.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

class SliceTool : public WindowFeature {
public:
    explicit SliceTool(Workspace& workspace) : workspace_(workspace) {
        workspace.commands.add({.id = "slice.show",
                                .menu = "View/Slice",
                                .section = 2,
                                .label = "Show the slice",
                                .shortcut = {keyOf('D')},
                                .run = [this] { shown_ ? hide() : show(); },
                                .enabled = [this] { return !workspace_.answersAreSecret(); },
                                .checked = [this] { return shown_; },
                                .help = "The selected shape's distance field, on a plane that you can move"});
        addChoice("slice.distance", 3, "Distance", mode_, SliceMode::Distance);
        addChoice("slice.squared", 3, "Squared distance", mode_, SliceMode::Squared);
        addChoice("slice.features", 3, "Regions of closest feature", mode_, SliceMode::Regions);
        for (int axis = 0; axis < 3; ++axis) {
            addChoice(fmt::format("slice.{}", "xyz"[axis]), 4, fmt::format("Across {}", "xyz"[axis]), axis_,
                      axis, [this] { return workspace_.scene().dimension == 3; });
        }
    }

    void sceneReplaced() override { hide(); }

    void paint(Canvas& canvas) override {
        const ShapePtr shape = shown_ && !workspace_.answersAreSecret() ? subject() : nullptr;
        if (!shape) {
            return;
        }
        resample(shape, canvas.projection());
        paintSlice(canvas, slice_, canvas.theme().colorOf(*shape));
        if (slice_.setup.dimension == 3) {
            paintSliceKnob(canvas, knob(), axis_, hot_);
        }
        painted_ = true;
    }

    void update(double /*seconds*/) override { painted_ = false; }

    bool takeInput(const InputEvent& event) override {
        if (!painted_ || slice_.setup.dimension == 2) {
            grab_.reset();
            hot_ = false;
            return false;
        }
        const Projection projection = workspace_.view.projection();
        if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
            pointer_ = moved->position;
        }
        const auto pixel = projection.toPixel(knob());
        hot_ = grab_ || (pixel && glm::distance(*pixel, pointer_) < 14);
        const auto* button = std::get_if<ButtonChanged>(&event.what);
        const Vec from = grab_.value_or(knob());
        const auto along = projection.alongAxis(pointer_, from, glm::dmat3(1)[axis_]);
        if (button != nullptr && button->button == Button::Left) {
            grab_ = button->down && hot_ && along ? std::optional(from) : std::nullopt;
            grabbedAt_ = along.value_or(0);
        } else if (grab_ && along) {
            offset_ = snapped(from[axis_] + *along - grabbedAt_, roundLength(projection.pixelSize(from)));
        }
        return grab_.has_value();
    }

    std::string hint() const override { return hot_ && painted_ ? "Drag to move the slice" : ""; }

    void drawOverlay(const Rect& viewport) override {
        if (painted_ && !workspace_.presenting) {
            drawSliceCard(viewport, workspace_.commands, *sampled_, slice_, [this](double offset) {
                if (!std::isfinite(offset)) {
                    throw Failure("The slice needs a finite place.");
                }
                offset_ = offset;
            });
        }
    }

private:
    template <class T>
    void addChoice(std::string id, int section, std::string label, T& setting, T value,
                   const std::function<bool()>& applies = {}) {
        const auto choose = [this, &setting, value] {
            shown_ ? void() : show();
            setting = value;
        };
        workspace_.commands.add(
            {std::move(id),
             "View/Slice",
             section,
             std::move(label),
             {},
             choose,
             [this, applies] { return !workspace_.answersAreSecret() && (!applies || applies()); },
             [this, &setting, value] { return shown_ && setting == value; }});
    }

    /// The selected shape; with none, the one that it showed last, or the current pair's first.
    ShapePtr subject() const {
        const Workspace& w = workspace_;
        ShapePtr shape = w.scene().find(w.selection.primary());
        shape = shape || !sampled_ ? shape : w.scene().find(sampled_->id);
        shape = shape || !w.results.current() ? shape : w.results.current()->a;
        return shape && !flawOf(*shape, w.scene().dimension) ? shape : nullptr;
    }

    /// Across the axis that faces the camera best.
    void show() {
        if (!subject()) {
            throw Failure("Select a valid shape to see its distance field.");
        }
        const Vec back = glm::abs(workspace_.view.camera().basis[2]);
        axis_ = back.z == maxAbs(back) ? 2 : (back.y == maxAbs(back) ? 1 : 0);
        shown_ = true;
    }

    void hide() {
        shown_ = false;
        sampled_.reset();
    }

    /// It covers the view. Another shape or axis puts it through the shape's middle again.
    void resample(const ShapePtr& shape, const Projection& projection) {
        const Camera& camera = projection.camera();
        axis_ = camera.flat ? 2 : axis_;
        if (!sampled_ || sampled_->id != shape->id || slice_.setup.axis != axis_) {
            offset_ = anchorOf(shape->geometry, camera.target)[axis_];
        }
        const double aspect = projection.size().x / projection.size().y;
        const double cover = halfViewTangent(aspect) * std::max(1.0, aspect);
        SliceSetup setup{mode_, axis_, camera.target, camera.distance * (camera.flat ? cover : 0.45),
                         workspace_.scene().dimension};
        setup.center[axis_] = camera.flat ? 0 : offset_;
        if (shape != sampled_ || setup != slice_.setup) {
            sampled_ = shape;
            slice_ = sliceOf(*shape, setup);
        }
    }

    /// On the slice, low on the right of the view, where shapes seldom are.
    Vec knob() const {
        const Camera& camera = workspace_.view.camera();
        Vec aside = camera.basis * Vec(0.17, -0.19, 0) * camera.distance;
        aside[slice_.setup.axis] = 0;
        return slice_.setup.center + aside;
    }

    Workspace& workspace_;
    bool shown_ = false;
    SliceMode mode_ = SliceMode::Distance;
    int axis_ = 2;
    double offset_ = 0;

    ShapePtr sampled_;
    Slice slice_;
    bool painted_ = false; ///< In this frame. Another feature may have painted instead.

    Pixel pointer_{0};
    bool hot_ = false;
    std::optional<Vec> grab_; ///< Where the knob was when it was pressed.
    double grabbedAt_ = 0;
};

} // namespace

std::unique_ptr<WindowFeature> makeSliceTool(Workspace& workspace) {
    return std::make_unique<SliceTool>(workspace);
}

} // namespace graze::viewer
