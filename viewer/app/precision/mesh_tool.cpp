// What the window adds for a selected mesh: its health, the triangle under the pointer, and Isolate.
#include "app/features.hpp"

#include "draw/paint_mesh.hpp"
#include "panels/precision_panels.hpp"
#include "tools/precise/isolate.hpp"

#include <graze/precompiled.hpp>

namespace graze::viewer {
namespace {

class MeshTool : public WindowFeature {
public:
    MeshTool(Workspace& workspace, SceneFiles& files) : workspace_(workspace), files_(files) {
        addSwitch("mesh.wireframe", "Wireframe", wireframe_, "Draw every edge of every mesh");
        addSwitch("mesh.bends", "Colour edges", bends_,
                  "Colour the selected mesh's edges as convex, flat or concave");
        workspace.commands.add({.id = "mesh.isolate",
                                .menu = "Pair",
                                .section = 2,
                                .label = "Isolate",
                                .run = [this] { isolate(); },
                                .enabled =
                                    [this] {
                                        const ReportPtr pair = workspace_.validPair();
                                        return pair && hasMesh(pair->pair) && !workspace_.answersAreSecret();
                                    },
                                .help = "Open the triangles that matter as a small scene, bit for bit"});
    }

    void update(double /*seconds*/) override {
        const ShapePtr shape = workspace_.scene().find(workspace_.selection.primary());
        const Mesh<double>* mesh = shape ? meshOf(shape->geometry) : nullptr;
        shape_ = mesh != nullptr && dataOf(*mesh).flaw.empty() && shape->visible ? shape : nullptr;
        if (shape_ && (!checked_ || &dataOf(*checked_) != &dataOf(*mesh))) {
            checked_ = *mesh;
            health_.reset();
            shown_.reset();
            job_.emplace([mesh = *mesh](Progress& progress) { return healthOf(mesh, progress); });
            job_->finished(
                std::chrono::milliseconds(50)); // A small one is done before the card would flicker.
        }
        if (auto health = takeIfFinished(job_)) {
            health_ = std::move(health);
        }
    }

    std::optional<double> wakeIn() const override { return job_ ? std::optional(0.2) : std::nullopt; }

    void sceneReplaced() override {
        job_.reset();
        checked_.reset();
        shape_.reset();
    }

    bool takeInput(const InputEvent& event) override {
        if (const auto* moved = std::get_if<PointerMoved>(&event.what)) {
            pointer_ = moved->position;
        }
        return false;
    }

    void paint(Canvas& canvas) override {
        canvas.list().wireframe = wireframe_;
        if (!shape_ || !health_) {
            return;
        }
        const MeshSurface surface = *surfaceOf(shape_->geometry);
        const Theme& theme = canvas.theme();
        for (const auto& [bend, color] : {std::pair{Bend::Flat, theme.quiet},
                                          {Bend::Convex, theme.right},
                                          {Bend::Concave, theme.warning}}) {
            if (bends_) {
                paintMeshPlaces(canvas, surface, (*health_)[bend], {color, 1.5});
            }
        }
        if (shown_) {
            paintMeshPlaces(canvas, surface, (*health_)[*shown_], {theme.wrong, 2.5, 0, Layer::Front});
        }
        if (const auto triangle = pointed()) {
            canvas.polyline(surface.cornersOf(*triangle), {theme.text, 1.5, 0, Layer::Front}, true);
        }
    }

    void drawOverlay(const Rect& viewport) override {
        if (shape_ && !workspace_.presenting) {
            drawMeshCard(viewport, workspace_.commands,
                         {shape_->name, health_ ? &*health_ : nullptr, job_ ? job_->progress().fraction() : 1,
                          shown_, pointed(), [this](MeshFlaw flaw) {
                              shown_ = shown_ == flaw ? std::nullopt : std::optional(flaw);
                          }});
        }
    }

private:
    void addSwitch(std::string id, std::string label, bool& value, std::string help) {
        workspace_.commands.add({.id = std::move(id),
                                 .menu = "View/Meshes",
                                 .section = 2,
                                 .label = std::move(label),
                                 .run = [&value] { value = !value; },
                                 .checked = [&value] { return value; },
                                 .help = std::move(help)});
    }

    std::optional<std::uint32_t> pointed() const {
        if (workspace_.editor.overlay().hoveredShape != shape_->id) {
            return std::nullopt;
        }
        const Projection projection = workspace_.view.projection();
        const Line<double> sight = projection.sightAt(pointer_);
        const Geometry ray = Ray<double>{sight.origin - sight.direction, sight.direction};
        Geometry surface = shape_->geometry;
        std::get<Mesh<double>>(surface.shape).solid = false;
        const Evaluation<double> seen =
            precompiled::evaluate(projection.camera().orthographic ? Geometry(sight) : ray, surface);
        return seen.hit ? std::optional(seen.closest.featureB.triangle - 1) : std::nullopt;
    }

    void isolate() {
        Scene scene = isolated(*workspace_.validPair());
        files_.afterSaving([this, scene = std::move(scene)] {
            files_.show({{scene}});
            workspace_.document.markUnsaved();
        });
    }

    Workspace& workspace_;
    SceneFiles& files_;
    bool wireframe_ = false;
    bool bends_ = false;
    Pixel pointer_{0};

    ShapePtr shape_; ///< The selected mesh.
    std::optional<Mesh<double>> checked_;
    std::optional<MeshHealth> health_;
    std::optional<MeshFlaw> shown_;
    std::optional<Job<MeshHealth>> job_;
};

} // namespace

std::unique_ptr<WindowFeature> makeMeshTool(Workspace& workspace, SceneFiles& files) {
    return std::make_unique<MeshTool>(workspace, files);
}

} // namespace graze::viewer
