#include "scene/import/import.hpp"
#include "scene/import/meshes.hpp"
#include "scene/measure.hpp"
#include "support/catch.hpp"

#include <bit>
#include <random>

using namespace graze;
using namespace graze::viewer;
using enum Convention;
using Outcome = Imported::Outcome;
using K = ShapeKind;

namespace {

Imported read(std::string_view text, std::vector<K> kinds = {}, Conventions::Answers answers = {},
              std::optional<Precision> precision = Precision::Float32) {
    return importText({"text", text},
                      {.kinds = std::move(kinds), .precision = precision, .answers = std::move(answers)});
}

/// Every field in its shortest text, which differs if any bit does. Or the problem.
std::string shapesOf(const Imported& imported) {
    std::string text = imported.problem;
    for (const ShapePtr& shape : imported.scene.shapes) {
        text += (text.empty() ? "" : "; ") + std::string(typeKey(kindOf(shape->geometry)));
        for (const Field& field : fieldsOf(shape->geometry)) {
            for (int i = 0; i < field.size(); ++i) {
                text += (i == 0 ? "  " : " ") +
                        shortestText(field.get(shape->geometry, i), imported.scene.precision);
            }
        }
    }
    return text;
}

bool mentions(const std::vector<std::string>& remarks, std::string_view piece) {
    return std::ranges::any_of(
        remarks, [&](const std::string& remark) { return remark.find(piece) != std::string::npos; });
}

struct Case {
    std::string_view text;
    std::string_view shapes;
    std::vector<K> kinds;
    Conventions::Answers answers;
};

void checkAll(const std::vector<Case>& cases) {
    for (const Case& example : cases) {
        INFO(example.text);
        CHECK(shapesOf(read(example.text, example.kinds, example.answers)) == example.shapes);
    }
}

constexpr std::string_view triangle = "triangle  0 0 0  1 0 0  0 1 0.5";

} // namespace

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long texts are wrapped
TEST_CASE("one vector reads the same from every tool") {
    for (const std::string_view text :
         {"$1 = {{x = 1, r = 1, s = 1}, {y = -2.5, g = -2.5, t = -2.5}, {z = 0.100000001, b = 0.100000001, p "
          "= 0.100000001}}",
          "$6 = (glm::vec3 &) @0x7fffffffe3c4: {{x = 1, r = 1, s = 1}, {y = -2.5, g = -2.5, t = -2.5}, {z = "
          "0.100000001, b = 0.100000001, p = 0.100000001}}",
          "$2 = {{{x = 1, y = -2.5, z = 0.100000001}, {r = 1, g = -2.5, b = 0.100000001}, {s = 1, t = -2.5, "
          "p = 0.100000001}, data = {data = {1, -2.5, 0.100000001}}}}",
          "$4 = {m_floats = {1, -2.5, 0.100000001, 0}}",
          "$3 = {<Eigen::PlainObjectBase<Eigen::Matrix<float, 3, 1, 0, 3, 1> >> = "
          "{<Eigen::MatrixBase<Eigen::Matrix<float, 3, 1> >> = {<No data fields>}, m_storage = {m_data = "
          "{array = {1, -2.5, 0.100000001}}}}, <No data fields>}",
          "$3 = Eigen::Matrix<float,3,1,ColMajor> (data ptr: 0x7ffc10) = {[0] = 1, [1] = -2.5, [2] = "
          "0.100000001}",
          "$5 = {X = 1, Y = -2.5, Z = 0.100000001, static ZeroVector = {X = 0, Y = 0, Z = 0}}",
          "$7 = std::vector of length 3, capacity 4 = {1, -2.5, 0.100000001}",
          "(gdb) p points[12]\n$12 = {_M_elems = {1, -2.5, 0.100000001}}\n(gdb) ",
          "(glm::vec3) g = {\n   = (x = 1, r = 1, s = 1)\n   = (y = -2.5, g = -2.5, t = -2.5)\n   = (z = "
          "0.100000001, b = 0.100000001, p = 0.100000001)\n}",
          "(Eigen::Vector3d) e = {\n  Eigen::PlainObjectBase<Eigen::Matrix<double, 3, 1, 0, 3, 1> > = {\n    "
          "m_storage = {\n      m_data = {\n        array = ([0] = 1, [1] = -2.5, [2] = "
          "0.10000000000000001)\n      }\n    }\n  }\n}",
          "(float[3]) $0 = ([0] = 1, [1] = -2.5, [2] = 0.100000001)",
          "{x=1.00000000 y=-2.50000000 z=0.100000001 }",
          "+\t\thit\t{x=1.00000000 y=-2.50000000 z=0.100000001 ...}\tglm::vec<3,float,0>",
          "\t\tx\t1.00000000\tfloat\r\n\t\ty\t-2.50000000\tfloat\r\n\t\tz\t0.100000001\tfloat\r\n",
          "\t\t[0]\t1.00000000\tfloat\n\t\t[1]\t-2.50000000\tfloat\n\t\t[2]\t0.100000001\tfloat\n",
          "0x000000d4e8f5 {1.00000000, -2.50000000, 0.100000001}",
          "vec3(1.000000, -2.500000, 0.100000)",
          "(1.00, -2.50, 0.10)",
          "X=1.000 Y=-2.500 Z=0.100",
          "[2024.01.02-12.04.55:123][  7]LogTemp: Warning: (X=1.000000,Y=-2.500000,Z=0.100000)",
          "2024-01-02 12:04:55,123 INFO solver.py:42 frame 17 hit at (1, -2.5, 0.1)",
          "\x1B[32m[ 1234.567]\x1B[0m pos: 1 -2.5 0.1",
          "array([ 1. , -2.5,  0.1], dtype=float32)",
          "[ 1.  -2.5  0.1]",
          "[[ 1. ]\n [-2.5]\n [ 0.1]]",
          "(np.float32(1.0), np.float32(-2.5), np.float32(0.1))",
          "tensor([ 1.0000, -2.5000,  0.1000])",
          "   1\n-2.5\n 0.1",
          "v =    1\n-2.5\n 0.1\n",
          "Vector3 { x: 1, y: -2.5, z: 0.1 }",
          R"({"z": 0.1, "y": "-2.5", "x": 1})",
          "Vec3(1.0, -2.5, 0.1)",
          "Vec3 {\n    x: 1.0,\n    y: -2.5,\n    z: 0.1,\n}",
          "let hit: Vec3 = Vec3::new(1_f32, -2.5f32, 0.1);",
          "<Vector (1.0000, -2.5000, 0.1000)>",
          "<1, -2.5, 0.1>",
          "0x1p+0 -0x1.4p+1 0x1.99999ap-4",
          "float v[3] = {1.f, -25e-1F, /* 7 */ .1f}; // 8",
          "v << 1, -2.5, 0.1;",
          "new THREE.Vector3( 1, -2.5, 0.1 )",
          "p.x = 1; p.y = -2.5; p.z = 0.1;",
          "v[0]=1 v[1]=-2.5 v[2]=0.1",
          "1,-2.5,0.1",
          "1;-2.5;0.1;",
          "1\t−2.5\u00A00.1",
          "id,z,y,x\n7,0.1,-2.5,1\n",
          "x: 1\ny: -2.5\nz: 0.1",
          "- 1\n- -2.5\n- 0.1",
          "точка = （1，-2.5，0.1）",
          "{x=1, y=-2.5, z=0.1, w=1}",
          "POINT Z (1 -2.5 0.1)",
          "SRID=4326;PointZM(1 -2.5 0.1 9)"}) {
        INFO(text);
        CHECK(shapesOf(read(text)) == "point  1 -2.5 0.1");
    }
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST_CASE("numbers keep their bits") {
    checkAll({{"(-0, -nan(0x400000), 1.#INF00)", "point  -0 nan inf"},
              {"vec3(FLT_MAX, -Infinity, 1.40129846e-45)", "point  3.4028235e38 -inf 1e-45"},
              {"glm::vec3(0.5f)", "point  0.5 0.5 0.5"},
              // Rounded to a double first, this would be a tie, and go to 1.
              {"1.00000005960464477539062500000001 0 0", "point  1.0000001 0 0"}});
    CHECK(shapesOf(read("0.1f 0.1 0x1.0000000000001p0", {}, {}, Precision::Float64)) ==
          "point  0.10000000149011612 0.1 1.0000000000000002");
}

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
         "obb  1 2 3  4 5 6  0.5 0.5 0.5 0.5",
         {},
         {{Topic::Matrix, Rows}}},
        {"2 0 0 1\n0 4 0 2\n0 0 6 3\n0 0 0 1", "obb  1 2 3  1 2 3  1 0 0 0", {}, {{Topic::Sizes, FullSizes}}},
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

