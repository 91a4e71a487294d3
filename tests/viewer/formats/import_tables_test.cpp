// Rows of numbers under a header.
#include "importing.hpp"

using namespace graze;
using namespace graze::viewer;
using namespace graze::viewer::importing;

TEST_CASE("a table reads the same in any order of columns, and with a sum below") {
    constexpr std::string_view spheres = "sphere  1 2 3  0.5; sphere  4 5 6  2";
    checkAll({{"name,x,y,z,radius\nball,1,2,3,0.5\nmoon,4,5,6,2", spheres},
              {"Radius,Z,Y,X,name\r\n0.5,3,2,1,шар\r\n\r\n2,6,5,4,月\r\n", spheres},
              {"id,r,x,y,z\n1,0.5,1,2,3\n2,2,4,5,6", spheres}});
    const Imported summed = read("name,x,y,z,r\nball,1,2,3,0.5\nmoon,4,5,6,2\nTotal,5,7,9,2.5");
    CHECK(shapesOf(summed) == spheres);
    CHECK(mentions(summed.warnings, "text:4:1: rows that sum up the others, such as Total, are left out"));
}

TEST_CASE("a table that cannot be read says why and where") {
    checkRefusals({{"x,y,z\n1,(2),3", "text:2:3: column y needs a plain number, but this row has (2)"},
                   {"x;y;z\n;2;3", "column x needs a plain number, but this row has nothing"},
                   {"x,y,z\n#DIV/0!,2,3", "this row has #DIV/0!"},
                   {"x,y" + repeated(",u", 999) + "\n1,2,3", "1001 columns, and the limit is 1000"}});
}
