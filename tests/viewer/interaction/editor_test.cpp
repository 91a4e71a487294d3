// Gizmos, picking and the camera, without a window.
#include "support/catch.hpp"

#include "interaction/editor.hpp"
#include "scene/edits.hpp"
#include "scene/transform.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

using namespace graze;
using namespace graze::viewer;

namespace {

struct Bench {
    explicit Bench(const std::vector<Geometry>& shapes, const Vec& target = Vec(0), int dimension = 3) {
        Scene scene{.dimension = dimension};
        for (const Geometry& geometry : shapes) {
            addShape(scene, geometry);
        }
        document.reset(scene);
        Camera camera = defaultCamera(1, dimension == 2);
        camera.target = target;
        camera.distance = 6;
        view.jumpTo(camera);
    }

    Pixel at(const Vec& point) const { return view.projection().toPixel(point).value(); }
    const Geometry& geometry(ShapeId id = 1) const { return document.scene().find(id)->geometry; }

    /// A pixel at which the handle is the one that gets grabbed.
    std::optional<Pixel> gripOf(const Handle& handle) {
        const std::vector<Vec> outline = linesOf(handle);
        std::vector<Vec> tries{outline.rbegin(), outline.rend()};
        tries.insert(tries.begin(), (outline.front() + outline[outline.size() / 2]) / 2.0);
        for (const Vec& point : tries) {
            editor.move(at(point), {});
            if (const auto hot = editor.overlay().hotHandle; hot && hot->sameAs(handle)) {
                return at(point);
            }
        }
        return std::nullopt;
    }

    Handle handle(HandleKind kind, int index) const {
        const std::vector<Handle> handles = editor.overlay().handles;
        return *std::ranges::find_if(handles, [&](const Handle& h) { return h.sameAs({kind, index}); });
    }

    void drag(Pixel from, Pixel to, Modifiers held = {}) {
        editor.press(Button::Left, from, {});
        editor.move(to, held);
        editor.release(Button::Left);
    }

    void click(Pixel pixel, Modifiers held = {}) {
        editor.press(Button::Left, pixel, held);
        editor.release(Button::Left);
    }

    Document document;
    Selection selection;
    View view;
    Editor editor{document, selection, view};
};

} // namespace

TEST_CASE("every handle of every shape lights up, never jumps, and is undone bit for bit") {
    const int dimension = GENERATE(2, 3);
    const Vec place = GENERATE(Vec(0), Vec(1e9, -1e9, 0));
    const auto pose =
        GENERATE(std::optional<Pose<double>>(), Pose<double>{{0.5, 0, 0}, {8, 0, 0, 1}, Vec(1.25)},
                 Pose<double>{.rows = {{Vec(0.6, -0.8, 0), Vec(0.8, 0.6, 0), Vec(0, 0, 1)}}});
    for (const ShapeKind kind : shapeKindsFor(dimension)) {
        Geometry local = unitGeometry(kind, dimension);
        if (const Field* radius = findField(local, FieldRole::Radius);
            radius != nullptr && radius->optional) {
            radius->component(local, 0) = 0.25; // So that it can shrink.
        }
        const Geometry original = translated({scaled(local, Vec(0), Vec(1.7)).shape, pose}, place);
        for (const Tool tool : {Tool::Move, Tool::Turn, Tool::Scale}) {
            Bench bench({original}, place, dimension);
            bench.selection.set({1});
            bench.editor.tool = tool;
            for (const Handle& handle : bench.editor.overlay().handles) {
                INFO(typeKey(kind) << " handle " << static_cast<int>(handle.kind) << '/' << handle.index
                                   << " in " << dimension << "D");
                const auto grip = bench.gripOf(handle);
                REQUIRE(grip);
                bench.editor.press(Button::Left, *grip, {});
                bench.editor.move(*grip + Pixel(30, -17), {});
                CHECK_FALSE(flawOf(bench.geometry(), dimension));
                const bool mayDoNothing = handle.belongsToGizmo() && tool != Tool::Move;
                CHECK((mayDoNothing || !sameBits(bench.geometry(), original)));
                if (pose) { // A gizmo changes only the pose, and any other handle only the local numbers.
                    const Geometry& now = bench.geometry();
                    CHECK(sameBits(handle.belongsToGizmo() ? Geometry(now.shape, original.pose)
                                                           : Geometry(original.shape, now.pose),
                                   original));
                }
                bench.editor.move(*grip, {});
                CHECK(sameBits(bench.geometry(), original));
                bench.editor.move(*grip + Pixel(-20, 25), {});
                bench.editor.release(Button::Left);
                bench.document.undo();
                REQUIRE(sameBits(bench.geometry(), original));
            }
        }
    }
}

