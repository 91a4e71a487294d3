#include "support/catch.hpp"
#include "support/ui_driver.hpp"

#include "scene/scene_write.hpp"

using namespace graze;
using namespace graze::viewer;

TEST_CASE("the first scene invites a drag that brings the distance to 0 and shows a disc") {
    UiDriver ui;
    CHECK(ui.shows("Drag the ball"));
    CHECK(ui.shows("share a segment"));
    CHECK(ui.shows("Apart"));
    const auto ramp = ui.shape<Triangle<double>>("ramp");
    ui.drag(ui.at(ui.shape<Sphere<double>>("ball").center), ui.at((ramp.a + ramp.b + ramp.c) / 3.0));
    CHECK(ui.shows("d 0  d² 0"));
    CHECK(ui.shows("They share a disc"));
    CHECK(ui.shows("Penetrating"));
    CHECK(finishDrawing());
}

TEST_CASE("fields take expressions, slide, and step by one ulp, and each edit can be undone") {
    UiDriver ui;
    const std::string before = writeScene(ui.scene());
    ui.click("ball – ramp");
    ui.click(Pixel(120, 112));
    ui.fill("center.x", "1+2^-23");
    CHECK(ui.shape<Sphere<double>>("ball").center.x == 1 + 0x1p-23);
    ui.press(Key::Up);
    CHECK(ui.shape<Sphere<double>>("ball").center.x == 1 + 0x1p-23 + 0x1p-52);

    const Pixel radius = ui.locate("radius").center();
    ui.drag(radius, radius + Pixel(30, 0));
    CHECK(ui.shape<Sphere<double>>("ball").radius == 0.85);

    ui.fill("radius", "2 +");
    CHECK(ui.shows("Cannot read 2 +"));
    CHECK(ui.shape<Sphere<double>>("ball").radius == 0.85);

    ui.fill("Name", "100%s ##x");
    CHECK(ui.shows("surface of 100%s ##x"));
    for (int i = 0; i < 4; ++i) {
        ui.press('Z', withCtrl);
    }
    CHECK(writeScene(ui.scene()) == before);
}
