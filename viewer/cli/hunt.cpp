#include "tools/hunt/hunt.hpp"
#include "analysis/pair_numbers.hpp"
#include "analysis/subjects/built_in.hpp"
#include "cli/option_values.hpp"
#include "cli/output.hpp"
#include "cli/query_argument.hpp"
#include "cli/rules_argument.hpp"
#include "cli/subject_argument.hpp"
#include "platform/terminal.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace graze::viewer {
namespace {

struct HuntOptions {
    std::optional<std::string> pair;
    SceneArgument around;
    QueryArgument query;
    SubjectArgument subject;
    std::optional<std::string> precision;
    std::optional<std::uint64_t> dimension;
    RulesArgument rules;
    std::optional<std::string> sizes;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> cases;
    std::optional<double> seconds;
    bool posed = false;
    bool moving = false;
    bool noCollapsed = false;
    std::string output;
    std::optional<std::string> junit;
};

struct Search {
    HuntPlan plan;
    std::array<std::string, 2> names;
};

std::vector<KindPair> kindsToHunt(const std::optional<std::string>& text, const SubjectInfo& subject,
                                  int dimension) {
    if (!text && !subject.pair) {
        throw Failure("say where to hunt: --pair ray,triangle, --pair all or --around SCENE");
    }
    if (!text) {
        return {*subject.pair};
    }
    if (sameWord(*text, "all")) {
        return pairsTakenBy(subject, simpleShapeKinds);
    }
    if (sameWord(*text, "every")) {
        return pairsTakenBy(subject, shapeKindsFor(dimension));
    }
    if (std::ranges::count(*text, ',') != 1) {
        throw Failure("--pair: expected two types, as in ray,triangle, but found " + excerpt(*text));
    }
    const std::vector<ShapeKind> kinds = kindsIn("--pair", *text);
    return {{kinds[0], kinds[1]}};
}

Search searchAround(const HuntOptions& options, const SubjectInfo& subject, Console console) {
    if (options.pair || options.dimension || options.posed || options.moving) {
        throw Failure("--around takes the pair and the dimension from its scene: leave out --pair, "
                      "--dimension, --posed and --moving");
    }
    Scene scene = options.around.open(console).scene;
    scene.apply(options.rules.rules());
    const Query query = options.query.pickFor(scene, subject);
    PairCase model = pairCase(scene, query);
    model.tolerance = 0;
    model.precision = precisionIn(options.precision).value_or(model.precision);
    const auto valid = stored(model);
    if (!valid) {
        throw Failure("the scene's shapes do not fit in float32");
    }
    return {{{*valid}, true}, {scene.find(query.a)->name, scene.find(query.b)->name}};
}

Search searchAnywhere(const HuntOptions& options, const SubjectInfo& subject) {
    const std::uint64_t dimension = options.dimension.value_or(3);
    if (dimension != 2 && dimension != 3) {
        throw Failure("--dimension must be 2 or 3");
    }
    const Precision precision =
        precisionIn(options.precision).value_or(subject.precision.value_or(Precision::Float32));
    const JudgingRules rules = options.rules.rules();
    Search search;
    for (const KindPair& kinds : kindsToHunt(options.pair, subject, static_cast<int>(dimension))) {
        PairCase model = huntModel(kinds, precision, static_cast<int>(dimension), rules.accuracy);
        model.conventions = rules.conventions;
        for (Geometry* shape : {&model.a, &model.b}) {
            if (const auto flaw = flawOf(*shape, model.dimension)) {
                throw Failure("--pair: " + flaw->cause);
            }
            shape->pose = options.posed ? std::optional(Pose<double>{}) : std::nullopt;
        }
        search.plan.models.push_back(options.moving || subject.sweeps() ? withMotion(model, subject) : model);
    }
    return search;
}

std::array<double, 2> sizesIn(std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::optional<double> low = parseNumber(trimmed(text.substr(0, comma)));
    const std::optional<double> high =
        comma == std::string_view::npos ? std::nullopt : parseNumber(trimmed(text.substr(comma + 1)));
    if (!low || !high || !(*low > 0 && *low <= *high && std::isfinite(*high))) {
        throw Failure("--sizes: expected the least and the greatest length, as in 0.1,10, but found " +
                      excerpt(text));
    }
    return {*low, *high};
}

Search searchOf(const HuntOptions& options, const SubjectInfo& subject, Console console) {
    if (options.cases == 0 || (options.seconds && !(*options.seconds > 0))) {
        throw Failure("--cases and --seconds must be more than 0");
    }
    Search search = options.around.text().empty() ? searchAnywhere(options, subject)
                                                  : searchAround(options, subject, console);
    requireTakes(subject, search.plan.models.front());
    search.plan.seed = options.seed.value_or(search.plan.seed);
    search.plan.cases = options.cases.value_or(options.seconds ? std::numeric_limits<std::uint64_t>::max()
                                                               : defaultHuntCases);
    search.plan.seconds = options.seconds;
    search.plan.limits = {options.sizes ? std::optional(sizesIn(*options.sizes)) : std::nullopt,
                          !options.noCollapsed};
    return search;
}

void printSummary(const HuntReport& report, const Output& output) {
    std::ostream& out = output.text();
    out << fmt::format("{} in {} s", counted(report.cases, "case"), briefText(report.seconds, 3));
    out << (report.declined > 0 ? fmt::format(", {} of them declined", report.declined) : "");
    out << (report.stoppedEarly.empty() ? "" : "; stopped early, as " + report.stoppedEarly) << ".\n";
    std::optional<FaultClass> heading;
    std::set<FaultClass> met;
    for (std::size_t frame = 0; frame < report.findings.size(); ++frame) {
        const Finding& finding = report.findings[frame];
        if (std::exchange(heading, finding.judgement.fault) != finding.judgement.fault) {
            out << fmt::format("\n{}: {}\n", toString(*heading),
                               met.insert(*heading).second
                                   ? counted(report.failures[static_cast<std::size_t>(*heading)], "case")
                                   : "more of them, on stranger input");
        }
        out << fmt::format("  frame {}: {}; {}\n    {}\n    {}\n", frame, finding.phrase(),
                           counted(finding.count, "such case"),
                           numbersText(finding.pair.a, finding.pair.precision, finding.pair.dimension),
                           numbersText(finding.pair.b, finding.pair.precision, finding.pair.dimension));
    }
    out << (report.findings.empty() ? "No wrong answer was found.\n"
                                    : fmt::format("\nWrote {} to {}.\n",
                                                  counted(report.findings.size(), "finding"), output.name()))
        << adviceOf(report.suggestion);
}

ExitStatus runHunt(const HuntOptions& options, Console console) {
    const Output output(options.output, OutputFormat::Json, options.around, console);
    const std::optional<Output> junit =
        options.junit ? std::optional(Output(*options.junit, OutputFormat::Xml, options.around, console))
                      : std::nullopt;
    if (options.junit == options.output) {
        throw Failure("--junit and --output need different names");
    }
    const std::unique_ptr<Subject> subject = options.subject.makeOrDefault();
    const Search search = searchOf(options, subject->info(), console);
    Progress progress;
    const CancelOnInterrupt interruption(progress);
    const bool terminal = standardErrorIsTerminal();
    std::error_code missing;
    // A file that is there already counts as saved until there is a finding.
    const bool keepsFile = !output.isStream() && std::filesystem::is_regular_file(options.output, missing);
    std::optional<std::string> saved = keepsFile ? std::optional(std::string()) : std::nullopt;
    const auto save = [&](const HuntReport& report) {
        if (std::string text = recordingOf(report, subject->info(), search.names); text != saved) {
            output.write(text);
            saved = std::move(text);
        }
    };
    double lastShown = 0;
    const HuntReport report = hunt(*subject, search.plan, progress, [&](const HuntReport& sofar) {
        if (!output.isStream() && sofar.cases > sofar.declined) {
            save(sofar);
        }
        if (terminal || sofar.seconds >= lastShown + 2) {
            lastShown = sofar.seconds;
            console.err << fmt::format("{:3.0f}%  {}, {}{}", 100 * progress.fraction(),
                                       counted(sofar.cases, "case"),
                                       counted(sofar.findings.size(), "finding"), terminal ? "\r" : "\n")
                        << std::flush;
        }
    });
    console.err << (terminal ? "\x1b[K" : "");
    if (report.cases > 0 && report.declined == report.cases) {
        throw Failure(
            fmt::format("the subject declined all {}: is this its pair?", counted(report.cases, "case")));
    }
    save(report);
    if (junit) {
        junit->write(junitOf(report, subject->info(), search.plan.models));
    }
    printSummary(report, output);
    if (keepsFile && report.findings.empty()) {
        console.err << "note: " << output.name() << " is left as it was\n";
    }
    return report.foundMoreThanRounding() ? ExitStatus::CheckFailed : ExitStatus::Fine;
}

} // namespace

