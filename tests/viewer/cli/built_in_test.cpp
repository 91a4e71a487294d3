#include "analysis/pair_numbers.hpp"
#include "analysis/pair_table.hpp"
#include "cli/subcommand.hpp"
#include "formats/scene/scene_open.hpp"
#include "running.hpp"

#include <map>

namespace graze::viewer {
namespace {

/// The options with which each subcommand runs quickly on a scene. SCENE stands for its name.
std::map<std::string, std::vector<std::string>> quickOptionsFor(const Scene& scene) {
    std::vector<std::string> fields;
    forEachQuery(scene, [&](const Query& query) {
        const Shape& a = *scene.find(query.a);
        for (const PairNumber& number : numbersOf(pairCase(scene, a, *scene.find(query.b)))) {
            fields.push_back(a.name + '.' + number.key());
        }
    });
    fields.resize(2);
    return {{"eval", {"SCENE"}},
            {"render", {"SCENE", "--size", "64x64", "-o", "-"}},
            {"explain", {"SCENE"}},
            {"map", {"SCENE", "--x", fields[0], "--y", fields[1], "--steps", "2", "-o", "-"}},
            {"hunt", {"--around", "SCENE", "--cases", "2", "-o", "-"}},
            {"export", {"SCENE"}}};
}

TEST_CASE("every subcommand that takes a scene runs on every built-in example and lesson") {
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
            const std::string name(builtIn.name);
            INFO(command.name << ' ' << name);
            const Scene scene = openExample(name).scene;
            std::vector<std::string> arguments = quickOptionsFor(scene).at(command.name);
            std::ranges::replace(arguments, std::string("SCENE"), name);
            arguments.insert(arguments.begin(), command.name);
            const Outcome outcome = graze(arguments);
            INFO(outcome.err);
            if (scene.shapes.size() < 2 && command.name != "eval" && command.name != "render") {
                CHECK(outcome.status == 2); // The others need a pair.
            } else {
                CHECK(outcome.status <= (command.name == "hunt" ? 1 : 0));
            }
        }
    }
}

TEST_CASE("lessons takes the name of every lesson") {
    for (const BuiltIn& lesson : builtInLessons()) {
        CHECK(graze({"lessons", std::string(lesson.name)}).status == 0);
    }
}

} // namespace
} // namespace graze::viewer
