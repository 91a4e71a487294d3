#include "tools/explain/printing.hpp"

#include "text/formula/formula.hpp"
#include "text/json.hpp"
#include "text/text.hpp"
#include "tools/explain/divergence.hpp"
#include "tools/explain/phases.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr std::size_t lineWidth = 100;

std::string words(std::string_view prose) {
    return plainText(parseProse(prose));
}

std::string signs(std::string_view formula) {
    return plainText(parseFormula(formula));
}

/// Indented, and broken at spaces if `wraps`. Control characters in a user's text become spaces.
std::string block(std::string_view text, std::size_t indent, bool wraps = true) {
    std::string lines;
    std::size_t column = 0;
    while (!text.empty()) {
        const std::size_t wordEnd = std::min(text.find_first_of(" \n", 1), text.size());
        const bool breaks = text[0] == '\n' || (wraps && column + wordEnd > lineWidth);
        if (lines.empty() || breaks) {
            lines += (lines.empty() ? "" : "\n") + std::string(indent, ' ');
            column = indent;
        }
        const std::size_t start = breaks && (text[0] == ' ' || text[0] == '\n') ? 1 : 0;
        for (std::string_view word = text.substr(start, wordEnd - start); !word.empty(); ++column) {
            appendUtf8(lines, std::max(takeCodePoint(word), U' '));
        }
        text.remove_prefix(wordEnd);
    }
    return lines.empty() ? lines : lines + '\n';
}

std::string readingLines(const Explanation& explanation, StepRef at) {
    std::string lines;
    for (const Arithmetic arithmetic : allArithmetics) {
        const auto other = explanation.counterpart(at, arithmetic);
        std::string reading =
            explanation.run(arithmetic) != nullptr ? "took another way" : "out of its range";
        if (other) {
            const RecordedStep& step = explanation.step(*other);
            reading = readingText(step, arithmetic, 17) +
                      (!step.isDecision() ? "" : (step.outcome ? " yes" : " no"));
        }
        lines += fmt::format("       {:9}{}\n", toString(arithmetic), reading);
    }
    return lines;
}

std::string stepText(const Explanation& explanation, StepRef at) {
    const Story story = explanation.story(at);
    std::string text = fmt::format("\n{:3}. {}", at.position + 1, block(words(story.title), 0, false)) +
                       block(words(story.text), 5) + block(signs(story.formula), 7, false) +
                       block(story.given.empty() ? "" : "with " + signs(story.given), 7, false) +
                       block(words(story.conclusion), 5);
    if (!explanation.step(at).values.empty()) {
        text += readingLines(explanation, at);
    }
    for (const StepRef dissenter : explanation.dissenters(at)) {
        const Divergence divergence = explainDivergence(explanation, dissenter);
        text += block("! " + words(divergence.text), 5) + block(signs(divergence.formula), 7, false) +
                block(words(divergence.effect), 5);
    }
    return text;
}

std::string jsonList(const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items) {
        list += (list.empty() ? "" : ", ") + item;
    }
    return '[' + list + ']';
}

std::string readingJson(const RecordedStep& step) {
    std::vector<std::string> values(step.values.size());
    std::ranges::transform(step.values, values.begin(),
                           [](Wide value) { return jsonNumber(static_cast<double>(value)); });
    JsonObjectWriter reading;
    reading.add("values", jsonList(values));
    if (step.isDecision()) {
        reading.add("outcome", step.outcome ? "true" : "false");
    }
    return reading.text();
}

std::string stepJson(const Explanation& explanation, StepRef at) {
    constexpr std::array stages{"closest", "verdict", "hit", "depth", "impact"};
    constexpr std::array relations{"", "<", "<=", "=="};
    const Story story = explanation.story(at);
    const RecordedStep& step = explanation.step(at);
    JsonObjectWriter json;
    json.add("number", std::to_string(at.position + 1))
        .add("name", jsonString(story.key))
        .add("stage", jsonString(stages[static_cast<std::size_t>(step.place.stage)]));
    if (step.place.index >= 0) {
        json.add("index", std::to_string(step.place.index));
    }
    json.add("title", jsonString(words(story.title)))
        .add("text", jsonString(words(story.text)))
        .add("formula", jsonString(signs(story.formula)))
        .add("given", jsonString(signs(story.given)));
    if (step.isDecision()) {
        json.add("relation", jsonString(relations[static_cast<std::size_t>(step.relation)]))
            .add("conclusion", jsonString(words(story.conclusion)))
            .add("parts", explanation.dissenters(at).empty() ? "false" : "true");
    }
    for (const Arithmetic arithmetic : allArithmetics) {
        const auto other = explanation.counterpart(at, arithmetic);
        json.add(toString(arithmetic), other ? readingJson(explanation.step(*other)) : "null");
    }
    return json.text();
}

