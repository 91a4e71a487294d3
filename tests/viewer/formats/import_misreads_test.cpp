// Texts that are easily taken for another shape than they mean.
#include "importing.hpp"

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

TEST_CASE("a plane has the sign of the engine that printed it, unless the user says otherwise") {
    for (const char* text :
         {"(normal:(0.00, 1.00, 0.00), distance:-2.50)", "m_Normal = (0, 1, 0) m_Distance = -2.5",
          "m_planeNormal = {m_floats = {0, 1, 0, 0}}, m_planeConstant = 2.5",
          "FPlane X=0.000 Y=1.000 Z=0.000 W=2.500", "Normal=(X=0,Y=1,Z=0) W=2.5",
          "normal=(0, 1, 0) constant=-2.5", "normal=(0, 1, 0) w=-2.5"}) {
        INFO(text);
        const Imported imported = read(text);
        CHECK(shapesOf(imported) == "plane  0 1 0  -2.5");
        const Convention other =
            imported.conventions.at(Topic::PlaneOffset).taken == Hesse ? Equation : Hesse;
        CHECK(shapesOf(read(text, {}, {{Topic::PlaneOffset, other}})) == "plane  0 1 0  2.5");
    }
    checkAll({{"X=0 Y=1 Z=0 W=1", "plane  0 1 0  -1", {K::Plane}}});
    CHECK(read("normal (0.00, 1.00, 0.00) distance -2.5").outcome == Outcome::NeedsAnswer);
}

TEST_CASE("the name of a field's type is not the field's") {
    constexpr std::string_view box = "aabb  -1 2 3  4 5 6.5";
    checkAll({{"Aabb3d { min: Vec3A(-1.0, 2.0, 3.0), max: Vec3A(4.0, 5.0, 6.5) }", box},
              {"Aabb { mins: Point3 { x: -1, y: 2, z: 3 }, maxs: Point3 { x: 4, y: 5, z: 6.5 } }", box},
              {"Bounds(max=Position(4, 5, 6.5), min=Position(-1, 2, 3))", box},
              {"Ray3d { origin: Vec3A(0.0, 1.0, 2.0), direction: Dir3(Vec3(0.0, 0.0, 1.0)) }",
               "ray  0 1 2  0 0 1"},
              {"BoundingSphere { center: Vec3A(1.0, 2.0, 3.0), sphere: Sphere { radius: 2.0 } }",
               "sphere  1 2 3  2"},
              {"A: Center(1, 2, 3) radius 2", "sphere  1 2 3  2"},
              {"{x = 1, y = 2, z = 3, static _vtable$ = <optimized out>}", "point  1 2 3"},
              {"Vec3A(1.0, 2.0, 3.0)", "point  1 2 3"}});
}

TEST_CASE("numbers in unusual spellings are kept") {
    constexpr std::string_view box = "obb  1 2 3  4 5 6  0.8 -0.6 0 1e-5";
    checkAll({{"(center = Float32[0.25, 1.5, -2.0], radius = 0.75f0)", "sphere  0.25 1.5 -2  0.75"},
              {"(1.0f-2, 2.5D+01, 3.0f32)", "point  0.01 25 3"},
              {"center: 1 2 3\nhalfExtents: 4 5 6\nrotation: -0.6i + 0j + 1e-05k + 0.8\n", box},
              {"center: 1 2 3\nhalfExtents: 4 5 6\nturn: 0.8 - 0.6i + 0j + 1e-05k\n", box},
              {"center=(1, 2, 3) half=(4, 5, 6) btQuaternion(-0.6, 0, 1e-05, 0.8)", box},
              {"hull points = {{1, 2, 3} <repeats 2 times>, {4, 5, 6}}", "hull  1 2 3  1 2 3  4 5 6  0"},
              {"Loading... v1.2 took 16.6ms: center=(1, 2, 3) r=4", "sphere  1 2 3  4"},
              {"center=(1, 2, 3) half=(1, 1, 1) Rotation: P=0 Y=0 R=0", "obb  1 2 3  1 1 1  1 0 0 0"}});
    CHECK(read("(0.5f0, 1, 2)", {}, {}, std::nullopt).scene.precision == Precision::Float32);
}

TEST_CASE("a number that is hidden or garbled is refused") {
    checkRefusals({
        {"Box0.25 0.25 0.25", "text:1:1: in Box0.25 a name runs into a number"},
        {"center-1 2 3 radius 4", "runs into"},
        {"array([[0., 0., 0.],\n       ...,\n       [1., 1., 1.]])", "text:2:8: these dots"},
        {"[1., 2., ..., 9.]", "these dots"},
        {"$1 = {{1, 2, 3}, {4, 5, 6}...}", "these dots"},
        {"$1 = {1, 2, 3...}", "these dots"},
        {"x y z\n1 2 3\n... ... ...\n7 8 9", "these dots"},
        {"{center={x=1 y=2 z=3 } half={x=1 y=1 z=1 } rotation={...} }", "these dots"},
        {"center=(1, 2, 3) radius=0.75px", "0.75px is not a number"},
        {"center=(1, 2, 3) radius=kRadius", "kRadius is not a number"},
        {"(1, 2, 3.5x)", "3.5x is not a number"},
        {"(1, 2, z)", "z is not a number"},
        {"center=(1m, 2m, 3m) radius=5cm", "another unit"},
        {"Translation: X=100.000 Y=200.000 Z=300.000 Rotation: P=10.000000 Y=20.000000 R=30.000000 Scale: "
         "X=1.000 Y=1.000 Z=1.000",
         "Euler"},
        {"center=(1, 2, 3) half=(1, 1, 1) roll=10 pitch=0 yaw=0", "Euler"},
        {"center=(1, 2, 3) half=(1, 1, 1) btQuaternion(btVector3(0, 1, 0), 0.5)", "an axis and an angle"},
        {"box = <incomplete type>", "-femit-class-debug-always"},
        {"m_implicitShapeDimensions = {m_floats = {0.46, 0.46, 0.46, 0}}, m_origin = {1, 2, 3}",
         "lacks the numbers"},
    });
}

