#include "app/paint_view.hpp"

#include "draw/paint_answers.hpp"
#include "draw/paint_editor.hpp"
#include "draw/paint_grid.hpp"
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

} // namespace

bool answersHidden(const Features& features) {
    return std::ranges::any_of(features, [](const auto& feature) { return feature->hidesAnswers(); });
}

DrawList paintView(const Workspace& workspace, const Features& features, Pixel size, bool interactive) {
    const Theme& theme = themeFor(workspace.settings.lightTheme);
    const Scene& scene = workspace.scene();
    Canvas canvas(Projection(workspace.view.camera(), size), theme);
    if (std::ranges::any_of(features, [&](const auto& feature) { return feature->paintInstead(canvas); })) {
        return std::move(canvas.list());
    }
    const EditorOverlay overlay = interactive ? workspace.editor.overlay() : EditorOverlay{};
    if (workspace.settings.grid) {
        paintGrid(canvas);
    }
    Attention attention{overlay.hoveredShape};
    if (const ReportPtr& pair = workspace.results.current()) {
        attention.pair = {pair->a->id, pair->b->id};
    }
    paintShapes(canvas, scene, workspace.selection, attention);
    paintSweeps(canvas, scene);
    paintOwnArrows(canvas, scene);
    if (!answersHidden(features)) {
        paintAllAnswers(canvas, workspace, features);
    }
    for (const auto& feature : features) {
        feature->paint(canvas);
    }
    const ShapePtr primary = scene.find(workspace.selection.primary());
    paintEditor(canvas, overlay, primary ? theme.colorOf(*primary) : theme.text);
    paintAxisMarker(canvas, overlay.hotKnob);
    return std::move(canvas.list());
}

} // namespace graze::viewer
