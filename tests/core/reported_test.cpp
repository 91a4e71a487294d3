// Inputs from public bug reports on geometry libraries. fault_kinds_test.cpp widens each to its kind.
#include "core/support/expect.hpp"

using namespace graze;
using graze::test::checkDistance;

TEST_CASE("Boxes with parallel edges and faces") {
    checkDistance<double>(Obb<double>{{0, 4, 0}, {0.5, 0.5, 0.5}, {1, 0, 0, 0}},
                          Obb<double>{{0, 0, 0}, {0.5, 0.5, 0.5}, {1, 0, 0, 0}}, 3);
}

TEST_CASE("Capsule overlap missed") {
    checkDistance<double>(Capsule<double>{{30, 82, 29}, {67, 68, 11}, 36},
                          Aabb<double>{{26, 63, 59}, {98, 89, 99}}, 0);
}

TEST_CASE("Coplanar overlapping triangles") {
    checkDistance<double>(Triangle<double>{{0, 0, 0}, {0, 0, 8}, {8, 0, 0}},
                          Triangle<double>{{2, 0, 2}, {1, 0, 4}, {9, 0, 0}}, 0);
}

TEST_CASE("Exactly parallel segments") {
    checkDistance<float>(Segment<float>{{0, -2.5F, 0}, {0, 2.5F, 0}},
                         Segment<float>{{2.9888F, -5.1938F, 0}, {2.9888F, 4.8062F, 0}}, 2.988800048828125);
}

TEST_CASE("Far from the origin, nearly parallel lines") {
    checkDistance<double>(
        Line<double>{{35613471.6165017, 4257145.306132293, 0}, {6.154036104679108, 15.222090417519212, 0}},
        Line<double>{{35613477.77505724, 4257160.539653536, 0}, {2.0810166522860527, 5.384038168005645, 0}},
        0);
}

TEST_CASE("Fixed epsilon fails on a huge triangle") {
    checkDistance<double>(Point<double>{{3286.599999997448, 5000, 0}},
                          Triangle<double>{{0, 0, 0}, {10000, 0, 0}, {0, 10000, 0}}, 0);
}

TEST_CASE("Fixed epsilon rejects a tiny triangle") {
    checkDistance<float>(Ray<float>{{6.66666674e-05F, 6.66666674e-05F, -1}, {0, 0, 1}},
                         Triangle<float>{{0, 0, 0}, {0.0002F, 0, 0}, {0, 0.0002F, 0}}, 0);
}

TEST_CASE("Nearly coplanar triangles, false contact") {
    checkDistance<double>(Triangle<double>{{0.392347991466522, 0.384436011314392, 0.447445005178452},
                                           {0.39079749584197976, 0.3850367590785025, 0.45253425091505073},
                                           {0.387003496289253, 0.38789276033639897, 0.45634675025939975}},
                          Triangle<double>{{0.3892470002174375, 0.385637506842613, 0.4576234966516495},
                                           {0.39279749989509577, 0.37299175560474374, 0.455539248883724},
                                           {0.3876965045928953, 0.3862382546067235, 0.4627127423882482}},
                          0.0030011614604450476);
}

TEST_CASE("Nearly parallel segments") {
    checkDistance<double>(Segment<double>{{2.2352092822407803, -1.7068004885705972, 0},
                                          {1.4357507764403734, -4.4188128129047435, 0}},
                          Segment<double>{{1.8515323877379666, -1.5936985848524166, 0},
                                          {1.2171034035398707, -3.745879356682981, 0}},
                          0.3999999999999998);
}

TEST_CASE("Non-unit ray direction, origin inside a sphere") {
    checkDistance<double>(Ray<double>{{255, 255, 255}, {0, 0, 255}}, Sphere<double>{{255, 255, 255}, 220.83},
                          0);
}

TEST_CASE("Plane sign convention") {
    checkDistance<double>(Point<double>{{0, 2, 0}}, Plane<double>{{0, 1, 0}, 2}, 4);
}

TEST_CASE("Ray in a box's face plane") {
    checkDistance<double>(Ray<double>{{16, 32, 0}, {1, 0, 0}}, Aabb<double>{{32, 32, 0}, {96, 96, 0}}, 0);
}

TEST_CASE("Ray lying in the triangle's plane") {
    checkDistance<float>(Ray<float>{{0, 0, 0}, {1, 0, 0}}, Triangle<float>{{2, 0, 0}, {3, -1, 0}, {3, 1, 0}},
                         0);
}

TEST_CASE("Ray origin inside a box") {
    checkDistance<double>(Ray<double>{{0, 0, 0}, {1, 0, 0}}, Aabb<double>{{-1, -1, -1}, {1, 1, 1}}, 0);
}

TEST_CASE("Ray pointing away from a plane counted as a hit") {
    checkDistance<float>(
        Ray<float>{{6.66666651F, 3.33333325F, 3.33333325F}, {-0.49999997F, 0.49999997F, 0.49999997F}},
        Plane<float>{{0, 0.707106769F, 0.707106769F}, -3.535534F}, 1.1785111299813373);
}

TEST_CASE("Ray starts on a box face and points away") {
    checkDistance<float>(Ray<float>{{0.5F, 0.5F, 0}, {0, 0, -1}}, Aabb<float>{{0, 0, 0}, {1, 1, 1}}, 0);
}

TEST_CASE("Ray through a shared edge") {
    checkDistance<float>(Ray<float>{{0, 0, 1}, {0, 0, -1}},
                         Triangle<float>{{-1, -1, 0}, {-1, 1, 0}, {1, 1, 0}}, 0);
}

TEST_CASE("Triangle parallel to the box's axes") {
    checkDistance<float>(Triangle<float>{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                         Aabb<float>{{-2, -2, -2}, {2, 2, 2}}, 0);
}

TEST_CASE("Zero-area triangle") {
    checkDistance<float>(Point<float>{{1.10000002F, -7.9000001F, 16.5879993F}},
                         Triangle<float>{{2.27699995F, -7.9000001F, 16.3180008F},
                                         {-0.569999993F, -8.10000038F, 16.6070004F},
                                         {-0.569999993F, -8.10000038F, 16.6070004F}},
                         0.17147832675406122);
}

TEST_CASE("Zero-length segment") {
    checkDistance<double>(Point<double>{{5, 5, 5}}, Segment<double>{{1, 1, 1}, {1, 1, 1}}, 6.928203230275509);
}
