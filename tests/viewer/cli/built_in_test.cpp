#include "analysis/pair_numbers.hpp"
#include "analysis/pair_table.hpp"
#include "cli/subcommand.hpp"
#include "formats/scene/scene_open.hpp"
#include "formats/scene/scene_write.hpp"
#include "running.hpp"
#include "support/scratch_folder.hpp"
#include "support/stride.hpp"

#include <algorithm>
#include <map>

namespace graze::viewer {
namespace {

/// The options with which each subcommand runs quickly on a scene. SCENE stands for its name.
std::map<std::string, std::vector<std::string>> quickOptionsFor(const Scene& scene) {
    std::vector<std::string> fields;
    forEachQuery(scene, [&](const Query& query) {
        const Shape& a = *scene.find(query.a);
        for (const PairNumber& number : numbersOf(pairCase(scene, a, *scene.find(query.b)))) {
            fields.push_back(scene.find(number.ofB ? query.b : query.a)->name + '.' + number.key());
        }
    });
    fields.resize(2);
    return {{"eval", {"SCENE"}},
            {"render", {"SCENE", "--size", "64x64", "-o", "-"}},
            {"explain", {"SCENE"}},
            {"map", {"SCENE", "--x", fields[0], "--y", fields[1], "--steps", "2", "-o", "-"}},
            {"hunt", {"--around", "SCENE", "--cases", "2", "-o", "-"}},
            {"link", {"SCENE"}},
            {"export", {"SCENE"}}};
}

TEST_CASE("every subcommand that takes a scene runs on every built-in example and lesson") {
    graze::testing::Stride stride;
    std::vector<BuiltIn> all = builtInExamples();
    std::ranges::copy(builtInLessons(), std::back_inserter(all));
    for (const Subcommand& command : subcommands()) {
        const auto takesScene = [](const Option& option) {
            return option.names == "SCENE" || option.valueName == "SCENE";
        };
        // The window, which has no name, has tests of its own.
        if (command.name.empty() || std::ranges::none_of(command.options, takesScene)) {
            continue;
        }
        for (const BuiltIn& builtIn : all) {
            if (stride.skips()) {
                continue;
            }
            const std::string name(builtIn.name);
            INFO(command.name << ' ' << name);
            const Scene scene = openExample(name).scene;
            std::vector<std::string> arguments = quickOptionsFor(scene).at(command.name);
            std::ranges::replace(arguments, std::string("SCENE"), name);
            arguments.insert(arguments.begin(), command.name);
            const Outcome outcome = graze(arguments);
            INFO(outcome.err);
            if ((scene.shapes.size() < 2 || (scene.queries.empty() && !scene.allPairs)) &&
                command.name != "eval" && command.name != "render" && command.name != "link") {
                CHECK(outcome.status == 2); // The others need a pair.
            } else {
                CHECK(outcome.status <= (command.name == "hunt" ? 1 : 0));
            }
        }
    }
}

TEST_CASE("every subcommand that takes a scene runs on every type of shape with a pose") {
    const graze::testing::ScratchFolder folder;
    for (const ShapeKind kind : allShapeKinds) {
        Scene scene;
        scene.add({.name = "it",
                   .geometry = {unitGeometry(kind).shape, Pose<double>{{0.5, 0.25, 0}, {4, 1, 0, 1}}}});
        scene.add({.name = "rock", .geometry = unitGeometry(ShapeKind::Hull)});
        for (auto [name, arguments] : quickOptionsFor(scene)) {
            std::ranges::replace(arguments, std::string("SCENE"),
                                 folder.write("posed.json", writeScene(scene)));
            arguments.insert(arguments.begin(), name);
            const Outcome outcome = graze(arguments);
            INFO(name << ' ' << typeKey(kind) << ": " << outcome.err);
            CHECK(outcome.status == 0);
        }
    }
}

TEST_CASE("a hunt over every pair with poses finds only rounding in Graze's own code") {
    for (const char* dimension : {"2", "3"}) {
        const Outcome outcome = graze(
            {"hunt", "--pair", "every", "--posed", "--dimension", dimension, "--cases", "360", "-o", "-"});
        INFO(outcome.err);
        CHECK(outcome.status == 0);
    }
    CHECK(has(graze({"hunt", "--pair", "cone,ray", "--dimension", "2", "-o", "-"}).err, "no cone"));
    CHECK(has(graze({"hunt", "--subject", "slab", "--posed", "-o", "-"}).err, "no shape with a pose"));
}

TEST_CASE("lessons takes the name of every lesson") {
    for (const BuiltIn& lesson : builtInLessons()) {
        CHECK(graze({"lessons", std::string(lesson.name)}).status == 0);
    }
}

} // namespace
} // namespace graze::viewer
