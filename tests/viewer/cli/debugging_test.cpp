#include "platform/files.hpp"
#include "running.hpp"
#include "support/scratch_folder.hpp"
#include "text/json.hpp"

#include <sstream>

namespace graze::viewer {
namespace {

struct Workspace {
    testing::ScratchFolder folder;
    std::string found = (folder.path() / "found.jsonl").string();
    std::string scene = folder.write("face.json", R"({"precision": "float32", "shapes": [
        {"name": "ball", "type": "sphere", "center": [9, 9, 9], "radius": 1},
        {"name": "my.probe", "type": "ray", "origin": [-1, 1, 1], "direction": [1, 0, 0]},
        {"name": "crate, old", "type": "aabb", "min": [0, 1, 1], "max": [2, 2, 2]}]})");
};

TEST_CASE_METHOD(Workspace, "eval judges a subject's answer to each query") {
    const Outcome table = graze({"eval", scene, "--subject", "slab", "--check"});
    CHECK(table.status == 1);
    CHECK(has(table.out, "! subject intersects is wrong (contact): it misses: they touch exactly"));
    CHECK(has(table.out, "declines this input"));
    CHECK(has(
        graze({"eval", scene, "--subject", "slab", "--json"}).out,
        R"("subject": {"name": "slab", "answer": {"intersects": false}, "ok": false, "class": "contact")"));
    CHECK(graze({"eval", scene, "--subject", "graze", "--check"}).status == 0);
    const Outcome crash = graze({"eval", scene, "--subject-command", "exit 9"});
    CHECK(has(crash.out, "subject failed (crash): it exited with status 9"));
    CHECK(has(crash.out, R"("a": {"type": "sphere", "center": [9, 9, 9], "radius": 1})"));
}