TEST_CASE("poses read as engines keep them") {
    constexpr std::string_view box = "obb  1 2 3  4 5 6  0.5 0.5 0.5 0.5";
    checkAll({
        {"{center = {1, 2, 3}, halfExtents = {4, 5, 6}, q = {x = 0.5, y = 0.5, z = 0.5, w = 0.5}}", box},
        {"pos=(1, 2, 3) quat(0.5, {0.5, 0.5, 0.5}) size=(8, 10, 12)", box},
        {"0 0 1 1\n1 0 0 2\n0 1 0 3\n0 0 0 1\nhalf extents: 4 5 6", box},
        {"mat4x4((0, 1, 0, 0), (0, 0, 1, 0), (1, 0, 0, 0), (1, 2, 3, 1)) half=(4, 5, 6)", box},
        {"Matrix4 { elements: [\n0, 2, 0, 0, 0, 0,\n2, 0, 2, 0, 0, 0, 1, 2, 3, 1] }\nsize = (4, 5, 6)", box},
        {"[X: (0, 1, 0), Y: (0, 0, 1), Z: (1, 0, 0), O: (1, 2, 3)] half_extents: (4, 5, 6)", box},
        {"$1 = {m_basis = {m_el = {{m_floats = {0, 0, 1, 0}}, {m_floats = {1, 0, 0, 0}}, {m_floats = {0, 1, "
         "0, 0}}}}, m_origin = {m_floats = {1, 2, 3, 0}}}\nhalfExtents = {m_floats = {4, 5, 6, 0}}",
         box},
        {"min=(-4, -5, -6) max=(4, 5, 6) world=[[0, 0, 1, 1], [1, 0, 0, 2], [0, 1, 0, 3]]", box},
        {"a=(0, 0, 0) b=(1, 0, 0) radius=1 m=[[0, 0, 2, 1], [2, 0, 0, 2], [0, 2, 0, 3], [0, 0, 0, 1]]",
         "capsule  1 2 3  1 4 3  2"},
        {"pos=(1, 2, 3) rot=(x=0.5 y=0.5 z=0.5 w=0.5) height=4 radius=1",
         "capsule  1 2 2  1 2 4  1",
         {},
         {{Topic::Height, WholeHeight}}},
    });
    CHECK(mentions(read("half=(1, 1, 1) m=[[1, 0, 0, 5], [0, 1, 0, 0], [0, 0, 1, 0]]").notes,
                   "did not move it"));
    CHECK(
        mentions(read("half=(1, 1, 1) m=[[0.6, -0.8, 0, 5], [0.8, 0.6, 0, 0], [0, 0, 1, 0]]").notes, "e-8"));
    const Imported sheared = read("half=(1, 1, 1) m=[[1, 1, 0, 5], [0, 1, 0, 0], [0, 0, 1, 0]]");
    CHECK(mentions(sheared.warnings, "shear of 45°"));
    CHECK(mentions(sheared.warnings, "moved it by up to 0.79"));
    const Imported squashed = read("radius=2 m=[[1, 0, 0, 5], [0, 3, 0, 0], [0, 0, 1, 0]]");
    CHECK(shapesOf(squashed) == "sphere  5 0 0  6");
    CHECK(mentions(squashed.warnings, "uneven scale (1, 3, 1)"));
    CHECK(mentions(squashed.warnings, "moved it by up to 4"));
}

