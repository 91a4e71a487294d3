#include "cli/command_line.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "text/json.hpp"

#include <sstream>

namespace graze::viewer {
namespace {

struct ExplainedScene {
    testing::ScratchFolder folder;
    std::string scene = folder.write("face.json", R"({"precision": "float32", "shapes": [
        {"name": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 1},
        {"name": "$far\u001b", "type": "point", "position": [3, 4, 0]},
        {"name": "shot", "type": "ray", "origin": [-8192, 1.25, 0], "direction": [1, 0, 0]}]})");
    std::string printed;

    int explain(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"explain", scene});
        std::ostringstream stream;
        const ExitStatus status = runCommandLine(std::move(arguments), {stream, stream});
        printed = stream.str();
        return static_cast<int>(status);
    }

    bool says(std::string_view piece) const {
        UNSCOPED_INFO(printed);
        return printed.find(piece) != std::string::npos;
    }
};

TEST_CASE_METHOD(ExplainedScene, "explain prints the steps of the first query", "[explain]") {
    CHECK(explain({}) == 0);
    CHECK(says("D² = ‖q − p‖² = 3² + 4² + 0² = 25"));
    CHECK(says("exact    25 ≤ 1? no"));
    CHECK(says("ball and $far"));
    CHECK(!says("\x1b"));
}

TEST_CASE_METHOD(ExplainedScene, "explain gives a subject's steps and its divergence as JSON", "[explain]") {
    REQUIRE(explain({"--subject", "quadratic", "--run", "float32", "--json"}) == 0);
    const Json json = parseJson({"output", printed});
    CHECK(json.find("b")->string() == "shot");
    const std::vector<Json>& steps = json.find("steps")->items;
    REQUIRE(steps.size() == 10);
    CHECK(toJsonText(*steps[5].find("exact")) == R"({"values": [-2.25, 0], "outcome": true})");
    CHECK(steps[5].find("parts")->string() == "true");
    CHECK(steps[6].find("exact")->kind == Json::Kind::Null);
    CHECK(json.find("partings")->items.at(0).find("cause")->string() == "cancellation");
}

TEST_CASE_METHOD(ExplainedScene, "explain says why it cannot", "[explain]") {
    CHECK(explain({"--query", "ball,shoot"}) == 2);
    CHECK(says(R"(did you mean "shot"?)"));
    CHECK(explain({"--subject", "slab"}) == 2);
    CHECK(says("the scene has no pair for slab, which takes ray,aabb"));
    CHECK(explain({"--subject", "slab", "--query", "shot,ball"}) == 2);
    CHECK(says("slab takes ray,aabb, not ray,sphere"));
    CHECK(explain({"--run", "half"}) == 2);
    CHECK(says("expected float32, float64 or exact"));
}

} // namespace
} // namespace graze::viewer
