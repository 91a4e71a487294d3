#include "tools/export/export.hpp"
#include "cli/option_values.hpp"
#include "cli/query_argument.hpp"
#include "cli/rules_argument.hpp"
#include "cli/scene_argument.hpp"
#include "text/text.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

struct ExportArguments {
    SceneArgument scene;
    QueryArgument query;
    RulesArgument rules;
    std::string format = "catch2";
    std::string call;
    std::optional<std::string> returns;
    std::string include;
};

ExportOptions optionsOf(const ExportArguments& arguments) {
    const auto format = static_cast<ExportFormat>(
        choiceIn("--as", arguments.format, {exportFormatKeys.begin(), exportFormatKeys.end()}));
    const std::string call(trimmed(arguments.call));
    if (format == ExportFormat::Declarations && !(call.empty() && arguments.include.empty())) {
        throw Failure("--call and --include go with --as catch2, gtest or doctest");
    }
    if (arguments.returns && call.empty()) {
        throw Failure("--returns goes with --call");
    }
    const std::vector<const AnswerField*> results = callResults();
    std::vector<std::string_view> keys(results.size());
    std::ranges::transform(results, keys.begin(), &AnswerField::key);
    const AnswerField* result =
        results[choiceIn("--returns", arguments.returns.value_or("intersects"), keys)];
    return {format, call, result, arguments.include};
}

ExitStatus runExport(const ExportArguments& arguments, Console console) {
    Exporter exporter(optionsOf(arguments));
    const bool usable = arguments.scene.forEach(console, [&](const OpenedScene& opened) {
        const auto query = arguments.query.given(opened.scene);
        const bool oneOfMany = opened.place && !arguments.scene.frame();
        Scene scene = query ? pairScene(opened.scene, query->a, query->b) : opened.scene;
        scene.apply(arguments.rules.rules());
        exporter.add(scene, oneOfMany ? std::optional(opened.place->frame) : std::nullopt);
    });
    console.out << exporter.text();
    console.warn(exporter.warnings());
    return usable ? ExitStatus::Fine : ExitStatus::Unusable;
}

} // namespace

Subcommand exportCommand() {
    const auto arguments = std::make_shared<ExportArguments>();
    Subcommand command{"export", "Print a scene as a bit-exact test, or as C++ declarations"};
    std::vector<Option>& options = command.options;
    arguments->scene.declare(options);
    options.push_back(
        {"--as", &arguments->format, "catch2 (the default), gtest, doctest or cpp", false, "FORMAT"});
    arguments->query.declare(options, "Only these two shapes");
    options.push_back({"--call", &arguments->call,
                       "Test your own function: 'hits({a.origin}, {a.direction}, {b})'", false, "CODE"});
    options.push_back(
        {"--returns", &arguments->returns,
         "What the call returns: intersects (the default), distance, depth, t, impact or impact_t", false,
         "KEY"});
    options.push_back({"--include", &arguments->include, "The header that the call needs", false, "HEADER"});
    arguments->rules.declare(options);
    command.run = [arguments](Console console) { return runExport(*arguments, console); };
    return command;
}

} // namespace graze::viewer
