#include "app/paint_view.hpp"

#include "draw/paint_answers.hpp"
#include "draw/paint_construction.hpp"
#include "draw/paint_editor.hpp"
#include "draw/paint_grid.hpp"
#include "draw/paint_lost.hpp"
#include "draw/paint_shapes.hpp"
#include "draw/paint_sweep.hpp"

namespace graze::viewer {
namespace {

void paintAllAnswers(Canvas& canvas, const Workspace& workspace, const Features& features) {
    const bool hidesDepth = std::ranges::any_of(features, &WindowFeature::hidesDepth);
    for (const ReportPtr& pair : workspace.results.drawn()) {
        const bool current = pair == workspace.results.current();
        if (!moves(pair->pair) || pair->exact.overlap ||
            !(pair->exact.impact || hidesDepth)) { // An impact says more.
            paintAnswers(canvas, *pair, current && !(hidesDepth && pair->exact.overlap));
        }
        if (!current) {
            paintMoment(canvas, *pair, std::nullopt);
        }
        if (const Query* query = current ? workspace.scene().findQuery(pair->a->id, pair->b->id) : nullptr) {
            paintClaim(canvas, *pair, query->reported, "reported");
        }
    }
    for (const auto& feature : features) {
        feature->paintOwnAnswers(canvas);
    }
}

bool paintInstead(Canvas& canvas, const Features& features) {
    return std::ranges::any_of(features, [&](const auto& feature) { return feature->paintInstead(canvas); });
}

void paintScene(Canvas& canvas, const Workspace& workspace, const Features& features,
                const PictureStyle& style, Attention attention) {
    const Scene& scene = workspace.scene();
    if (style.grid || style.axes) {
        paintGrid(canvas, {style.grid, style.axes});
    }
    if (const ReportPtr& pair = workspace.results.current()) {
        attention.pair = {pair->a->id, pair->b->id};
    }
    paintShapes(canvas, scene, workspace.selection, attention);
    paintSweeps(canvas, scene);
    paintOwnArrows(canvas, scene);
    if (style.answers && !answersHidden(features)) {
        paintAllAnswers(canvas, workspace, features);
    }
    for (const auto& feature : features) {
        feature->paint(canvas);
    }
}

} // namespace

bool answersHidden(const Features& features) {
    return std::ranges::any_of(features, [](const auto& feature) { return feature->hidesAnswers(); });
}

DrawList paintView(const Workspace& workspace, const Features& features) {
    const Theme& theme = themeFor(workspace.settings.lightTheme);
    const Scene& scene = workspace.scene();
    Canvas canvas(workspace.view.projection(), theme);
    if (paintInstead(canvas, features)) {
        return std::move(canvas.list());
    }
    const EditorOverlay overlay = workspace.editor.overlay();
    paintScene(canvas, workspace, features,
               {.grid = workspace.settings.grid, .axes = workspace.settings.grid},
               {.hovered = overlay.hoveredShape});
    const ShapePtr primary = scene.find(workspace.selection.primary());
    if (const ShapePtr hovered = scene.find(overlay.hoveredShape);
        !overlay.dragging && (hovered || primary)) {
        paintLinks(canvas, scene, hovered && (!primary || hovered->isDependent()) ? *hovered : *primary);
    }
    if (!overlay.dragging && !workspace.view.flying()) {
        paintWayBack(canvas, scene, primary.get());
    }
    paintEditor(canvas, overlay, primary ? theme.colorOf(*primary) : theme.text);
    paintAxisMarker(canvas, overlay.hotKnob);
    return std::move(canvas.list());
}

DrawList paintPicture(const Workspace& workspace, const Features& features, Canvas canvas,
                      const PictureStyle& style) {
    if (!paintInstead(canvas, features)) {
        paintScene(canvas, workspace, features, style, {.isPicture = true});
        if (style.axes && !style.crop) { // In its corner, it would keep the picture from being cropped.
            paintAxisMarker(canvas, std::nullopt);
        }
    }
    return std::move(canvas.list());
}

} // namespace graze::viewer
