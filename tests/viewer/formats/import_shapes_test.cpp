// Which shape the values make: by their names, or by what the user says.
#include "importing.hpp"

#include <algorithm>

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

TEST_CASE("field names choose the shape") {
    checkAll({
        {"$4 = {center = {x = 1, y = 2, z = 3}, radius = 0.5}", "sphere  1 2 3  0.5"},
        {"Sphere { isSphere: true, radius: 0.5, mass: 7, centre: Vec3(1, 2, 3) }", "sphere  1 2 3  0.5"},
        {"{m_position = {1, 2, 3}, m_velocity = {4, 5, 6}, spin = {7, 8, 9}, m_radius = 0.5}",
         "sphere  1 2 3  0.5"},
        {"Sphere((1, 2, 3), 0.5)", "sphere  1 2 3  0.5"},
        {"sphere 1 2 3 0.5", "sphere  1 2 3  0.5"},
        {"x,y,z,r\n1,2,3,0.5\n4,5,6,2", "sphere  1 2 3  0.5; sphere  4 5 6  2"},
        {"Origin: (0.00, 1.00, 2.00), Dir: (0.00, 0.00, 1.00)", "ray  0 1 2  0 0 1"},
        {"Line { direction: [0, 0, 1], origin: [0, 1, 2] }", "line  0 1 2  0 0 1"},
        {"[12:04:55] origin=(0, 0, 5) dir=(0, 0, -1) center=(0, 0.25, 0) r=1.5",
         "ray  0 0 5  0 0 -1; sphere  0 0.25 0  1.5"},
        {"rayOrigin: X=0 Y=0 Z=5 rayDir: X=0 Y=0 Z=-1", "ray  0 0 5  0 0 -1"},
        {"End=(X=4,Y=5,Z=6) Start=(X=1,Y=2,Z=3)", "segment  1 2 3  4 5 6"},
        {"{c = {0, 1, 0.5}, a = {0, 0, 0}, b = {1, 0, 0}}", triangle},
        {"{vertices = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0.5}}}", triangle},
        {"Triangle(Point(0, 0, 0), Point(1, 0, 0), Point(0, 1, 0.5))", triangle},
        {"IsValid=true, Min=(X=0 Y=1 Z=2), Max=(X=3 Y=4 Z=5)", "aabb  0 1 2  3 4 5"},
        {"{lowerBound = {x = 0, y = 1}, upperBound = {x = 3, y = 4}}", "aabb  0 1 0  3 4 0"},
        {"xmin=0 ymin=1 zmin=2 xmax=3 ymax=4 zmax=5", "aabb  0 1 2  3 4 5"},
        {"Center: (1.00, 1.00, 1.00), Extents: (0.50, 1.00, 2.00)", "aabb  0.5 0 -1  1.5 2 3"},
        {"[P: (1, 1, 1), S: (1, 2, 3)]", "aabb  1 1 1  2 3 4"},
        {"Plane { normal: Vector3 { x: 0, y: 1, z: 0 }, constant: -2 }", "plane  0 1 0  -2"},
        {"{normal = {0, 1, 0}, distance = 2}", "plane  0 1 0  -2"},
        {"{point = {5, 2, 5}, normal = {0, 1, 0}}", "plane  0 1 0  -2"},
        {"{mPoint1 = {0, 0, 0}, mPoint2 = {0, 2, 0}, mRadius = 0.5}", "capsule  0 0 0  0 2 0  0.5"},
        {"$1 = {position = {1, 2, 3}, id = 4}\n$2 = {radius = 2, center = {4, 5, 6}}",
         "point  1 2 3; sphere  4 5 6  2"},
        {R"({"name": "a", "type": "sphere", "center": [1, 2, 3], "radius": 2},)", "sphere  1 2 3  2"},
    });
    CHECK(read("(gdb) p player\n$1 = {center = {1, 2, 3}, radius = 1}").scene.findByName("player"));
    CHECK(read("probe.origin = (0, 0, 0); probe.dir = (0, 0, 1)").scene.findByName("probe"));
    CHECK(read("center=(1, 2) r=3").scene.dimension == 2);
    CHECK(mentions(read("center=(1, 2, 3) r=3 spin=(4, 5, 6)").warnings, "left out: spin (4, 5, 6)"));
}