TEST_CASE("each vertex, end, direction, radius and box face has a handle") {
    const auto [kind, count] = GENERATE(table<ShapeKind, long>({{ShapeKind::Ray, 1},
                                                                {ShapeKind::Segment, 2},
                                                                {ShapeKind::Plane, 1},
                                                                {ShapeKind::Triangle, 3},
                                                                {ShapeKind::Sphere, 1},
                                                                {ShapeKind::Obb, 14},
                                                                {ShapeKind::Capsule, 3}}));
    Bench bench({unitGeometry(kind)});
    bench.selection.set({1});
    CHECK(std::ranges::count(bench.editor.overlay().handles, false, &Handle::belongsToGizmo) == count);
}

TEST_CASE("an arrow follows the pointer, leaves the other coordinates alone, and keeps numbers short") {
    Bench bench({Point<double>{{0.4, -0.0, 0.1}}});
    bench.selection.set({1});
    const Vec grip = linesOf(bench.handle(HandleKind::MoveAxis, 0)).back();
    bench.drag(bench.at(grip), bench.at(grip + Vec(0.2, 0, 0)));
    CHECK(sameBits(bench.geometry(), Point<double>{{0.6, -0.0, 0.1}}));

    const Vec next = grip + Vec(0.2, 0, 0);
    bench.drag(bench.at(next), bench.at(next + Vec(1, 0, 0)), {.shift = true});
    CHECK(anchorOf(bench.geometry()).x == Approx(0.7).margin(0.02));
}

TEST_CASE("a gizmo has one size on screen, and hides an arrow that points at the eye") {
    Bench bench({Point<double>{Vec(0)}});
    bench.selection.set({1});
    for (const double distance : {1e-9, 1.0, 1e9}) {
        Camera camera = lookingFrom(bench.view.camera(), {0, 0, 1});
        camera.distance = distance;
        bench.view.jumpTo(camera);
        CHECK(bench.at(linesOf(bench.handle(HandleKind::MoveAxis, 0)).back()).x - bench.at(Vec(0)).x ==
              Approx(88));
        CHECK(std::ranges::count(bench.editor.overlay().handles, HandleKind::MoveAxis, &Handle::kind) == 2);
    }
}

TEST_CASE("snapping lands on the grid, on angles, and on vertices, edges and faces") {
    const Triangle<double> target{{1.0 / 3, 0.1, 0}, {2.3, 0.1, 0}, {1, 1.7, 0}};
    Bench bench({Point<double>{{-1.1, 0.3, 0.2}}, target});
    const auto snapTo = [&](Pixel pixel) {
        bench.drag(bench.at(anchorOf(bench.geometry())), pixel, {.ctrl = true});
        return anchorOf(bench.geometry());
    };
    CHECK(snapTo(bench.at(target.a) + 3.0) == target.a);
    const Vec onEdge = snapTo(bench.at({1.5, 0.1, 0}) + Pixel(0, 3));
    CHECK((onEdge.y == 0.1 && onEdge.z == 0 && std::abs(onEdge.x - 1.5) < 0.05));
    CHECK(glm::distance(snapTo(bench.at({1.2, 0.7, 0})), Vec(1.2, 0.7, 0)) < 1e-9);
    const Vec onGrid = snapTo({300, 600}) / bench.view.projection().gridStep();
    CHECK(glm::distance(onGrid, glm::round(onGrid)) < 1e-12);

    Bench flat({Ray<double>{Vec(0), {1, 0, 0}}}, Vec(0), 2);
    flat.selection.set({1});
    flat.editor.tool = Tool::Turn;
    flat.drag(flat.at(Vec(0)) + Pixel(0, 88), flat.at(Vec(0)) + Pixel(88, 5), {.ctrl = true});
    CHECK(std::get<Ray<double>>(flat.geometry().shape).direction == Vec(0, 1, 0));
}