TEST_CASE("a value that may be a part of the shape is never just left out") {
    for (const char* text : {"position=(1, 2, 3) rotation=(x=0.6 y=0 z=0 w=0.8)",
                             "Location: X=1 Y=2 Z=3 Rotation: P=10 Y=20 R=30", "center=(1, 2, 3) 0.5",
                             "position=(1, 2, 3) size=2", "sphere position=(1, 2, 3) rr=2"}) {
        INFO(text);
        CHECK(mentions({read(text).problem}, "may be a part of a shape"));
        CHECK(shapesOf(read(text, {K::Point})) == "point  1 2 3");
    }
    constexpr std::string_view turned = "center=(1, 2) half=(3, 4) angle=0.5";
    CHECK(read(turned).outcome == Outcome::NeedsKinds);
    CHECK(read(turned, {K::Aabb}).outcome == Outcome::Unreadable);
    checkAll({{"center=(1, 2) half=(3, 4) angle=0", "aabb  -2 -2 0  4 6 0"},
              {"center=(1, 2) radius=3 angle=0.5 weight=2", "sphere  1 2 0  3"},
              {"origin=(0, 0, 0) dir=(0, 0, 1) distance=7", "ray  0 0 0  0 0 1"}});
}

TEST_CASE("a shape that the text names may lack a place") {
    checkAll({{"Sphere { radius: 2 }", "sphere  0 0 0  2"},
              {"box halfExtents=(1, 2, 3)", "aabb  -1 -2 -3  1 2 3"},
              {"m=[[0, 0, 1, 1], [1, 0, 0, 2], [0, 1, 0, 3]]\ncylinder a=(0, 0, 0) b=(0, 1, 0) radius=2",
               "cylinder  0 0 0  0 1 0  2  1 2 3  0 0 1  1 0 0  0 1 0"}});
    CHECK(read("sphereRadius=2").outcome == Outcome::NeedsKinds);
}

TEST_CASE("a matrix reads the same however Node wraps it") {
    const std::vector<std::string> numbers{"0", "1", "0", "0", "0",   "0",  "1", "0",
                                           "1", "0", "0", "0", "1.5", "-2", "3", "1"};
    for (std::size_t width = 1; width <= numbers.size(); ++width) {
        std::string text = "Matrix4 {\n  elements: [";
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            text += (i == 0 ? "" : ",") + std::string(i % width == 0 ? "\n    " : " ") + numbers[i];
        }
        INFO(text);
        CHECK(shapesOf(read(text + "\n  ]\n}", {}, {{Topic::Sizes, HalfSizes}})) ==
              "obb  0 0 0  1 1 1  1 0 0 0  1.5 -2 3  0 0 1  1 0 0  0 1 0");
    }
}

TEST_CASE("an engine's struct gives the shape that the engine uses") {
    checkAll({
        {"(btBoxShape) box = {\n btConvexInternalShape = {\n  btCollisionShape = (m_shapeType = 0, "
         "m_userPointer = 0x0000)\n"
         "  m_implicitShapeDimensions = {\n   m_floats = ([0] = 0.460000008, [1] = 1.46000004, [2] = "
         "2.46000004, [3] = 0)\n  }\n"
         "  m_collisionMargin = 0.0399999991\n }\n}",
         "aabb  -0.5 -1.5 -2.5  0.5 1.5 2.5"},
        {"$1 = {<b2Shape> = {m_type = b2Shape::e_polygon, m_radius = 0.5}, m_centroid = {x = 9, y = 9}, "
         "m_vertices = {{x = 1, y = 2}, "
         "{x = 3, y = 4}, {x = -nan(0x7fdcb0), y = 4.59163468e-41}}, m_count = 2}",
         "hull  1 2 0  3 4 0  0.5"},
        {"{center = {1, 2, 3}, half = {4, 5, 6}, q = {<Eigen::QuaternionBase<Eigen::Quaternion<float, 0> >> "
         "= {<No data fields>}, "
         "m_coeffs = {m_storage = {m_data = {array = {0.600000024, 0, 0, 0.800000012}}}}}}",
         "obb  1 2 3  4 5 6  0.8 0.6 0 0"},
        {"{shape = {a = {0, 0, 0}, b = {0, 1, 0}, radius = 2}, pose = {m_basis = {m_el = {{m_floats = {0, 0, "
         "1, 0}}, {m_floats = {1, 0, 0, 0}}, "
         "{m_floats = {0, 1, 0, 0}}}}, m_origin = {m_floats = {1, 2, 3, 0}}}}",
         "capsule  0 0 0  0 1 0  2  1 2 3  0 0 1  1 0 0  0 1 0"},
    });
    checkRefusals(
        {{"{m_type = b2Shape::e_polygon, m_radius = 0.01, m_vertices = {{x = 1, y = 2}}, m_count = 21845}",
          "has not been set up"}});
}