Subcommand huntCommand() {
    const auto given = std::make_shared<HuntOptions>();
    Subcommand command{"hunt", "Search for inputs that a subject gets wrong"};
    std::vector<Option>& options = command.options;
    options.push_back({"--pair", &given->pair,
                       "Two types, such as ray,triangle; all for the ten simple ones; or every", false,
                       "A,B"});
    options.push_back({"--posed", &given->posed, "Give both shapes a pose"});
    options.push_back({"--moving", &given->moving, "Give the second shape a translation"});
    given->around.declareAs(options, "--around", "Search near this scene's own numbers, in place of --pair");
    given->query.declare(options, "The pair of that scene, if not the first that the subject takes");
    given->subject.declare(options);
    options.push_back({"--precision", &given->precision, "float32 (the default) or float64", false, "P"});
    options.push_back({"--dimension", &given->dimension, "2, or 3 (the default)", false, "N"});
    given->rules.declare(options);
    options.push_back(
        {"--sizes", &given->sizes, "The least and the greatest extent of a shape", false, "LOW,HIGH"});
    options.push_back({"--no-collapsed", &given->noCollapsed, "Try no shape with an extent of 0"});
    options.push_back({"--junit", &given->junit, "Also write a report in JUnit's XML", false, "REPORT.xml"});
    options.push_back({"--seed", &given->seed, "The same seed repeats a hunt (default 1)", false, "N"});
    options.push_back({"--cases", &given->cases, "How many cases to try (default 100000)", false, "N"});
    options.push_back({"--seconds", &given->seconds, "Stop after this long", false, "N"});
    options.push_back({"-o,--output", &given->output, "The recording to write, or - for standard output",
                       true, "FOUND.jsonl"});
    command.run = [given](Console console) { return runHunt(*given, console); };
    return command;
}

} // namespace graze::viewer
