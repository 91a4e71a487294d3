// Uses what record.hpp and subject.hpp have for motion and manifolds. Add to this program, but never change
// what it expects. It is C++17.
#include "check.hpp"

#include <graze/record.hpp>
#include <graze/subject.hpp>

#include <fstream>
#include <sstream>

namespace {

struct Place {
    float x, y, z;
};

void records() {
    using namespace graze::record;
    {
        Recorder recorder("compatibility_engine.jsonl", Conventions()
                                                            .accuracy(0.5)
                                                            .margin(0.25)
                                                            .normalFromBToA()
                                                            .insideMisses()
                                                            .insideGivesExit()
                                                            .backfacesMiss());
        Frame frame(recorder);
        const Place u{1, 2, 3};
        const Place v{4, 5, 6};
        const ShapeRef a = frame.teleported(frame.motion(frame.point("a", u), v));
        const ShapeRef b = frame.motion(frame.point("b", v), u, v, u);
        const ShapeRef c = frame.cornersTo(frame.segment("c", u, v), v, u);
        frame.report(a, b, Answer().impact(0.5).impactPoint(u).impactNormal(v));
        frame.contact(a, b, u, v, u, 1);
        frame.contact(a, b, v, u, 2);
        frame.report(a, c, Answer().intersects(false).noImpact());
        frame.contact(b, c, v, u, 3);
        frame.value("speed", 7);
        frame.arrow("v", u, v);
    }
    std::string line;
    std::getline(std::ifstream("compatibility_engine.jsonl"), line);
    CHECK(
        line ==
        R"({"graze":2,"accuracy":0.5,"conventions":{"margin":0.25,"normal":"b-to-a","inside":"exit","backfaces":"miss"},)"
        R"("label":"","precision":"float32","shapes":[)"
        R"({"name":"a","type":"point","position":[1,2,3],"motion":{"translation":[4,5,6]},"teleported":true},)"
        R"({"name":"b","type":"point","position":[4,5,6],)"
        R"("motion":{"translation":[1,2,3],"turn":[4,5,6],"pivot":[1,2,3]}},)"
        R"({"name":"c","type":"segment","a":[1,2,3],"b":[4,5,6],"motion":{"to":{"a":[4,5,6],"b":[1,2,3]}}}],)"
        R"("all_pairs":true,"queries":[)"
        R"({"a":"a","b":"b","reported":{"impact":{"t":0.5,"point":[1,2,3],"normal":[4,5,6]},"contacts":[)"
        R"({"normal":[1,2,3],"depth":1,"point_a":[1,2,3],"point_b":[4,5,6]},)"
        R"({"normal":[1,2,3],"depth":2,"point":[4,5,6]}]}},)"
        R"({"a":"a","b":"c","reported":{"intersects":false,"impact":false}},)"
        R"({"a":"b","b":"c","reported":{"contacts":[{"normal":[1,2,3],"depth":3,"point":[4,5,6]}]}}],)"
        R"("arrows":[{"name":"v","from":[1,2,3],"vector":[4,5,6]}],"values":{"speed":7}})");
}

void serves() {
    using namespace graze::subject;
    std::istringstream in(
        R"({"a": {"type": "point", "position": [0, 0, 0], "motion": {"to": {"position": [1, 2, 3]}}}, )"
        R"("b": {"type": "point", "position": [0, 0, 0], "motion": {"translation": [4, 5, 6]}}})");
    std::ostringstream out;
    const auto sweeps = [](const Input& a, const Input& b) {
        Answer answer;
        answer.impact = Impact{a.moves() && b.moves(), 0.5, vec<Place>(a, "motion.to")};
        answer.contacts = {Contact{vec<Place>(b, "motion.translation"), 2, Vector(7, 8, 9)}};
        CHECK(answer.impact->happens);
        return answer;
    };
    CHECK(serveAll(sweeps, in, out) == 0);
    CHECK(out.str() == R"({"impact": {"t": 0.5, "point": [1, 2, 3]}, )"
                       R"("contacts": [{"normal": [4, 5, 6], "depth": 2, "point": [7, 8, 9]}]})"
                       "\n");
}

} // namespace

int main() {
    return compatibility::run([] {
        records();
        serves();
    });
}
