#include "cli/eval_result.hpp"

#include "analysis/phrases.hpp"
#include "analysis/subjects/command.hpp"
#include "formats/scene/claim_json.hpp"
#include "formats/scene/scene_write.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

namespace graze::viewer {
namespace {

std::string row(std::string_view label, std::string_view float32, std::string_view float64,
                std::string_view exact) {
    return fmt::format("  {:<18}{:<28} {:<34} {}\n", label, float32, float64, exact);
}

std::string numberRow(const AnswerField& field, const PairReport& report) {
    const std::optional<double> truth = field.number(report.exact);
    const std::optional<double> narrow = report.float32 ? field.number(*report.float32) : std::nullopt;
    const std::optional<double> wide = field.number(report.float64);
    if (!truth && !narrow && !wide) {
        return "";
    }
    const auto cell = [&](const std::optional<double>& value, Precision precision) -> std::string {
        if (!value) {
            return "-";
        }
        const bool off = truth && errorInUlps(*value, *truth, precision) != 0;
        return shortestText(*value, precision) +
               (off ? " (" + ulpsPhrase(*value, *truth, precision) + ")" : "");
    };
    return row(field.label, cell(narrow, Precision::Float32), cell(wide, Precision::Float64),
               cell(truth, Precision::Float64));
}

std::string details(const PairReport& report) {
    const Evaluation<double>& exact = report.exact;
    const int dimension = report.pair.dimension;
    const auto line = [](std::string_view label, const std::string& text) {
        return fmt::format("  {:<18}{}\n", label, text);
    };
    const auto vector = [&](const Vec& value) { return briefText(value, 9, dimension); };
    if (!exact.overlap) {
        const auto where = [&](const Vec& point, const Feature& feature, const Shape& shape) {
            return fmt::format("{}, {}", vector(point), excerpt(featurePhrase(feature, shape, dimension)));
        };
        return line("closest points", where(exact.closest.pointA, exact.closest.featureA, *report.a)) +
               line("", where(exact.closest.pointB, exact.closest.featureB, *report.b));
    }
    std::string text = line(exact.hit ? "hit point" : "common point",
                            vector(exact.hit ? exact.hit->point : exact.closest.pointA));
    if (exact.penetration && exact.penetration->depth) {
        text += line("normal", vector(exact.penetration->normal));
    }
    text += exact.contacts.empty() ? "" : line("contacts", std::to_string(exact.contacts.size()));
    text += line("overlap", std::string(overlapKey(exact.overlap->kind)));
    text += exact.patch ? line("patch", std::string(overlapKey(exact.patch->kind))) : "";
    return exact.certain.value_or(true) ? text : text + fmt::format("  ! {}\n", truthPhrase(exact));
}

std::string reportTable(const PairReport& report) {
    using Column = const Evaluation<double>&;
    const auto named = [&](const Shape& shape) {
        return fmt::format("{} ({})", excerpt(shape.name),
                           kindName(kindOf(shape.geometry), report.pair.dimension));
    };
    std::string text = fmt::format("{} and {}: ", named(*report.a), named(*report.b));
    if (!report.valid()) {
        return text + fmt::format("error: {}\n", report.error);
    }
    text += fmt::format("{}{}\n", verdictPhrase(report.exact),
                        moves(report.pair) ? " at t = 0; " + impactPhrase(report.exact.impact) : "");
    text += row("", report.pair.precision == Precision::Float64 ? "float32 (inputs rounded)" : "float32",
                "float64", "exact");
    const auto verdict = [](Column answers) { return answers.intersects ? "yes" : "no"; };
    text += row("intersects", report.float32 ? verdict(*report.float32) : "out of range",
                verdict(report.float64), verdict(report.exact));
    if (moves(report.pair)) {
        const auto touch = [](Column answers) { return answers.impact ? "yes" : "no"; };
        text += row("ever touch", report.float32 ? touch(*report.float32) : "out of range",
                    touch(report.float64), touch(report.exact));
    }
    for (const AnswerField& field : answerFields()) {
        text += numberRow(field, report);
    }
    text += details(report);
    if (const auto& impact = report.exact.impact) {
        text += fmt::format("  {:<18}{}\n  {:<18}{}\n", "impact point",
                            briefText(impact->point, 9, report.pair.dimension), "impact normal",
                            briefText(impact->normal, 9, report.pair.dimension));
        text += impact->certain ? "" : fmt::format("  ! {}\n", impactPhrase(impact));
    }
    for (const std::string& sentence : disagreements(report)) {
        text += fmt::format("  ! {}\n", sentence);
    }
    return text;
}

std::string judgementLines(std::string_view source, const std::vector<Judgement>& judgements) {
    std::string text;
    for (const Judgement& judgement : judgements) {
        text +=
            judgement.fault
                ? fmt::format("  ! {} {} is wrong ({}): it {}\n", source, judgement.key,
                              toString(*judgement.fault), judgement.reason)
                : fmt::format("  {} {} is {}\n", source, judgement.key,
                              judgement.withinMargin ? "within the margin: it " + judgement.reason : "right");
    }
    return text;
}

std::string opinionLines(const Opinion& opinion) {
    const Reply& reply = opinion.reply;
    if (reply.breakdown) {
        return fmt::format("  ! subject failed ({}): it {}\n    on the request {}\n",
                           toString(*reply.breakdown), reply.trouble, requestText(opinion.pair));
    }
    return fmt::format("  {:<18}{}\n", "subject",
                       reply.declined() ? "declines this input"
                                        : writeClaim(reply.claim, opinion.pair.dimension)) +
           judgementLines("subject", opinion.judgements);
}

} // namespace

std::string resultTable(const QueryResult& result) {
    std::string text = reportTable(result.report);
    for (const auto& [source, judgements] : result.claims) {
        text += judgementLines(source, judgements);
    }
    return result.opinion ? text + opinionLines(*result.opinion) : text;
}

} // namespace graze::viewer
