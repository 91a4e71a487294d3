// Uses all of subject.hpp as a release had it. Add to this program, but never change what it expects.
// It is C++17.
#include "check.hpp"

#include <graze/subject.hpp>

#include <array>
#include <sstream>
#include <string>

namespace {

using namespace graze::subject;

template <class T>
struct Members {
    T x, y, z;
};

template <class T>
struct Quaternion {
    T x, y, z, w;
};

const std::string ball = R"({"type": "sphere", "center": [1, 2, 3], "radius": 0.5})";
const std::string box = R"({"type": "obb", "center": [0, 0, 0], "half_extents": [4, 5, 6], )"
                        R"("rotation": {"w": 1, "x": 2, "y": 3, "z": 4}})";

template <class Function>
std::string replyTo(const std::string& a, const std::string& b, Function function) {
    std::istringstream in(R"({"precision": "float32", "dimension": 2, "a": )" + a + R"(, "b": )" + b + "}\n");
    std::ostringstream out;
    CHECK(serve("sphere", "obb", function, in, out) == 0);
    return out.str();
}

template <class T>
bool readsBoth(const Input& sphere, const Input& obb) {
    CHECK(sphere.type == "sphere" && sphere.precision == "float32" && sphere.dimension == 2);
    CHECK(obb.fields.at("rotation") == std::vector<double>{1, 2, 3, 4});
    CHECK(number(sphere, "radius") == 0.5 && number<T>(sphere, "radius") == 0.5);
    CHECK(vec<std::array<T, 3>>(obb, "half_extents") == std::array<T, 3>{4, 5, 6});
    const auto center = vec<Members<T>>(sphere, "center");
    CHECK(center.x == 1 && center.y == 2 && center.z == 3);
    const auto turn = rotation<Quaternion<T>>(obb);
    CHECK(turn.w == 1 && turn.x == 2 && turn.y == 3 && turn.z == 4);
    return true;
}

Answer everyKey(const Input& /*sphere*/, const Input& /*obb*/) {
    Answer answer;
    answer.intersects = false;
    answer.distance = 0.25;
    answer.pointA = Members<float>{1, 2, 3};
    answer.pointB = Members<double>{4, 5, 6};
    answer.depth = 2;
    answer.normal = Vector(7, 8, 9);
    answer.t = 3;
    CHECK(answer.normal->x == 7 && answer.normal->y == 8 && answer.normal->z == 9);
    return answer;
}

} // namespace

int main() {
    return compatibility::run([] {
        CHECK(replyTo(ball, box, readsBoth<float>) == "{\"intersects\": true}\n");
        CHECK(replyTo(box, ball, readsBoth<double>) == "{\"intersects\": true}\n");
        CHECK(replyTo(ball, ball, readsBoth<double>) == "{}\n");
        CHECK(replyTo(ball, box, [](const Input&, const Input&) { return 1.5F; }) == "{\"distance\": 1.5}\n");
        CHECK(replyTo(ball, box, [](const Input&, const Input&) { return -2.0; }) == "{\"distance\": -2}\n");
        CHECK(replyTo(ball, box, everyKey) ==
              R"({"intersects": false, "distance": 0.25, "point_a": [1, 2, 3], "point_b": [4, 5, 6], )"
              R"("depth": 2, "normal": [7, 8, 9], "t": 3})"
              "\n");
        CHECK(replyTo(box, ball, everyKey) ==
              R"({"intersects": false, "distance": 0.25, "point_a": [4, 5, 6], "point_b": [1, 2, 3], )"
              R"("depth": 2, "normal": [-7, -8, -9], "t": 3})"
              "\n");
    });
}
