// What is drawn where. Set GRAZE_KEEP_PICTURES to a folder's whole path to look at every pair.
#include "support/catch.hpp"
#include "support/stride.hpp"
#include "support/ui_driver.hpp"

#include "scene/edits.hpp"
#include "scene/transform.hpp"

#include <fmt/format.h>

#include <cstdlib>

using namespace graze;
using namespace graze::viewer;

namespace {

const Theme& dark = themeFor(false);

/// Orange, however faint: no shape, axis or label has that hue.
bool isSharedColor(const Color& c) {
    return c.r > 0.45F && c.g > 1.1F * c.b && c.g < 0.62F * c.r && c.b < 0.5F * c.r;
}

int countNear(const Image& image, Pixel center, int reach, const std::function<bool(const Color&)>& matches) {
    int count = 0;
    for (int y = std::max(0, static_cast<int>(center.y) - reach);
         y <= std::min(image.height - 1, static_cast<int>(center.y) + reach); ++y) {
        for (int x = std::max(0, static_cast<int>(center.x) - reach);
             x <= std::min(image.width - 1, static_cast<int>(center.x) + reach); ++x) {
            count += matches(pixelOf(image, {x, y})) ? 1 : 0;
        }
    }
    return count;
}

bool hasNear(const Image& image, Pixel center, const Color& color, int reach = 2) {
    return countNear(image, center, reach, [&](const Color& c) { return looksLike(c, color); }) > 0;
}

Scene pairOf(ShapeKind first, ShapeKind second, bool meeting) {
    const Geometry a = rotated(scaled(unitGeometry(first), Vec(0), Vec(1.4)), Vec(0), {0, 0, 1},
                               first == ShapeKind::Aabb ? 0 : 0.25);
    Geometry b = rotated(scaled(unitGeometry(second), Vec(0), Vec(1.2)), Vec(0), unit({0.4, 1, 0.9}),
                         second == ShapeKind::Aabb ? 0 : 1.1);
    if (!meeting && second == ShapeKind::Plane && isUnbounded(first)) {
        const Vec along = spanOf(a).value_or(Span{}).direction;
        b = first == ShapeKind::Plane ? a : Plane<double>{{-along.y, along.x, 0}, 0};
    }
    if (!meeting && second == ShapeKind::Halfspace) {
        const Vec along = spanOf(a).value_or(Span{.direction = {1, 0, 0}}).direction;
        b = Halfspace<double>{-equationOf(a).value_or(Plane<double>{{-along.y, along.x, 0}, 0}).normal, 0};
    }
    const bool thin = first <= ShapeKind::Segment && second <= ShapeKind::Segment;
    const Vec nudge = thin || (first == ShapeKind::Point && !isSolid(second))
                          ? Vec(0)
                          : Vec(0.3, 0.3, 0.1) * (isSolid(first) ? 1.7 : 0.7);
    Scene scene;
    addShape(scene, first == ShapeKind::Ray ? translated(a, -spanOf(a)->direction) : a);
    addShape(scene, translated(b, meeting ? nudge : Vec(-0.6, 2.6, -0.9)));
    return scene;
}

} // namespace

/// Flat shapes meet a point or a segment only where they are put to.
Scene plainViewOf(ShapeKind first, ShapeKind second, bool meeting) {
    Scene scene = pairOf(first, second, meeting);
    if (meeting && first == ShapeKind::Point && second == ShapeKind::Triangle) {
        scene.setGeometry(2, Triangle<double>{{-1, -1, 0}, {1, -0.5, 0}, {0, 1, 0}});
    } else if (meeting && first == ShapeKind::Point && second == ShapeKind::Mesh) {
        scene.setGeometry(2, Mesh<double>({{-1, -1, 0}, {1, -0.5, 0}, {0, 1, 0}}, {{0, 1, 2}}));
    } else if (meeting && second == ShapeKind::Segment) {
        scene.setGeometry(2, Segment<double>{{-0.5, -1, 0.5}, {0.5, 1, -0.5}});
    }
    return scene;
}

TEST_CASE("every pair shows its closest points when apart, and the shared colour where it meets") {
    graze::testing::Stride stride;
    constexpr glm::ivec2 size(480, 400);
    UiDriver ui(R"({"shapes": []})", {.settings = {.leftOpen = false, .rightOpen = false}},
                {size.x, size.y + 94});
    for (const ShapeKind first : allShapeKinds) {
        for (const ShapeKind second : std::span(allShapeKinds).subspan(static_cast<std::size_t>(first))) {
            for (const bool meeting : {false, true}) {
                if (stride.skips()) {
                    continue;
                }
                const std::string name =
                    fmt::format("{}-{}{}-{}-{}", meeting ? "meeting" : "apart", static_cast<int>(first),
                                static_cast<int>(second), typeKey(first), typeKey(second));
                INFO(name);
                ui.workbench().files().show({{plainViewOf(first, second, meeting)}});
                ui.frame();
                const Image image = ui.screenshot();
                if (const char* folder = std::getenv("GRAZE_KEEP_PICTURES")) {
                    writeFile(Path(folder) / (name + ".png"), encodePng(image));
                }
                const Evaluation<double>& exact = ui.workspace().results.current()->exact;
                CHECK(exact.intersects == meeting);
                if (meeting) {
                    CHECK(countNear(image, ui.at(exact.closest.pointA), 12, isSharedColor) > 20);
                } else {
                    CHECK(hasNear(image, ui.at(exact.closest.pointA), dark.text));
                    CHECK(hasNear(image, ui.at(exact.closest.pointB), dark.text));
                    CHECK(countNear(image, ui.at(exact.closest.pointA), 30,
                                    [](const Color& c) { return looksLike(c, dark.shared, 0.1F); }) == 0);
                }
            }
        }
    }
    CHECK(finishDrawing());
}

