#include "analysis/answers_json.hpp"
#include "analysis/pair_table.hpp"
#include "cli/eval_table.hpp"
#include "cli/scene_argument.hpp"
#include "cli/subject_argument.hpp"
#include "scene/text.hpp"

namespace graze::viewer {
namespace {

struct EvalOptions {
    SceneArgument scene;
    SubjectArgument subject;
    bool json = false;
    bool check = false;
};

struct Tally {
    std::size_t queries = 0;
    std::size_t claims = 0;
    std::size_t wrongClaims = 0;
};

void printQuery(const Scene& scene, const Query& query, const EvalOptions& options, Subject* subject,
                Tally& tally, std::ostream& out) {
    const PairReport report = reportOn(scene, scene.find(query.a), scene.find(query.b), query.tolerance);
    JsonObjectWriter entry = options.json ? reportJson(report) : JsonObjectWriter();
    std::string table = options.json ? "" : reportTable(report);
    for (const auto& [source, claim] : {std::pair{"reported", &query.reported}, {"expect", &query.expect}}) {
        if (report.valid() && !claim->empty()) {
            const std::vector<Judgement> judgements = judge(*claim, report.pair, report.exact);
            ++tally.claims;
            tally.wrongClaims += worstFault(judgements) ? 1 : 0;
            entry.add(source, judgementsJson(judgements));
            table += judgementLines(source, judgements);
        }
    }
    if (subject != nullptr && report.valid()) {
        const Opinion opinion = consult(*subject, report.pair, Progress());
        tally.claims += opinion.reply.declined() ? 0 : 1;
        tally.wrongClaims += worstFault(opinion.judgements) ? 1 : 0;
        entry.add("subject", opinionJson(subject->info(), opinion));
        table += opinionLines(opinion);
    }
    if (tally.queries++ > 0) {
        out << (options.json ? ", " : "\n");
    }
    out << (options.json ? entry.text() : table);
}

void printScene(const Scene& scene, const EvalOptions& options, Subject* subject, Tally& total,
                std::ostream& out) {
    Tally tally{0, total.claims, total.wrongClaims};
    out << (options.json ? R"({"results": [)" : "");
    forEachQuery(scene, [&](const Query& query) { printQuery(scene, query, options, subject, tally, out); });
    if (options.json) {
        out << "]}\n";
    } else if (tally.queries == 0) {
        out << "The scene has no pair to query.\n";
    }
    total = {total.queries + tally.queries, tally.claims, tally.wrongClaims};
}

std::string frameTitle(const OpenedScene& opened) {
    const std::string& label = opened.scene.label;
    return "frame " + std::to_string(opened.place->frame) +
           (label.empty() ? "" : " (" + excerpt(label) + ")");
}

ExitStatus runEval(const EvalOptions& options, Console console) {
    const SubjectChoice choice = options.subject.choice();
    const std::unique_ptr<Subject> subject = choice.empty() ? nullptr : makeSubject(choice);
    Tally tally;
    const bool usable = options.scene.forEach(console, [&](const OpenedScene& opened) {
        if (opened.place && !options.json) {
            console.out << (tally.queries > 0 ? "\n" : "") << "== " << frameTitle(opened) << '\n';
        }
        const std::size_t wrongBefore = tally.wrongClaims;
        printScene(opened.scene, options, subject.get(), tally, console.out);
        if (opened.place && options.check && tally.wrongClaims > wrongBefore) {
            console.err << opened.place->file << ':' << opened.place->line << ":1: " << frameTitle(opened)
                        << " has " << counted(tally.wrongClaims - wrongBefore, "wrong answer") << '\n';
        }
    });
    if (options.check) {
        console.err << tally.wrongClaims << " of " << counted(tally.claims, "checked answer") << " wrong\n";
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
    command.options.push_back({"--json", &options->json, "Print JSON instead of a table"});
    command.options.push_back(
        {"--check", &options->check,
         R"(Exit with 1 if a "reported", an "expect" or the subject differs from the exact answer)"});
    command.run = [options](Console console) { return runEval(*options, console); };
    return command;
}

} // namespace graze::viewer