TEST_CASE_METHOD(Workspace, "a hunt's findings are a recording that the other commands take") {
    const Outcome hunt = graze({"hunt", "--subject", "glm-ray-triangle", "--cases", "2000", "-o", found});
    CHECK(hunt.status == 1);
    CHECK(has(hunt.out, "2000 cases in"));
    CHECK(has(readFile(found), R"("label": "gross: )"));
    CHECK(graze({"eval", found, "--frame", "0", "--check"}).status == 1);
    CHECK(has(graze({"export", found, "--as", "catch2"}).out, "TEST_CASE(\"Frame 1: "));

    const std::string findings = readFile(found);
    CHECK(graze({"hunt", "--pair", "point,aabb", "--cases", "500", "-o", found}).status == 0);
    CHECK(readFile(found) == findings); // It found nothing.
    CHECK(graze({"hunt", "--around", scene, "--subject", "slab", "--cases", "100", "-o", found}).status == 1);
    CHECK(has(readFile(found), R"("name": "my.probe")"));
}

TEST_CASE_METHOD(Workspace, "a hunt on a subject that declines everything is unusable", "[posix]") {
    const Outcome hunt = graze({"hunt", "--pair", "ray,plane", "--cases", "9", "--subject-command",
                                "while read -r line; do echo {}; done", "-o", found});
    CHECK(hunt.status == 2);
    CHECK(has(hunt.err, "declined all 9 cases"));
}

TEST_CASE_METHOD(Workspace, "an interrupted hunt keeps its findings", "[posix]") {
    // This subject says that everything intersects, and on its 3000th request interrupts its parent.
    const std::string command =
        R"(n=0; while read -r line; do n=$((n+1)); [ $n = 3000 ] && kill -s INT $PPID; echo '{"intersects": true}'; done)";
    const Outcome hunt = graze(
        {"hunt", "--pair", "point,point", "--subject-command", command, "--timeout", "20", "-o", found});
    CHECK(hunt.status == 1);
    CHECK(has(hunt.out, "stopped early, as it was interrupted"));
    CHECK(has(readFile(found), "gross: sees a false hit"));
}

TEST_CASE_METHOD(Workspace, "eval gives up on a subject that keeps hanging, and still answers every frame",
                 "[posix]") {
    std::string frames;
    for (int i = 0; i < 6; ++i) {
        frames +=
            R"({"shapes": [{"type": "point", "position": [0, 0, 0]}, {"type": "point", "position": [1, 0, 0]}]})"
            "\n";
    }
    // Its one reply spares the test the long wait that a first reply is allowed.
    const Outcome eval = graze({"eval", folder.write("run.jsonl", frames), "--check", "--timeout", "0.05",
                                "--subject-command", "read -r line; echo {}; sleep 600"});
    CHECK(eval.status == 1);
    CHECK(has(eval.err, "the subject hung 3 times, and was asked nothing more"));
    CHECK(has(eval.err, "3 of 3 checked answers wrong"));
    CHECK(has(eval.out, "== frame 5"));
}

TEST_CASE_METHOD(Workspace, "map finds the pair that its subject takes, and writes a picture") {
    const std::string picture = (folder.path() / "map.png").string();
    const Outcome map = graze({"map", scene, "--x", "my.probe.origin.y", "--y", "my.probe.origin.z",
                               "--steps", "16", "--subject", "slab", "-o", picture, "--json"});
    CHECK(map.status == 0);
    const Json counts = parseJson({"map", map.out});
    CHECK(counts.find("cells")->text == "256");
    CHECK(counts.find("wrong")->text == "15");
    CHECK(readFile(picture).starts_with("\x89PNG"));
}

TEST_CASE_METHOD(Workspace, "export fills in a call, and keeps its other braces") {
    const Outcome test = graze({"export", scene, "--query", "crate, old,my.probe", "--call",
                                "ball({a.min}, V{{b.origin.x}, 0}, {b})"});
    CHECK(has(test.out, "CHECK(static_cast<bool>(ball(crateOld.min, V{myProbe.origin.x, 0}, myProbe)));"));
    CHECK(has(graze({"export", scene, "--call", "ball({a.radius})"}).out, "ball(ballShape.radius)"));
}

TEST_CASE_METHOD(Workspace, "unusable arguments name their cause") {
    using Arguments = std::vector<std::string>;
    const std::vector<std::pair<Arguments, std::string>> mistakes{
        {{"eval", scene, "--subject", "slap"}, R"(did you mean "slab"?)"},
        {{"eval", scene, "--subject", "slab", "--subject-command", "cat"}, "not both"},
        {{"eval", scene, "--subject-command", "./absent"}, "cannot run the subject's command"},
        {{"eval", scene, "--subject-command", "cat", "--timeout", "0"}, "--timeout"},
        {{"hunt", "-o", found}, "say where to hunt"},
        {{"hunt", "--pair", "ray", "-o", found}, "expected two types"},
        {{"hunt", "--pair", "ray,ray,ray", "-o", found}, "expected two types"},
        {{"import", "--as", "ray, sphear"},
         R"(--as: there is no type called "sphear" (did you mean "sphere"?))"},
        {{"import", "--precision", "half"}, "expected float32 or float64"},
        {{"hunt", "--pair", "ray,triangel", "-o", found}, R"(did you mean "triangle"?)"},
        {{"hunt", "--pair", "ray,plane", "--subject", "slab", "-o", found},
         "slab takes ray,aabb, not ray,plane"},
        {{"hunt", "--pair", "ray,plane", "--accuracy", "-1", "-o", found}, "--accuracy"},
        {{"hunt", "--pair", "ray,plane", "--cases", "9", "-o", found + "/deeper"}, "cannot write"},
        {{"map", scene, "--x", "ball.radius", "--y", "ball.centre"},
         "ball has x y z center.x center.y center.z radius"},
        {{"map", scene, "--x", "ball.radius", "--y", "ball.center.x", "--steps", "0"},
         "from 1 to 4096 steps"},
        {{"map", scene, "--x", "ball.radius", "--y", "ball.center.x", "--query", "ball,crat"},
         R"(no shape called "crat")"},
        {{"export", scene, "--as", "junit"}, "catch2"},
        {{"export", scene, "--call", "f({a.orign})"}, R"(did you mean "origin"?)"},
        {{"export", scene, "--call", "f()", "--include", "a.h\"\nint x;"}, "not the name of a header"},
    };
    for (const auto& [arguments, cause] : mistakes) {
        const Outcome outcome = graze(arguments);
        CHECK(outcome.status == 2);
        CHECK(has(outcome.err, cause));
    }
    CHECK_FALSE(std::filesystem::exists(found));
}

TEST_CASE("each listed subject can be named") {
    std::istringstream lines(graze({"subjects"}).out);
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        CHECK(graze({"eval", "welcome", "--subject", line.substr(0, line.find(' '))}).status == 0);
    }
    CHECK(count == 20);
}

} // namespace
} // namespace graze::viewer