TEST_CASE("a box from any matrix without shear has that matrix's corners") {
    std::mt19937 random(6);
    std::normal_distribution<double> normal;
    for (int round = 0; round < 200; ++round) {
        glm::dmat3 axes = glm::mat3_cast(
            glm::normalize(glm::dquat(normal(random), normal(random), normal(random), normal(random))));
        std::string text = "half=(1, 1, 1) m=[";
        for (int column = 0; column < 3; ++column) {
            axes[column] *= round % 10 == column ? 0 : normal(random); // Mirrored and flat ones too.
            text += shortestText(axes[column]) + ", ";
        }
        const Imported imported = read(text + "(0, 0, 0)]", {}, {}, Precision::Float64);
        REQUIRE(imported.scene.shapes.size() == 1);
        const Vec corner = axes * Vec(1, -1, 1);
        CHECK(std::ranges::any_of(verticesOf(imported.scene.shapes[0]->geometry),
                                  [&](const Vec& vertex) { return lengthOf(vertex - corner) < 1e-12; }));
    }
}

TEST_CASE("text that cannot be read says why and where") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"x,y,z\n1,(2),3", "text:2:3: column y needs a plain number, but this row has (2)"},
        {"x;y;z\n;2;3", "column x needs a plain number, but this row has nothing"},
        {"x,y,z\n#DIV/0!,2,3", "this row has #DIV/0!"},
        {"1,,3", "a number is missing"},
        {"1 2- 3", "this - is"},
        {"hello", "text:1:1: there are no numbers"},
        {"vec3(1.0f / 3, 0, 0)", "text:1:11: this / is arithmetic"},
        {"dir = -vec3(1, 0, 0)", "this - is arithmetic"},
        {"vec3(1, height, 0)", "text:1:9: height is not a number"},
        {"{x = 1, y = <optimized out>, z = 3}", "-O0"},
        {"{x=1.0 r=1.0 s=1.0 ...}", "no y after it"},
        {"pos=(1, 2, 3) size=(1, 1, 1) rotation=(0, 90, 0)", "Euler"},
        {"half=(1, 1, 1) matrix=[1 2 3 4; 5 6 7 8; 9 1 2 3; 4 5 6 7]", "no pose"},
        {std::string(100, '('), "limit of 64"},
        {"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 4", "text:4:7: there is no vertex 4"},
        {"v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 1,5 0\nf 1 2 3", "not a comma"},
        {"POLYGON ((0 0, 9 0, 0 9, 0 0), (1 1, 2 1, 1 2, 1 1))", "hole"},
        {R"({"shapes": [{"type": "sphear"}]})", "did you mean"},
    };
    for (const auto& [text, cause] : cases) {
        const Imported imported = read(text);
        INFO(text << " gives " << shapesOf(imported));
        CHECK(imported.outcome == Outcome::Unreadable);
        CHECK(mentions({imported.problem}, cause));
    }
    CHECK(mentions(read("(1, 2").warnings, "never closed"));
    CHECK(mentions(read("origin=(0, 0, 0) dir=normalize(vec3(1, 1, 0))").warnings,
                   "normalize was not applied"));
}

