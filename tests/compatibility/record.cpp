// Uses all of record.hpp as a release had it. Add to this program, but never change what it expects.
// It is C++17, and is also built with GRAZE_RECORDING=0.
#include "check.hpp"

#include <graze/record.hpp>

#include <array>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace {

using namespace graze::record;

constexpr bool recording = GRAZE_RECORDING != 0;
constexpr const char* path = recording ? "compatibility_on.jsonl" : "compatibility_off.jsonl";

template <class T>
struct Members {
    T x, y, z;
};

struct Capitals {
    float X, Y, Z;
};

struct Flat {
    float x() const { return 1; }
    float y() const { return 2; }
};

struct Quaternion {
    float x, y, z, w;
};

template <class T>
void everyShape(Recorder& recorder) {
    const Members<T> u{1, 2, 3};
    const std::array<T, 3> v{4, 5, 6};
    const Capitals w{7, 8, 9};
    Frame frame(recorder, "step", 12);
    const ShapeRef point = frame.point("p", u);
    frame.line("l", u, v);
    const ShapeRef ray = frame.ray(std::string("r"), u, v);
    frame.segment(std::string_view("s"), u, v);
    frame.backdrop(frame.plane("wall", u, 0.5));
    frame.triangle("wall", u, v, w);
    frame.sphere("ball", u, 2);
    frame.aabb("box", u, v);
    frame.obb("four", u, v, 1, 2, 3, 4);
    frame.obb("one", u, v, Quaternion{2, 3, 4, 1});
    frame.capsule("c", u, v, 0.25);
    frame.report(ray, point,
                 Answer().intersects(true).distance(1).depth(2).t(3).pointA(u).pointB(v).normal(w));
}

std::string everyShapeIn(const std::string& precision) {
    return R"({"graze":1,"label":"step 12","precision":")" + precision +
           R"(","shapes":[{"name":"p","type":"point","position":[1,2,3]},)"
           R"({"name":"l","type":"line","origin":[1,2,3],"direction":[4,5,6]},)"
           R"({"name":"r","type":"ray","origin":[1,2,3],"direction":[4,5,6]},)"
           R"({"name":"s","type":"segment","a":[1,2,3],"b":[4,5,6]},)"
           R"({"name":"wall","type":"plane","normal":[1,2,3],"w":0.5,"backdrop":true},)"
           R"({"name":"wall#2","type":"triangle","a":[1,2,3],"b":[4,5,6],"c":[7,8,9]},)"
           R"({"name":"ball","type":"sphere","center":[1,2,3],"radius":2},)"
           R"({"name":"box","type":"aabb","min":[1,2,3],"max":[4,5,6]},)"
           R"({"name":"four","type":"obb","center":[1,2,3],"half_extents":[4,5,6],)"
           R"("rotation":{"w":1,"x":2,"y":3,"z":4}},)"
           R"({"name":"one","type":"obb","center":[1,2,3],"half_extents":[4,5,6],)"
           R"("rotation":{"w":1,"x":2,"y":3,"z":4}},)"
           R"({"name":"c","type":"capsule","a":[1,2,3],"b":[4,5,6],"radius":0.25}],)"
           R"("all_pairs":true,"queries":[{"a":"r","b":"p","reported":{"intersects":true,"distance":1,"depth":2,"t":3,)"
           R"("point_a":[1,2,3],"point_b":[4,5,6],"normal":[7,8,9]}}]})";
}

std::vector<std::string> written() {
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
    }
    return lines;
}

void frames() {
    Recorder recorder(path);
    everyShape<float>(recorder);
    everyShape<double>(recorder);
    Frame(recorder).discard();
    Frame early(recorder, "flat");
    early.point("p", Flat());
    early.finish();
    CHECK(recorder.ok());

    const std::vector<std::string> expected{
        everyShapeIn("float32"), everyShapeIn("float64"),
        R"({"graze":1,"label":"flat","precision":"float32","dimension":2,)"
        R"("shapes":[{"name":"p","type":"point","position":[1,2,0]}]})"};
    CHECK(recording ? written() == expected : written().empty());
}

} // namespace

int main() {
    return compatibility::run([] {
        frames();
        std::remove(path);
        CHECK(Recorder("no such folder/run.jsonl").ok() != recording);

        int calls = 0;
        GRAZE_RECORD(++calls; CHECK(Text("name") == "name" && ShapeRef{3}.index == 3);)
        CHECK(calls == GRAZE_RECORDING);
    });
}