TEST_CASE("the user picks the shape where names do not") {
    checkAll({
        {"$1 = {{x = 0, r = 0, s = 0}, {y = 0, g = 0, t = 0}, {z = 0, b = 0, p = 0}}\n$2 = {{x = 1, r = 1, s "
         "= 1}, {y = 0, g = 0, t = 0}, {z = 0, b = 0, p = 0}}\n$3 = {{x = 0, r = 0, s = 0}, {y = 1, g = 1, t "
         "= 1}, {z = 0.5, b = 0.5, p = 0.5}}",
         triangle,
         {K::Triangle}},
        {"glm::vec3 p0(0.f, 0.f, 0.f), p1{1.0f, 0, 0};\nauto p2 = glm::vec3(0.0f, 1e0f, .5f);",
         triangle,
         {K::Triangle}},
        {"0 0 0 1 0 0 0 1 0.5", triangle, {K::Triangle}},
        {"0\n0\n0\n\n1\n0\n0\n\n0\n1\n0.5", triangle, {K::Triangle}},
        {"array([[0. , 0. , 0. ],\n       [1. , 0. , 0. ],\n       [0. , 1. , 0.5]])",
         triangle,
         {K::Triangle}},
        {"Floor, 3 corners\nx\ty\tz\n0\t0\t0\n1\t0\t0\n0\t1\t0.5", triangle, {K::Triangle}},
        {"{0 <repeats 3 times>, 1, 0, 0, 0, 1, 0.5}", triangle, {K::Triangle}},
        {"[12:04:55] origin=(0, 0, 5) dir=(0, 0, -1) center=(0, 0.25, 0) r=1.5",
         "ray  0 0 5  0 0 -1; sphere  0 0.25 0  1.5",
         {K::Ray, K::Sphere}},
        {"(0, 0, 5) (0, 0, -1) (0, 0.25, 0) 1.5",
         "ray  0 0 5  0 0 -1; sphere  0 0.25 0  1.5",
         {K::Ray, K::Sphere}},
        {"dir=(0, 0, -1) eye=(0, 0, 5)", "ray  0 0 5  0 0 -1", {K::Ray}},
        {"from=(0, 0, 5) to=(0, 0, 3)", "ray  0 0 5  0 0 -2", {K::Ray}},
        {"1 2 3 0.5\n4 5 6 2", "sphere  1 2 3  0.5; sphere  4 5 6  2", {K::Sphere}},
        {"1 2 3 4", "segment  1 2 0  3 4 0", {K::Segment}},
        {"vec4(0, 1, 0, -2)", "plane  0 1 0  -2", {K::Plane}},
        {"0 0 0, 0 2 0, 0.5", "capsule  0 0 0  0 2 0  0.5", {K::Capsule}},
    });
    const Imported open = read("(0, 0, 5) (0, 0, -1)");
    CHECK(open.outcome == Outcome::NeedsKinds);
    CHECK(std::ranges::count(open.possibleKinds, std::vector{K::Ray}) == 1);
    CHECK(std::ranges::count(open.possibleKinds, std::vector{K::Triangle}) == 0);
    CHECK(read("(0, 0, 5) (0, 0, -1)", {K::Triangle}).outcome == Outcome::NeedsKinds);
    CHECK(shapesOf(importText({"text", "(0, 0, -1) (0, 0, 5)"}, {.kinds = {K::Ray}, .order = {1, 0}})) ==
          "ray  0 0 5  0 0 -1");
}

