// Matrices and quaternions.
#include "importing.hpp"
#include "scene/measure.hpp"

#include <algorithm>
#include <random>

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

TEST_CASE("poses read as engines keep them") {
    constexpr std::string_view box = "obb  1 2 3  4 5 6  0.5 0.5 0.5 0.5";
    constexpr std::string_view byMatrix = "obb  0 0 0  4 5 6  1 0 0 0  1 2 3  0 0 1  1 0 0  0 1 0";
    checkAll({
        {"{center = {1, 2, 3}, halfExtents = {4, 5, 6}, q = {x = 0.5, y = 0.5, z = 0.5, w = 0.5}}", box},
        {"pos=(1, 2, 3) quat(0.5, {0.5, 0.5, 0.5}) size=(8, 10, 12)", box},
        {"0 0 1 1\n1 0 0 2\n0 1 0 3\n0 0 0 1\nhalf extents: 4 5 6", byMatrix},
        {"mat4x4((0, 1, 0, 0), (0, 0, 1, 0), (1, 0, 0, 0), (1, 2, 3, 1)) half=(4, 5, 6)", byMatrix},
        {"Matrix4 { elements: [\n0, 2, 0, 0, 0, 0,\n2, 0, 2, 0, 0, 0, 1, 2, 3, 1] }\nsize = (4, 5, 6)",
         "obb  0 0 0  2 2.5 3  1 0 0 0  1 2 3  0 0 2  2 0 0  0 2 0"},
        {"[X: (0, 1, 0), Y: (0, 0, 1), Z: (1, 0, 0), O: (1, 2, 3)] half_extents: (4, 5, 6)", byMatrix},
        {"$1 = {m_basis = {m_el = {{m_floats = {0, 0, 1, 0}}, {m_floats = {1, 0, 0, 0}}, {m_floats = {0, 1, "
         "0, 0}}}}, m_origin = {m_floats = {1, 2, 3, 0}}}\nhalfExtents = {m_floats = {4, 5, 6, 0}}",
         byMatrix},
        {"min=(-4, -5, -6) max=(4, 5, 6) world=[[0, 0, 1, 1], [1, 0, 0, 2], [0, 1, 0, 3]]",
         "aabb  -4 -5 -6  4 5 6  1 2 3  0 0 1  1 0 0  0 1 0"},
        {"min=(0, 0, 0) max=(1, 1, 1) m=[[0.6, 1, 0, 5], [0.8, 0.1, 0, 0], [0, 0, 1, 0]]",
         "aabb  0 0 0  1 1 1  5 0 0  0.6 1 0  0.8 0.1 0  0 0 1"},
        // No matrix may scale a radius, so this one is worked into the numbers.
        {"a=(0, 0, 0) b=(1, 0, 0) radius=1 m=[[0, 0, 2, 1], [2, 0, 0, 2], [0, 2, 0, 3], [0, 0, 0, 1]]",
         "capsule  1 2 3  1 4 3  2"},
        {"pos=(1, 2, 3) rot=(x=0.5 y=0.5 z=0.5 w=0.5) height=4 radius=1",
         "capsule  0 -1 0  0 1 0  1  1 2 3  0.5 0.5 0.5 0.5  1 1 1",
         {},
         {{Topic::Height, WholeHeight}}},
    });
    const Imported squashed = read("radius=2 m=[[1, 0, 0, 5], [0, 3, 0, 0], [0, 0, 1, 0]]");
    CHECK(shapesOf(squashed) == "sphere  5 0 0  6");
    CHECK(mentions(squashed.warnings, "uneven scale (1, 3, 1)"));
    CHECK(mentions(squashed.warnings, "moved it by up to 4"));
}

TEST_CASE("a text that names a hull, half-space, cylinder or cone gives just that") {
    checkAll({
        {"cylinder a=(0, -1, 0) b=(0, 1, 0) radius=0.25", "cylinder  0 -1 0  0 1 0  0.25"},
        {"Cylinder { half_height: 2, radius: 0.5 }", "cylinder  0 -2 0  0 2 0  0.5"},
        {"cylinder pos=(1, 2, 3) rot=(x=0 y=0 z=1 w=1) scale=(1, 2, 3) height=4 radius=1",
         "cylinder  0 -2 0  0 2 0  1  1 2 3  1 0 0 1  1 2 3"},
        {"(Cylinder) c = {a = {x = 0, y = 0, z = 0}, b = {x = 0, y = 1, z = 0}, radius = 2}",
         "cylinder  0 0 0  0 1 0  2"},
        {"cone base=(0, 0, 0) apex=(0, 2, 0) radius=1", "cone  0 2 0  0 0 0  1"},
        {"cone (0, 2, 0) (0, 0, 0) 1", "cone  0 2 0  0 0 0  1"},
        {"cone center=(0, 1, 0) height=2 radius=1", "cone  0 2 0  0 0 0  1"},
        {"HalfSpace normal=(0, 1, 0) w=2", "halfspace  0 1 0  2"},
        {"half-space normal=(0, 1, 0) point=(0, 3, 0)", "halfspace  0 1 0  -3"},
        {"hull vertices = [(0,0,0), (1,0,0), (0,1,0), (0,0,1), (1,1,0), (1,0,1)]",
         "hull  0 0 0  1 0 0  0 1 0  0 0 1  1 1 0  1 0 1  0"},
        {"hull points=[(0,0,0), (1,0,0)] radius=2\nhull points=[(0,0,3), (1,0,3), (4,4,4)]",
         "hull  0 0 0  1 0 0  2; hull  0 0 3  1 0 3  4 4 4  0"},
        {"hull points=[(0,0,0), (1,0,0)]\nhull points=[(0,0,3)]", "hull  0 0 0  1 0 0  0; hull  0 0 3  0"},
        {"(Hull) h = {points = std::vector of length 2, capacity 2 = {{x = 0, y = 0, z = 0}, {x = 1, y = 2, "
         "z = 3}}, radius = 0}",
         "hull  0 0 0  1 2 3  0"},
        {"convex points=[(0,0,0), (1,0,0)] position=(1, 2, 3) rotation=(x=0 y=0 z=0 w=1)",
         "hull  0 0 0  1 0 0  0  1 2 3  1 0 0 0  1 1 1"},
        {"hull points=[(0,0,0), (1,0,0)] position=(1, 2, 3)", "hull  0 0 0  1 0 0  0  1 2 3  1 0 0 0  1 1 1"},
        {"0 0 0\n1 0 0\n0 1 0\n0 0 1", "hull  0 0 0  1 0 0  0 1 0  0 0 1  0", {K::Hull}},
        {"cylinder a=(0, -1, 0) b=(0, 1, 0) radius=0.25\ncapsule a=(0, 0, 0) b=(1, 0, 0) radius=1",
         "cylinder  0 -1 0  0 1 0  0.25; capsule  0 0 0  1 0 0  1"},
    });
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

TEST_CASE("what is no pose is refused") {
    checkRefusals({
        {"pos=(1, 2, 3) size=(1, 1, 1) rotation=(0, 90, 0)", "Euler"},
        {"half=(1, 1, 1) matrix=[1 2 3 4; 5 6 7 8; 9 1 2 3; 4 5 6 7]", "no pose"},
    });
}