TEST_CASE("Esc gives up a drag, and a locked shape stays put while the view orbits") {
    Bench bench({unitGeometry(ShapeKind::Sphere)});
    bench.editor.press(Button::Left, bench.at(Vec(0)), {});
    bench.editor.move({100, 100}, {});
    CHECK(bench.editor.cancel());
    CHECK_FALSE(bench.document.modified());

    bench.document.edit(
        "Lock", [](Scene& scene) { restyleShapes(scene, {1}, [](auto& shape) { shape.locked = true; }); });
    const Camera before = bench.view.camera();
    bench.drag(bench.at(Vec(0)), {100, 100});
    CHECK(sameBits(bench.geometry(), unitGeometry(ShapeKind::Sphere)));
    CHECK(bench.view.camera().basis != before.basis);
}

TEST_CASE("a click picks the thinnest and nearest shape, and the next click the one behind") {
    const Vec back = defaultCamera().basis[2];
    Bench bench({Sphere<double>{-back * 2.0, 1}, Sphere<double>{back, 0.5}, Point<double>{-back * 4.0}});
    const Pixel middle = bench.at(Vec(0));
    for (const ShapeId expected : {3U, 2U, 1U, 3U}) {
        bench.click(middle);
        CHECK(bench.selection.ids() == std::vector{expected});
    }
    bench.click(middle + Pixel(-40, 0), {.shift = true});
    CHECK(bench.selection.ids() == std::vector<ShapeId>{3, 2});
    bench.click({5, 700});
    CHECK(bench.selection.empty());
    CHECK_FALSE(bench.document.modified());
}

TEST_CASE("a new shape lands on the grid, or on the shape under the pointer") {
    Bench bench({Aabb<double>{{-2, 0, -1}, {-1, 1, 0}}});
    bench.editor.startPlacing(ShapeKind::Sphere);
    bench.click(bench.at({1, 0, 0.5}));
    CHECK(anchorOf(bench.geometry(2)) == Vec(1, 0, 0.5));
    bench.editor.startPlacing(ShapeKind::Point);
    bench.click(bench.at({-1.5, 1, -0.5}));
    CHECK(glm::distance(anchorOf(bench.geometry(3)), Vec(-1.5, 1, -0.5)) < 1e-12);
    CHECK(bench.selection.primary() == 3);
}

TEST_CASE("zooming keeps the point under the pointer in place, from 1e-9 to 1e9") {
    const Vec point(1, 0.5, 0.25);
    Bench bench({Point<double>{point}});
    const Pixel pixel = bench.at(point);
    bench.editor.move(pixel, {});
    for (int i = 0; i < 160; ++i) {
        bench.editor.scroll(1);
    }
    CHECK(bench.view.camera().distance == Approx(1e-9).margin(1e-10));
    bench.editor.scroll(-260);
    CHECK(bench.view.camera().distance > 1e9);
    CHECK(glm::distance(bench.at(point), pixel) < 1);
}

TEST_CASE("the axis marker looks along an axis, and a saved camera comes back") {
    Bench bench({});
    const std::vector<AxisKnob> knobs = axisKnobs(bench.view.projection());
    bench.click(std::ranges::find(knobs, Vec(0, 1, 0), &AxisKnob::direction)->position);
    bench.view.advance(1);
    const Camera top = bench.view.camera();
    CHECK(top.basis[2] == Vec(0, 1, 0));
    for (const Camera& camera : {top, orbited(top, 0.3, -0.4), defaultCamera(2)}) {
        const Camera back = cameraFor({.camera = viewpointOf(camera)}, 1, 1);
        CHECK(glm::distance(back.basis[0], camera.basis[0]) + glm::distance(back.basis[1], camera.basis[1]) <
              1e-12);
    }
}
