// OBJ and WKT.
#include "formats/import/meshes.hpp"
#include "importing.hpp"
#include "scene/measure.hpp"

#include <cmath>
#include <numbers>

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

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
        const auto& [a, b, c] = std::get<Triangle<double>>(shape->geometry.shape);
        area += lengthOf(glm::cross(b - a, c - a)) / 2;
    }
    CHECK(area == 6); // A fan would cover the notch.
}

TEST_CASE("a spiral of the most corners is cut into triangles that cover just it") {
    std::vector<Vec> corners(maxConcaveCorners);
    for (std::size_t i = 0; i < corners.size() / 2; ++i) {
        const double angle = 0.3 * static_cast<double>(i);
        const Vec out(std::cos(angle), std::sin(angle), 0);
        corners[i] = out * (angle + 4);
        corners[corners.size() - 1 - i] = out * (angle + 3);
    }
    double enclosed = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        enclosed += glm::cross(corners[i], corners[(i + 1) % corners.size()]).z;
    }
    double covered = 0;
    for (const auto& [a, b, c] : triangulate(corners)) {
        covered += lengthOf(glm::cross(b - a, c - a));
    }
    CHECK(std::abs(covered / enclosed - 1) < 1e-12);
}

TEST_CASE("a mesh that cannot be read says why and where") {
    checkRefusals({{"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 4", "text:4:7: there is no vertex 4"},
                   {"v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 1,5 0\nf 1 2 3", "not a comma"},
                   {"POLYGON ((0 0, 9 0, 0 9, 0 0), (1 1, 2 1, 1 2, 1 1))", "hole"},
                   {"v 0 0 0\nf" + repeated(" 1", 600'000), "more triangles than the limit of 500000"}});
}

TEST_CASE("points of OBJ, and WKT among other text, are read") {
    checkAll({{"v 1 2 3\nv 4 5 6\np 1\np -1", "point  1 2 3; point  4 5 6"},
              {"ST_GeomFromText('LINESTRING Z (0 0 0, 1 2 3)', 4326)", "segment  0 0 0  1 2 3"},
              {"SELECT ST_Distance(ST_GeomFromText('POINT(1 2)', 4326), 'SRID=4326;POINT(3 4)'::geometry);",
               "point  1 2 0; point  3 4 0"},
              {" id |   point\n----+------------\n  7 | POINT(1 2)\n  8 | POINT EMPTY\n  9 | POINT(3 4)\n(3 "
               "rows)\n",
               "point  1 2 0; point  3 4 0"},
              {"-[ RECORD 1 ]---\nst_astext | POLYGON Z ((0 0 0,1 0 0,0 1 0.5,0 0 0))\n", triangle},
              {"sphere point (1 2 3) radius 4", "sphere  1 2 3  4"}});
    checkRefusals({{"ST_Buffer(ST_GeomFromText('POINT(1 2)'), 5)", "ST_Buffer is not worked out"},
                   {"GEOMETRYCOLLECTION(POINT(1 2), CIRCULARSTRING(0 0, 1 1, 2 0))", "CIRCULARSTRING"}});
}

TEST_CASE("a polygon that crosses itself is refused") {
    std::string twiceRound = "POLYGON ((";
    for (int i = 0; i < 301; ++i) {
        const double angle = 4 * std::numbers::pi * i / 301;
        twiceRound +=
            shortestText(std::cos(angle)) + ' ' + shortestText(std::sin(angle)) + (i < 300 ? ", " : "))");
    }
    checkRefusals({{"POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))", "crosses itself"},
                   {"POLYGON ((0 0, 9 3, 9 0, 0 1, 0 0))", "crosses itself"},
                   {"POLYGON ((0 0, 1 1, 2 2, 2 0, 1 1, 0 2, 0 0))", "crosses itself"},
                   {"POLYGON ((0 3, 2 -3, -3 1, 3 1, -2 -3, 0 3))", "crosses itself"},
                   {twiceRound, "crosses itself"},
                   {"v 0 0 0\nv 2 0 2\nv 2 0 0\nv 0 0 2\nf 1 2 3 4", "text:5:1: this face crosses itself"}});
    CHECK(read("POLYGON ((0 0, 1 0, 2 0, 2 1, 1 1, 1 2, 0 2, 0 1, 0 0))").outcome == Outcome::Read);
    CHECK(read("v 0 0 0\nv 1 0 1\nv 1 1 0\nv 0 1 1\nf 1 2 3 4").scene.shapes.size() == 2); // Twisted.
}
