// Shapes that move. After a shape's own fields come its translation, and then any turn.
#include "importing.hpp"

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

TEST_CASE("a velocity and a time step give a motion") {
    constexpr std::string_view ball = "sphere  1 2 3  0.5  2 0 -1";
    checkAll({
        {"center=(1, 2, 3) radius=0.5 velocity=(8, 0, -4) dt=0.25", ball},
        {"deltaTime: 0.25\nvelocity: 8 0 -4\nposition: 1 2 3\nradius: 0.5", ball},
        {"$1 = {m_position = {1, 2, 3}, m_linearVelocity = {m_floats = {8, 0, -4, 0}}, m_radius = "
         "0.5}\ntimeStep = 0.25",
         ball},
        {"dt,vz,vy,vx,r,z,y,x\n0.25,-4,0,8,0.5,3,2,1", ball},
        {"pos=(1, 2, 3) r=0.5 v=(8, 0, -4) dt=1/4", ball},
        {"pos=(1, 2, 3) r=0.5 vel=(8, 0, -4) dt=250ms", ball},
        {"pos=(1, 2, 3) r=0.5 vel=(8, 0, -4) time step: 250 ms", ball},
        {"x,y,z,r,vx,vy,vz,dt\n1,2,3,0.5,8,0,-4,0.25\n4,5,6,1,1,0,0,2",
         "sphere  1 2 3  0.5  2 0 -1; sphere  4 5 6  1  2 0 0"},
        {"min=(0, 0, 0) max=(1, 1, 1) velocity={linear=(4, 0, 0), angular=(0, 2, 0)} dt=0.5",
         "aabb  0 0 0  1 1 1  2 0 0  0 1 0"},
        {"a=(0, 0) b=(1, 0) radius=1 angularVelocity=3 dt=0.5", "capsule  0 0 0  1 0 0  1  0 0 0  0 0 1.5"},
        {"center=(1, 2, 3) radius=0.5 velocity=(0, 0, 0) dt=0.25", "sphere  1 2 3  0.5"},
    });
    const Imported moving = read("center=(1, 2, 3) radius=0.5 velocity=(8, 0, -4) dt=0.25");
    CHECK(mentions(moving.notes, "moves by velocity (8, 0, -4) times the time step 0.25"));
    CHECK(moving.warnings.empty());
    const Imported still = read("center=(1, 2, 3) radius=0.5 velocity=(8, 0, -4)");
    CHECK(shapesOf(still) == "sphere  1 2 3  0.5");
    CHECK(mentions(still.notes, "Add the time step"));
}

TEST_CASE("a velocity goes to the shape that it stands with or is named after") {
    constexpr std::string_view first = "sphere  0 0 0  1  4 0 0; aabb  5 5 5  6 6 6";
    constexpr std::string_view second = "sphere  0 0 0  1; aabb  5 5 5  6 6 6  4 0 0";
    checkAll({
        {"dt=2\ncenter=(0, 0, 0) r=1 vel=(2, 0, 0)\nmin=(5, 5, 5) max=(6, 6, 6)", first},
        {"dt=2\ncenter=(0, 0, 0) r=1\nvel=(2, 0, 0) min=(5, 5, 5) max=(6, 6, 6)", second},
        {"{center=(0, 0, 0), r=1}, {vel=(2, 0, 0), min=(5, 5, 5), max=(6, 6, 6)}, dt=2", second},
        {"ball.center=(0, 0, 0) ball.r=1 wall.min=(5, 5, 5) wall.max=(6, 6, 6) ballVelocity=(2, 0, 0) dt=2",
         first},
    });
    checkRefusals({{"dt=1\ncenter=(0, 0, 0) r=1 vel=(2, 0, 0)\ndt=2", "several time steps"},
                   {"center=(0, 0, 0) r=1 vel=(2, 0, 0) velocity=(3, 0, 0) dt=1", "a second motion"},
                   {"center=(0, 0, 0) r=1 omega=2 dt=1", "needs three numbers"},
                   {"center=(0, 0, 0) r=1 vel=(2, 0, 0) dt=2*0.5", "arithmetic"}});
}