TEST_CASE("too few digits get a warning, and all of them get none") {
    for (const char* text :
         {"(1.00, -2.50, 0.10)", "vec3(1234.567871, 0.100000, 0.000000)", "0.333333 1 2"}) {
        CHECK(mentions(read(text).warnings, "%.9g"));
    }
    CHECK(mentions(read("0.333333343 1 2", {}, {}, Precision::Float64).warnings, "%.17g"));
    for (const char* text :
         {"{x = 1, y = -2.5, z = 0.100000001}", "{x=1.00000000 y=0.00000000 z=0.100000001}", "1 2.5 3",
          "0x1p+0 0 0x1.99999ap-4", "vec3 p(0.1, 0.2, 0.3);", "0.10f 0.2f 1"}) {
        INFO(text);
        CHECK(read(text).warnings.empty());
    }
}

TEST_CASE("the text's types and digits give the precision") {
    const auto precisionOf = [](std::string_view text) {
        return read(text, {}, {}, std::nullopt).scene.precision;
    };
    CHECK(precisionOf("{x = 1, y = 2, z = 0.100000001}") == Precision::Float32);
    CHECK(precisionOf("array([1, 2, 0.1], dtype=float32)") == Precision::Float32);
    CHECK(precisionOf("array([1, 2, 0.1], dtype=float64)") == Precision::Float64);
    CHECK(precisionOf("Vec3(1, 2, 0.10000000000000001)") == Precision::Float64);
    CHECK(precisionOf("1 2 0.123456789") == Precision::Float64);
    CHECK(precisionOf("1 2 0.1") == Precision::Float64);
}

