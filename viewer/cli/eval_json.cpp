#include "cli/eval_result.hpp"

#include "analysis/phrases.hpp"
#include "formats/scene/claim_json.hpp"
#include "formats/scene/scene_write.hpp"
#include "text/json.hpp"

#include <algorithm>
#include <map>

namespace graze::viewer {
namespace {

std::string answersJson(const Evaluation<double>& answers) {
    JsonObjectWriter object;
    std::map<std::string_view, JsonObjectWriter> groups;
    for (const AnswerField& field : answerFields()) {
        if (const std::string json = answerValueJson(field.of(answers)); !json.empty()) {
            const std::size_t dot = field.path.find('.');
            field.path.empty() ? object.add(field.key, json)
                               : groups[field.path.substr(0, dot)].add(field.path.substr(dot + 1), json);
        }
    }
    for (const auto& [key, group] : groups) {
        object.add(key, group.text());
    }
    return object.text();
}

std::string judgementsJson(const std::vector<Judgement>& judgements) {
    JsonObjectWriter object;
    for (const Judgement& judgement : judgements) {
        JsonObjectWriter entry;
        entry.add("ok", judgement.fault ? "false" : "true").add("error", jsonNumber(judgement.error));
        if (!judgement.className().empty()) {
            entry.add("class", jsonString(judgement.className())).add("reason", jsonString(judgement.reason));
        }
        object.add(judgement.key, entry.text());
    }
    return object.text();
}

std::string opinionJson(std::string_view subject, const Opinion& opinion) {
    const std::optional<FaultClass> fault = worstFault(opinion.judgements);
    JsonObjectWriter object;
    object.add("name", jsonString(subject))
        .add("answer", writeClaim(opinion.reply.claim))
        .add("ok", fault ? "false" : "true");
    if (fault) {
        object.add("class", jsonString(toString(*fault)));
    } else if (std::ranges::any_of(opinion.judgements, &Judgement::withinMargin)) {
        object.add("class", jsonString("margin"));
    }
    return object.add("judgements", judgementsJson(opinion.judgements)).text();
}

JsonObjectWriter reportJson(const PairReport& report) {
    JsonObjectWriter object;
    object.add("a", jsonString(report.a->name)).add("b", jsonString(report.b->name));
    if (!report.valid()) {
        return object.add("error", jsonString(report.error));
    }
    object.add("float32", report.float32 ? answersJson(*report.float32)
                                         : R"({"error": "the shapes do not fit in float32"})");
    object.add("float64", answersJson(report.float64)).add("exact", answersJson(report.exact));
    if (report.pair.precision == Precision::Float64) {
        object.add("float32_rounds_inputs", "true");
    }
    return object;
}

} // namespace

std::string resultJson(const QueryResult& result) {
    JsonObjectWriter entry = reportJson(result.report);
    for (const auto& [source, judgements] : result.claims) {
        entry.add(source, judgementsJson(judgements));
    }
    if (result.opinion) {
        entry.add("subject", opinionJson(result.subjectName, *result.opinion));
    }
    return entry.text();
}

} // namespace graze::viewer