TEST_CASE("a start and an end, or a displacement, give a motion") {
    constexpr std::string_view ball = "sphere  1 2 3  0.5  3 0 0";
    checkAll({
        {"sphere from=(1, 2, 3) to=(4, 2, 3) radius=0.5", ball},
        {"Sphere { end: (4, 2, 3), radius: 0.5, start: (1, 2, 3) }", ball},
        {"start=(1, 2, 3) end=(4, 2, 3) radius=0.5", ball, {K::Sphere}},
        {"sphere radius=0.5 from position (1, 2, 3) to position (4, 2, 3)", ball},
        {"position=(4, 2, 3) prevPosition=(1, 2, 3) radius=0.5", ball},
        {"{m_center = {1, 2, 3}, m_radius = 0.5, m_nextCenter = {4, 2, 3}}", ball},
        {"center=(1, 2, 3) radius=0.5 to=(4, 2, 3)", ball},
        {"center=(1, 2, 3) radius=0.5 displacement=(3, 0, 0)", ball},
        {"center=(1, 2, 3) radius=0.5 translation=(3, 0, 0)", ball},
        {"sweep=(3, 0, 0) center=(1, 2, 3) radius=0.5", ball},
        {"from=(1, 1, 1) to=(4, 1, 1) halfExtents=(1, 1, 1)", "aabb  0 0 0  2 2 2  3 0 0"},
        {"capsule from=(0, 0, 0) to=(9, 0, 0) cylinderHeight=2 radius=1", "capsule  0 -1 0  0 1 0  1  9 0 0"},
        {"capsule a=(0, 0, 0) b=(0, 1, 0) radius=1 from=(1, 0, 0) to=(9, 0, 0)",
         "capsule  0 0 0  0 1 0  1  1 0 0  1 0 0 0  1 1 1  8 0 0"},
        {"capsule start=(0, 0, 0) end=(0, 1, 0) radius=1 motion=(8, 0, 0)",
         "capsule  0 0 0  0 1 0  1  8 0 0"},
        {"hull points=[(0, 0, 0), (1, 0, 0)] from=(1, 2, 3) to=(4, 2, 3)",
         "hull  0 0 0  1 0 0  0  1 2 3  1 0 0 0  1 1 1  3 0 0"},
        {"half=(1, 2, 3)\nfrom=[[1, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]\nto=[[0, -1, 0, 5], "
         "[1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]",
         "obb  0 0 0  1 2 3  1 0 0 0  1 0 0  1 0 0  0 1 0  0 0 1  4 0 0  0 0 1.5707964"},
        {"half=(1, 2, 3) from={pos=(1, 0, 0), rot=(x=0 y=0 z=0 w=1)} to={pos=(5, 0, 0), rot=(x=0 y=0 z=1 "
         "w=1)}",
         "obb  1 0 0  1 2 3  1 0 0 0  4 0 0  0 0 1.5707964"},
    });
    checkRefusals({{"half=(1, 2, 3) fromMatrix=[[1, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 0]] toMatrix=[[2, 0, "
                    "0, 5], [0, 1, 0, 0], [0, 0, 1, 0]]",
                    "another size"}});
}

TEST_CASE("ends that are a shape's own stay its ends") {
    constexpr std::string_view capsule = "capsule  0 0 0  0 2 0  1";
    checkAll({
        {"start=(0, 0, 0) end=(0, 2, 0) radius=1", capsule},
        {"capsule from=(0, 0, 0) to=(0, 2, 0) radius=1", capsule},
        {"capsule start=(0, 0, 0) end=(0, 2, 0) radius=1 height=4", capsule},
        {"startPosition=(0, 0, 0) endPosition=(0, 2, 0)", "segment  0 0 0  0 2 0"},
        {"start=(0, 0, 0) end=(0, 2, 0) center=(5, 5, 5) half=(1, 1, 1)",
         "segment  0 0 0  0 2 0; aabb  4 4 4  6 6 6"},
        {"sphere center=(5, 5, 5) r=1 from=(0, 0, 0) to=(0, 2, 0)",
         "sphere  5 5 5  1; segment  0 0 0  0 2 0"},
        {"old={center=(0, 0, 0), r=1} next={center=(1, 0, 0), r=2}", "sphere  0 0 0  1; sphere  1 0 0  2"},
        {"translation=(1, 2, 3) radius=1", "sphere  1 2 3  1"},
        {"origin=(0, 0, 0) motion=(0, 2, 0)", "ray  0 0 0  0 2 0", {K::Ray}},
    });
}