TEST_CASE("only the part of two solids that they share is lit") {
    UiDriver ui(R"({"camera": {"eye": [0, 0, 9], "orthographic": true}, "shapes": [
        {"type": "sphere", "center": [-0.6, 0, 0], "radius": 1}, {"type": "aabb", "min": [0, -1.5, -1.5], "max": [2, 1.5, 1.5]}]})");
    const Image image = ui.screenshot();
    CHECK(isSharedColor(pixelOf(image, ui.at({0.12, -0.4, 0}))));
    CHECK_FALSE(isSharedColor(pixelOf(image, ui.at({-0.2, -0.6, 0}))));
    CHECK_FALSE(isSharedColor(pixelOf(image, ui.at({0.35, -0.7, 0}))));
}

TEST_CASE("an edge behind a surface is fainter, but not gone") {
    UiDriver ui(R"({"camera": {"eye": [0, 0, 9]}, "queries": [], "shapes": [
        {"type": "segment", "a": [-2, 0.3, -2], "b": [2, 0.3, -2], "color": "yellow"}, {"type": "sphere", "center": [0, 0, 0], "radius": 1}]})");
    const Image image = ui.screenshot();
    const float open = pixelOf(image, ui.at({-1.7, 0.3, -2})).r;
    const float hidden = pixelOf(image, ui.at({0.5, 0.3, -2})).r;
    CHECK(hidden < open - 0.2F);
    CHECK(hidden > pixelOf(image, ui.at({0.5, 0.1, -2})).r + 0.15F);
}

TEST_CASE("a scene looks the same at any size and any distance from the origin") {
    const auto [scale, offset] = GENERATE(std::pair(1.0, 0.0), std::pair(1.0, 1e9), std::pair(1e-9, 0.0),
                                          std::pair(1e9, 0.0), std::pair(1e-3, -1e9));
    INFO(scale << " at " << offset);
    Scene scene;
    for (const Geometry& geometry :
         {Geometry(Sphere<double>{{-1, 0, 0}, 0.75}), Geometry(Aabb<double>{{1, -1, -1}, {2, 1, 0}})}) {
        addShape(scene, translated(scaled(geometry, Vec(0), Vec(scale)), Vec(offset)));
    }
    scene.camera = Viewpoint{Vec(0, 0, 8) * scale + offset, Vec(offset), {0, 1, 0}, true};
    UiDriver ui(R"({"shapes": []})");
    ui.workbench().files().show({{scene}});
    ui.settle();
    const Image image = ui.screenshot();
    const Pixel middle = ui.workbench().layout().viewport.center();
    const double unit = 313 / 0.3 / 8;
    CHECK(hasNear(image, middle + Pixel(-1.75, 0) * unit, dark.palette[0], 1));
    CHECK(hasNear(image, middle + Pixel(-1, 0.75) * unit, dark.palette[0], 1));
    CHECK(hasNear(image, middle + Pixel(2, 0.5) * unit, dark.palette[1], 1));
    CHECK_FALSE(hasNear(image, middle + Pixel(-1.8, 0) * unit, dark.palette[0], 1));
}

TEST_CASE("zoomed in to 1e-9, a unit sphere's outline is where the numbers say") {
    UiDriver ui(R"({"camera": {"eye": [1, 0, 8e-9], "target": [1, 0, 0], "orthographic": true}, "shapes": [
        {"type": "sphere", "center": [0, 0, 0], "radius": 1.000000001}]})");
    const Image image = ui.screenshot();
    CHECK(hasNear(image, ui.at({1.000000001, 1e-9, 0}), dark.palette[0], 1));
    CHECK_FALSE(hasNear(image, ui.at({1.0000000011, 1e-9, 0}), dark.palette[0]));
}

TEST_CASE("in 2D two circles light their lens, and the axes are numbered") {
    UiDriver ui(
        R"({"dimension": 2, "shapes": [{"type": "sphere", "center": [1, 1], "radius": 1}, {"type": "sphere", "center": [2.2, 1], "radius": 1}]})");
    const Image image = ui.screenshot();
    CHECK(isSharedColor(pixelOf(image, ui.at({1.6, 0.4, 0}))));
    CHECK_FALSE(isSharedColor(pixelOf(image, ui.at({1.2, 0.4, 0}))));
    CHECK(ui.shows("circle"));
    CHECK(std::abs(ui.locate("3").center().x - ui.at({3, 0, 0}).x) < 2);
}

TEST_CASE("a picture of any size shows the view, in either theme") {
    const bool light = GENERATE(false, true);
    UiDriver ui("welcome", {.settings = {.lightTheme = light}});
    const Image image = ui.workbench().picture({1500, 1252}, 2);
    REQUIRE(image.width == 1500);
    CHECK(looksLike(pixelOf(image, {2, 2}), themeFor(light).background, 0.01F));
    const Pixel vertex = Projection(ui.workspace().view.camera(), {750, 626})
                             .toPixel(ui.shape<Triangle<double>>("ramp").a)
                             .value();
    CHECK(hasNear(image, vertex * 2.0, themeFor(light).palette[1]));
}

TEST_CASE("the panels come back whole after presenting") {
    UiDriver ui;
    const Image before = ui.screenshot();
    ui.press('P');
    CHECK_FALSE(ui.shows("SHAPES"));
    ui.press('P');
    CHECK(finishDrawing());
    CHECK(std::ranges::equal(ui.screenshot().rgba, before.rgba));
}