std::string divergenceJson(const Explanation& explanation, StepRef at) {
    const Divergence divergence = explainDivergence(explanation, at);
    return JsonObjectWriter()
        .add("run", jsonString(toString(at.run)))
        .add("number", std::to_string(at.position + 1))
        .add("name", jsonString(explanation.story(at).key))
        .add("cause", jsonString(toString(divergence.cause)))
        .add("digits_lost", jsonNumber(divergence.digitsLost))
        .add("text", jsonString(words(divergence.text) + ' ' + words(divergence.effect)))
        .add("formula", jsonString(signs(divergence.formula)))
        .text();
}

std::string answerJson(const Claim& answer) {
    JsonObjectWriter json;
    if (answer.intersects) {
        json.add("intersects", *answer.intersects ? "true" : "false");
    }
    for (const auto& [key, value] :
         {std::pair{"distance", answer.distance}, {"t", answer.t}, {"depth", answer.depth}}) {
        if (value) {
            json.add(key, jsonNumber(*value));
        }
    }
    return json.text();
}

} // namespace

std::string explanationText(const Explanation& explanation, Arithmetic followed, std::string_view subject) {
    const PairReport& report = explanation.report();
    const std::vector<RecordedStep>& steps = explanation.run(followed)->steps;
    std::string text = fmt::format("{} – {}: the {} run of {}\n\n", excerpt(report.a->name),
                                   excerpt(report.b->name), toString(followed), subject) +
                       block(words(planOf(explanation)), 0);
    text += "\nOutline, with the deciding phase first\n";
    for (const Phase& phase : phasesOf(*explanation.run(followed))) {
        text += fmt::format("  {:17}{:18}{}\n", phase.title,
                            fmt::format("steps {} to {}", phase.first + 1, phase.end), phase.outcome);
    }
    for (std::size_t i = 0; i < steps.size(); ++i) {
        if (i == 0 || steps[i].place.stage != steps[i - 1].place.stage) {
            text += fmt::format("\n{}\n", headingOf(steps[i].place.stage));
        }
        text += stepText(explanation, {followed, i});
    }
    text += "\nAnswers\n";
    for (const Arithmetic arithmetic : allArithmetics) {
        const Run* run = explanation.run(arithmetic);
        text += fmt::format("  {:9}{}\n", toString(arithmetic),
                            run != nullptr ? answerText(run->answer, arithmetic, 17) : "out of its range");
    }
    return text + block(words(flawWithoutRounding(explanation)), 0) + summaryOf(explanation) + ".\n";
}

std::string explanationJson(const Explanation& explanation, Arithmetic followed, std::string_view subject) {
    const PairReport& report = explanation.report();
    std::vector<std::string> steps(explanation.run(followed)->steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i] = stepJson(explanation, {followed, i});
    }
    std::vector<std::string> divergences;
    for (const StepRef first : explanation.firstDivergences()) {
        divergences.push_back(divergenceJson(explanation, first));
    }
    std::vector<std::string> phases;
    for (const Phase& phase : phasesOf(*explanation.run(followed))) {
        phases.push_back(JsonObjectWriter()
                             .add("title", jsonString(phase.title))
                             .add("first", std::to_string(phase.first + 1))
                             .add("last", std::to_string(phase.end))
                             .add("outcome", jsonString(phase.outcome))
                             .text());
    }
    JsonObjectWriter answers;
    for (const Arithmetic arithmetic : allArithmetics) {
        const Run* run = explanation.run(arithmetic);
        answers.add(toString(arithmetic), run != nullptr ? answerJson(run->answer) : "null");
    }
    return JsonObjectWriter()
               .add("a", jsonString(report.a->name))
               .add("b", jsonString(report.b->name))
               .add("subject", jsonString(subject))
               .add("run", jsonString(toString(followed)))
               .add("plan", jsonString(words(planOf(explanation))))
               .add("phases", jsonList(phases))
               .add("steps", jsonList(steps))
               .add("partings", jsonList(divergences))
               .add("answers", answers.text())
               .text() +
           '\n';
}

} // namespace graze::viewer
