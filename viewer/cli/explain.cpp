#include "analysis/subjects/built_in.hpp"
#include "cli/option_values.hpp"
#include "cli/query_argument.hpp"
#include "cli/scene_argument.hpp"
#include "platform/failure.hpp"
#include "tools/explain/printing.hpp"

#include <algorithm>

namespace graze::viewer {
namespace {

struct ExplainArguments {
    SceneArgument scene;
    QueryArgument query;
    std::string subject = "graze";
    std::optional<std::string> run;
    bool json = false;
};

Arithmetic parseRun(std::string_view name) {
    std::vector<std::string_view> words(allArithmetics.size());
    std::ranges::transform(allArithmetics, words.begin(), [](Arithmetic each) { return toString(each); });
    return allArithmetics[choiceIn("--run", name, words)];
}

ExitStatus runExplain(const ExplainArguments& arguments, Console console) {
    const SubjectInfo& subject = builtInSubject(arguments.subject).info;
    if (!subject.isGraze && !subject.textbook) {
        throw Failure(subject.name +
                      " does not record its steps; Graze's own code and the textbook subjects do");
    }
    const Scene scene = arguments.scene.open(console).scene;
    const Query query = arguments.query.pickFor(scene, subject);
    PairReport report = reportOn(scene, scene.find(query.a), scene.find(query.b), query.tolerance);
    requireTakes(subject, report.pair);
    const Arithmetic followed =
        arguments.run ? parseRun(*arguments.run) : arithmeticOf(subject.precision.value_or(scene.precision));
    const Explanation explanation(std::move(report), subject.textbook);
    if (explanation.run(followed) == nullptr) {
        throw Failure("there is no float32 run: rounding to float32 leaves an invalid shape");
    }
    console.out << (arguments.json ? explanationJson : explanationText)(explanation, followed, subject.name);
    return ExitStatus::Fine;
}

} // namespace

Subcommand explainCommand() {
    const auto arguments = std::make_shared<ExplainArguments>();
    Subcommand command{"explain", "Print the steps of a query, in float32, float64 and exactly"};
    std::vector<Option>& options = command.options;
    arguments->scene.declare(options);
    arguments->query.declare(options, "The two shapes (default: the scene's first query)");
    options.push_back({"--subject", &arguments->subject,
                       R"(A textbook algorithm to explain; "graze subjects" lists them)", false, "NAME"});
    options.push_back({"--run", &arguments->run,
                       "The run to follow: float32, float64 or exact (default: the scene's precision)", false,
                       "NAME"});
    options.push_back({"--json", &arguments->json, "Print JSON"});
    command.run = [arguments](Console console) { return runExplain(*arguments, console); };
    return command;
}

} // namespace graze::viewer
