#include "analysis/pair_table.hpp"
#include "cli/eval_result.hpp"
#include "cli/rules_argument.hpp"
#include "cli/scene_argument.hpp"
#include "cli/subject_argument.hpp"
#include "text/text.hpp"

namespace graze::viewer {
namespace {

struct EvalOptions {
    SceneArgument scene;
    SubjectArgument subject;
    RulesArgument rules;
    bool json = false;
    bool check = false;
};

struct Tally {
    std::size_t queries = 0;
    std::size_t claims = 0;
    std::size_t wrongClaims = 0;
    std::size_t answered = 0; ///< By the subject.
    BreakdownLimit breakdowns;
    Diagnosis diagnosis;

    void count(const Claim& claim, const PairCase& pair, const std::vector<Judgement>& judgements) {
        ++claims;
        wrongClaims += worstFault(judgements) ? 1 : 0;
        diagnosis.note(claim, pair, judgements);
    }
};

QueryResult resultOf(const Scene& scene, const Query& query, Subject* subject, Tally& tally) {
    QueryResult result{reportOn(scene.find(query.a), scene.find(query.b), pairCase(scene, query))};
    const PairReport& report = result.report;
    ++tally.queries;
    if (!report.valid()) {
        return result;
    }
    for (const auto& [source, claim] : {std::pair{"reported", &query.reported}, {"expect", &query.expect}}) {
        if (!claim->empty()) {
            result.claims.push_back({source, judge(*claim, report.pair, report.exact)});
            tally.count(*claim, report.pair, result.claims.back().judgements);
        }
    }
    if (subject != nullptr && tally.breakdowns.reason().empty()) {
        result.subjectName = subject->info().name;
        result.opinion = consult(*subject, report, Progress());
        tally.breakdowns.note(result.opinion->reply);
        if (!result.opinion->reply.declined()) {
            ++tally.answered;
            tally.count(result.opinion->reply.claim, result.opinion->pair, result.opinion->judgements);
        }
    }
    return result;
}

void printScene(const Scene& scene, bool json, Subject* subject, Tally& tally, std::ostream& out) {
    const std::size_t before = tally.queries;
    out << (json ? R"({"results": [)" : "");
    forEachQuery(scene, [&](const Query& query) {
        const QueryResult result = resultOf(scene, query, subject, tally);
        if (tally.queries > before + 1) {
            out << (json ? ", " : "\n");
        }
        out << (json ? resultJson(result) : resultTable(result));
    });
    if (json) {
        out << "]}\n";
    } else if (tally.queries == before) {
        out << "The scene has no pair to query.\n";
    }
}

std::string frameTitle(const OpenedScene& opened) {
    const std::string& label = opened.scene.label;
    return "frame " + std::to_string(opened.place->frame) +
           (label.empty() ? "" : " (" + excerpt(label) + ")");
}

ExitStatus runEval(const EvalOptions& options, Console console) {
    const SubjectChoice choice = options.subject.choice();
    const std::unique_ptr<Subject> subject = choice.empty() ? nullptr : makeSubject(choice);
    const JudgingRules rules = options.rules.rules();
    Tally tally;
    const bool usable = options.scene.forEach(console, [&](const OpenedScene& opened) {
        if (opened.place && !options.json) {
            console.out << (tally.queries > 0 ? "\n" : "") << "== " << frameTitle(opened) << '\n';
        }
        const std::size_t wrongBefore = tally.wrongClaims;
        Scene scene = opened.scene;
        scene.apply(rules);
        printScene(scene, options.json, subject.get(), tally, console.out);
        if (opened.place && options.check && tally.wrongClaims > wrongBefore) {
            console.err << opened.place->file << ':' << opened.place->line << ":1: " << frameTitle(opened)
                        << " has " << counted(tally.wrongClaims - wrongBefore, "wrong answer") << '\n';
        }
    });
    if (const std::string reason = tally.breakdowns.reason(); !reason.empty()) {
        console.warn({reason + ", and was asked nothing more"});
    }
    if (options.check) {
        console.err << tally.wrongClaims << " of " << counted(tally.claims, "checked answer") << " wrong\n";
    }
    console.err << adviceOf(tally.diagnosis.suggestion());
    if (options.check && subject && tally.answered == 0) {
        console.err
            << "error: the subject declined everything, so nothing of it was checked: are these its pairs?\n";
        return ExitStatus::Unusable;
    }
    if (!usable) {
        return ExitStatus::Unusable;
    }
    return options.check && tally.wrongClaims > 0 ? ExitStatus::CheckFailed : ExitStatus::Fine;
}

} // namespace

Subcommand evalCommand() {
    const auto options = std::make_shared<EvalOptions>();
    Subcommand command{"eval", "Print every query's results in float32, float64 and exactly"};
    options->scene.declare(command.options);
    options->subject.declare(command.options);
    options->rules.declare(command.options);
    command.options.push_back({"--json", &options->json, "Print JSON instead of a table"});
    command.options.push_back(
        {"--check", &options->check,
         R"(Exit with 1 if a "reported", an "expect" or the subject differs from the exact answer)"});
    command.run = [options](Console console) { return runEval(*options, console); };
    return command;
}

} // namespace graze::viewer