TEST_CASE("meshes come in as triangles") {
    checkAll({{"v 0 0 0\nv 1 0 0\nv 0 1 0.5\nf 1 2 3\n", triangle},
              {"# part\r\nmtllib a.mtl\r\nv 0 0 0 1\r\nv 1 0 0\r\nvn 0 0 1\r\nv 0 1 \\\r\n0.5\r\nf -3/1/1 "
               "-2//1 -1",
               triangle},
              {"POLYGON Z ((0 0 0, 1 0 0, 0 1 0.5, 0 0 0))", triangle},
              {"GEOMETRYCOLLECTION (POINT M (1 2 9), LINESTRING (0 0, 1 1, 2 0))",
               "point  1 2 0; segment  0 0 0  1 1 0; segment  1 1 0  2 0 0"}});
    const Scene dart = read("o big floor\nv 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4").scene;
    double area = 0;
    for (const ShapePtr& shape : dart.shapes) {
        CHECK((shape->locked && shape->backdrop && shape->group == "big floor"));
        const auto& [a, b, c] = std::get<Triangle<double>>(shape->geometry);
        area += lengthOf(glm::cross(b - a, c - a)) / 2;
    }
    CHECK(area == 6); // A fan would cover the notch.
}

TEST_CASE("copied shapes paste back bit for bit") {
    const Precision precision = GENERATE(Precision::Float32, Precision::Float64);
    std::mt19937_64 random(6);
    Scene scene{.precision = precision};
    std::vector<ShapeId> ids;
    for (int i = 0; i < 200; ++i) {
        Geometry geometry = unitGeometry(allShapeKinds[i % allShapeKinds.size()]);
        for (const Field& field : fieldsOf(geometry)) {
            for (int k = 0; k < field.size(); ++k) {
                const double value = precision == Precision::Float32
                                         ? std::bit_cast<float>(static_cast<std::uint32_t>(random()))
                                         : std::bit_cast<double>(random());
                field.component(geometry, k) = std::isnan(value) ? -0.0 : value;
            }
        }
        ids.push_back(scene.add({.name = "\"(1, 2)\" " + std::to_string(i), .geometry = geometry}));
    }
    scene.queryFor(ids[3], ids[4]).reported.t = 0.25;
    Scene target{.precision = Precision::Float32, .dimension = 2};
    target.add({.name = "first", .geometry = unitGeometry(K::Point)});
    const std::vector<ShapeId> pasted = pasteInto(target, read(copyText(scene, ids)).scene);
    REQUIRE(pasted.size() == ids.size());
    for (std::size_t i = 0; i < ids.size(); ++i) {
        CHECK(sameBits(target.find(pasted[i])->geometry, scene.shapes[i]->geometry));
    }
    CHECK(target.precision == precision);
    CHECK(target.findQuery(pasted[3], pasted[4])->reported.t == 0.25);
}

TEST_CASE("any jumble of printed pieces gives shapes or a reason") {
    const std::vector<std::string> pieces{"(",         ")",
                                          "{",         "}",
                                          "[",         "]",
                                          "<",         ">",
                                          ",",         ";",
                                          " ",         " ",
                                          "\n",        "=",
                                          ":",         "\"",
                                          "1",         "0",
                                          "-2.5",      "1,5",
                                          "(1, 2, 3)", "(0, 0, 0, 1)",
                                          "1e",        "0x1p",
                                          "nan",       "x",
                                          "y",         "z",
                                          "center",    "radius",
                                          "min",       "max",
                                          "rot",       "size",
                                          "height",    "m",
                                          "normal",    "a",
                                          "b",         "POLYGON",
                                          "v ",        "f ",
                                          "$",         "#",
                                          "/",         "-",
                                          "é",         "<repeats 12 times>",
                                          "(gdb) ",    "vec3",
                                          "sphere",    "[0]"};
    std::mt19937 random(6);
    for (int round = 0; round < 5000; ++round) {
        std::string text;
        for (auto count = random() % 30; count > 0; --count) {
            text += pieces[random() % pieces.size()];
        }
        const Imported imported =
            read(text, round % 2 == 0 ? std::vector<K>() : std::vector{allShapeKinds[random() % 10]});
        INFO(text);
        REQUIRE(imported.scene.shapes.empty() == imported.problem.starts_with("text:"));
    }
}