TEST_CASE("what is ambiguous is asked, and the answer is used") {
    const std::vector<Case> cases{
        {"(1,00, -2,50, 0,10)", "point  1 -2.5 0.1", {}, {{Topic::Commas, DecimalCommas}}},
        {"1; -2,5; 1.000,5", "point  1 -2.5 1000.5", {}, {{Topic::Commas, DecimalCommas}}},
        {"X=1,200.5 Y=2 Z=3", "point  1200.5 2 3", {}, {{Topic::Commas, ThousandsCommas}}},
        {"x (m),y (m),z (m)\n\"1,200.5\",2.5,3",
         "point  1200.5 2.5 3",
         {},
         {{Topic::Commas, ThousandsCommas}}},
        {"1,2 3,4", "segment  1 2 0  3 4 0", {K::Segment}, {{Topic::Commas, SeparatingCommas}}},
        {"[N: (0, 1, 0), D: 2]", "plane  0 1 0  -2", {}, {{Topic::PlaneOffset, Hesse}}},
        {"a=0 b=1 c=0 d=2", "plane  0 1 0  2", {}, {{Topic::PlaneOffset, Equation}}},
        {"position=(1, 1, 1) size=(2, 4, 6)", "aabb  0 -1 -2  2 3 4", {}, {{Topic::Anchor, AtCenter}}},
        {"pos=(1, 2, 3) rot=(0.1, 0.2, 0.3, 0.9) half_size=(4, 5, 6)",
         "obb  1 2 3  4 5 6  0.9 0.1 0.2 0.3",
         {},
         {{Topic::Quaternion, Xyzw}}},
        {"(1, 2, 3) (4, 5, 6) (0.9, 0.1, 0.2, 0.3)",
         "obb  1 2 3  4 5 6  0.9 0.1 0.2 0.3",
         {K::Obb},
         {{Topic::Quaternion, Wxyz}}},
        {"center=(0, 1, 0) axis=(2, 0, 0) height=3 radius=0.5",
         "capsule  -1 1 0  1 1 0  0.5",
         {},
         {{Topic::Height, WholeHeight}}},
        {"center=(0, 1, 0) halfHeight=3 radius=0.5",
         "capsule  0 -2 0  0 4 0  0.5",
         {},
         {{Topic::Height, AxisHeight}}},
        {"pos=(1, 2, 3) basis=[[0, 0, 1], [1, 0, 0], [0, 1, 0]] halfExtents=(4, 5, 6)",
         "obb  0 0 0  4 5 6  1 0 0 0  1 2 3  0 0 1  1 0 0  0 1 0",
         {},
         {{Topic::Matrix, Rows}}},
        {"2 0 0 1\n0 4 0 2\n0 0 6 3\n0 0 0 1",
         "obb  0 0 0  0.5 0.5 0.5  1 0 0 0  1 2 3  2 0 0  0 4 0  0 0 6",
         {},
         {{Topic::Sizes, FullSizes}}},
    };
    checkAll(cases);
    for (const Case& example : cases) {
        INFO(example.text);
        const Imported asked = read(example.text, example.kinds);
        CHECK(asked.outcome == Outcome::NeedsAnswer);
        CHECK(asked.conventions.contains(example.answers.begin()->first));
    }
    checkAll({{"(1,2)", "point  1 2 0"}, {"1,2,3", "point  1 2 3"}, {"1,100,200.5", "point  1 100 200.5"}});
}

TEST_CASE("a misspelt name gets a suggestion") {
    CHECK(mentions({read("center=(1, 2, 3) raduis=2").problem}, R"(did you mean "radius"?)"));
    CHECK(mentions({read("m_centr=(1, 2, 3) radius=2").problem}, R"(did you mean "center"?)"));
    CHECK_FALSE(mentions(read("center=(1, 2, 3) r=3 spin=(4, 5, 6)").warnings, "did you mean"));
}

TEST_CASE("a pasted name is the one that its saved scene opens with") {
    CHECK(read(R"({"name": "ball ", "center": [1, 2, 3], "radius": 2})").scene.shapes.at(0)->name == "ball");
}
