// Uses what record.hpp and subject.hpp have for format 2. Add to this program, but never change what it
// expects. It is C++17.
#include "check.hpp"

#include <graze/record.hpp>
#include <graze/subject.hpp>

#include <fstream>
#include <sstream>

namespace {

struct Vector {
    float x, y, z;
};

struct Quaternion {
    float x, y, z, w;
};

void records() {
    using namespace graze::record;
    {
        Recorder recorder("compatibility_posed.jsonl");
        Frame frame(recorder);
        const Vector u{1, 2, 3};
        const Vector v{4, 5, 6};
        frame.pose(frame.hull("h", std::vector<Vector>{u, v}, 0.5), v, Quaternion{1, 2, 3, 4}, 2);
        frame.pose(frame.cylinder("c", u, v, 1), u, Quaternion{0, 0, 0, 1}, v);
        frame.poseByAxes(frame.cone("k", u, v, 2), Vector{7, 8, 9}, u, v, Vector{0, 0, 1});
        frame.ellipsoid("e", u, v, Quaternion{1, 2, 3, 4});
        frame.halfspace("s", u, 4);
    }
    std::string line;
    std::getline(std::ifstream("compatibility_posed.jsonl"), line);
    CHECK(line == R"({"graze":2,"label":"","precision":"float32","shapes":[)"
                  R"({"name":"h","type":"hull","radius":0.5,"points":[[1,2,3],[4,5,6]],)"
                  R"("pose":{"position":[4,5,6],"rotation":{"w":4,"x":1,"y":2,"z":3},"scale":2}},)"
                  R"({"name":"c","type":"cylinder","a":[1,2,3],"b":[4,5,6],"radius":1,)"
                  R"("pose":{"position":[1,2,3],"rotation":{"w":1,"x":0,"y":0,"z":0},"scale":[4,5,6]}},)"
                  R"({"name":"k","type":"cone","apex":[1,2,3],"base":[4,5,6],"radius":2,)"
                  R"("pose":{"matrix":[[1,4,0,7],[2,5,0,8],[3,6,1,9]]}},)"
                  R"({"name":"e","type":"ellipsoid","center":[1,2,3],"radii":[4,5,6],)"
                  R"("rotation":{"w":4,"x":1,"y":2,"z":3}},)"
                  R"({"name":"s","type":"halfspace","normal":[1,2,3],"w":4}]})");
}

void recordsMesh() {
    using namespace graze::record;
    {
        Recorder recorder("compatibility_mesh.jsonl");
        Frame(recorder).mesh("m", std::vector<Vector>(3), std::array<std::array<int, 3>, 1>{{{0, 1, 2}}},
                             true);
    }
    std::string line;
    std::getline(std::ifstream("compatibility_mesh.jsonl"), line);
    CHECK(line.find(R"({"name":"m","type":"mesh","file":"compatibility_mesh.jsonl.)") != std::string::npos);
    CHECK(line.find(R"(.ply","solid":true})") != std::string::npos);
}

void serves() {
    using namespace graze::subject;
    const std::string request =
        R"({"a": {"type": "hull", "points": [[1, 2, 3], [4, 5, 6]], "pose": {"position": [7, 8, 9], "scale": 2}}, )"
        R"("b": {"type": "point", "position": [0, 0, 0], "pose": {"matrix": [[1, 0, 0, 5], [0, 1, 0, 0], [0, 0, 1, 0]]}}})";
    const auto reads = [](const Input& hull, const Input& point) {
        CHECK(hull.isPosed() && points<Vector>(hull).at(1).z == 6 && number(hull, "radius") == 0);
        CHECK(vec<Vector>(hull, "pose.position").y == 8 && vec<Vector>(hull, "pose.scale").z == 2);
        CHECK(rotation<Quaternion>(hull, "pose.rotation").w == 1 && !hull.has("pose.matrix"));
        return point.fields.at("pose.matrix").at(3);
    };
    std::istringstream first(request);
    std::istringstream second(request);
    std::ostringstream out;
    CHECK(servePosed("hull", "point", reads, first, out) + serve("hull", "point", reads, second, out) == 0);
    CHECK(out.str() == "{\"distance\": 5}\n{}\n");
}

} // namespace

int main() {
    return compatibility::run([] {
        records();
        recordsMesh();
        serves();
    });
}
