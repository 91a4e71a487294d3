// Vectors and their numbers, as debuggers, logs and source code have them.
#include "importing.hpp"

#include <random>

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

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

TEST_CASE("text that cannot be read says why and where") {
    checkRefusals({
        {"1,,3", "a number is missing"},
        {"1 2- 3", "this - is"},
        {"hello", "text:1:1: there are no numbers"},
        {"vec3(1.0f / 3, 0, 0)", "text:1:11: this / is arithmetic"},
        {"dir = -vec3(1, 0, 0)", "this - is arithmetic"},
        {"vec3(1, height, 0)", "text:1:9: height is not a number"},
        {"{x = 1, y = <optimized out>, z = 3}", "-O0"},
        {"{x=1.0 r=1.0 s=1.0 ...}", "no y after it"},
        {std::string(100, '('), "limit of 64"},
    });
    CHECK(mentions(read("(1, 2").warnings, "never closed"));
    CHECK(mentions(read("origin=(0, 0, 0) dir=normalize(vec3(1, 1, 0))").warnings,
                   "normalize was not applied"));
}

TEST_CASE("printed text past a limit is refused with the limit") {
    checkRefusals({{"1 2 3" + std::string(std::size_t{16} << 20, ' '), "limit of 16 MiB"},
                   {"1 2 " + std::string(1101, '3'), "limit of 1100 characters"},
                   {"{0." + std::string(1000, '3') + " <repeats 400000 times>}", "limit of 16 MiB"},
                   {"{1 <repeats 500001 times>}", "limit of 500000"}});
    CHECK(shapesOf(read("1 2 0.5" + std::string(1097, '0'))) == "point  1 2 0.5");
    CHECK(shapesOf(read(repeated("ж", 5000) + ".center = (1, 2, 3) r = 4")) == "sphere  1 2 3  4");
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
            read(text, round % 2 == 0 ? std::vector<K>()
                                      : std::vector{allShapeKinds[random() % allShapeKinds.size()]});
        INFO(text);
        REQUIRE(imported.scene.shapes.empty() == imported.problem.starts_with("text:"));
    }
}
