#include "panels/claim_editor.hpp"

#include "panels/choosers.hpp"
#include "panels/fields.hpp"
#include "platform/failure.hpp"
#include "scene/expression.hpp"
#include "text/ascii.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr float labelWidth = 96;
constexpr double markWidth = 18;

void fieldLabel(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    text(fitted(label, labelWidth - 4), theme().quiet);
    ImGui::SameLine(labelWidth);
}

/// A tick or a cross after a field, and under it the reason for a cross.
void drawJudgement(const std::vector<Judgement>& judgements, std::string_view key) {
    const auto found = std::ranges::find(judgements, key, &Judgement::key);
    if (found == judgements.end()) {
        return;
    }
    ImGui::SameLine();
    text(found->fault ? "✗" : "✓", found->fault ? theme().wrong : theme().right);
    if (found->withinMargin) {
        paragraph(fmt::format("Within the margin: it {}.", found->reason), theme().quiet, Font::Small);
    } else if (found->fault) {
        paragraph(fmt::format("Wrong ({}): it {}.", toString(*found->fault), found->reason), theme().wrong,
                  Font::Small);
    }
}

double typedLength(const std::string& typed, Precision precision) {
    const double length = evaluateExpression(typed, precision);
    if (!(length >= 0) || std::isinf(length)) {
        throw Failure(excerpt(typed) + " is not a finite length of 0 or more");
    }
    return length;
}

} // namespace

void drawSuggestion(const Suggestion& suggestion, Document& document, Commands& commands) {
    paragraph(suggestion.sentence, theme().warning, Font::Small);
    if (chip("Declare " + suggestion.flag.substr(2), true)) {
        commands.later([&document, rules = suggestion.rules] {
            document.edit("Declare a convention", [&](Scene& scene) { scene.apply(rules); });
        });
    }
}

void ClaimEditor::edit(std::function<void(Scene&, Query&)> change) {
    commands_.later(
        [&document = document_, a = report_->a->id, b = report_->b->id, change = std::move(change)] {
            document.edit("Edit the query", [&](Scene& scene) {
                if (scene.find(a) && scene.find(b)) {
                    change(scene, scene.queryFor(a, b));
                }
            });
        });
}

void ClaimEditor::drawField(const AnswerField& field, const Claim& claim,
                            std::optional<bool> Claim::* member) {
    fieldLabel(capitalised(std::string(field.label)));
    for (const bool value : {true, false}) {
        if (button(value ? "true" : "false", claim.*member == value, 60)) {
            edit([member, value](Scene& /*scene*/, Query& query) {
                query.reported.*member =
                    query.reported.*member == value ? std::nullopt : std::optional(value);
            });
        }
        if (value) {
            ImGui::SameLine();
        }
    }
    drawJudgement(reported_, field.key);
}

template <class Value>
void ClaimEditor::drawField(const AnswerField& field, const Claim& claim,
                            std::optional<Value> Claim::* member) {
    constexpr bool isVector = std::is_same_v<Value, Vec>;
    const int dimension = report_->pair.dimension;
    std::string shown;
    if constexpr (isVector) {
        shown = claim.*member ? shortestText(*(claim.*member), Precision::Float64, dimension) : "";
    } else {
        shown = claim.*member ? shortestText(*(claim.*member)) : "";
    }
    const bool onShape = field.kind == AnswerKind::PointOnA || field.kind == AnswerKind::PointOnB;
    fieldLabel(onShape ? "On " + (field.kind == AnswerKind::PointOnA ? report_->a : report_->b)->name
                       : capitalised(std::string(field.label)));
    const std::string_view hint = isVector ? (dimension == 2 ? "x, y" : "x, y, z") : "";
    if (const auto typed = textField("reported " + std::string(field.key), shown,
                                     {availableWidth() - markWidth, Font::Mono, hint})) {
        edit([member, typed]([[maybe_unused]] Scene& scene, Query& query) {
            if (trimmed(*typed).empty()) {
                (query.reported.*member).reset();
            } else if constexpr (isVector) {
                query.reported.*member = evaluateVector(*typed, Precision::Float64, scene.dimension);
            } else {
                query.reported.*member = evaluateExpression(*typed, Precision::Float64);
            }
        });
    }
    drawJudgement(reported_, field.key);
}

void ClaimEditor::drawField(const AnswerField& field, const Claim& claim,
                            std::optional<ClaimedImpact> Claim::* member) {
    const std::optional<ClaimedImpact>& impact = claim.*member;
    if (!impact && !moves(report_->pair)) {
        return;
    }
    fieldLabel("Impact t");
    const std::string shown =
        !impact ? "" : (!impact->happens ? "none" : (impact->t ? shortestText(*impact->t) : "some"));
    if (const auto typed = textField("reported impact", shown,
                                     {availableWidth() - markWidth, Font::Mono, "a time, or none"})) {
        edit([member, words = std::string(trimmed(*typed))](Scene& /*scene*/, Query& query) {
            std::optional<ClaimedImpact>& edited = query.reported.*member;
            if (words.empty() || sameWord(words, "none") || sameWord(words, "false")) {
                edited = words.empty() ? std::nullopt : std::optional(ClaimedImpact{false});
            } else {
                const ClaimedImpact old = edited.value_or(ClaimedImpact{});
                edited = {true, evaluateExpression(words, Precision::Float64), old.point, old.normal};
            }
        });
    }
    drawJudgement(reported_, field.key);
}

void ClaimEditor::drawField(const AnswerField& field, const Claim& claim,
                            std::optional<ClaimedContacts> Claim::* member) {
    if (claim.*member) {
        fieldLabel("Contacts");
        text(std::to_string((claim.*member)->size()), theme().text, Font::Mono);
        drawJudgement(reported_, field.key);
    }
}

void ClaimEditor::drawConventions() {
    const EngineConventions& conventions = report_->pair.conventions;
    // Not through `edit`, which would list the pair as a query.
    const auto change = [this](std::function<void(Scene&)> apply) {
        commands_.later([&document = document_, apply = std::move(apply)] {
            document.edit("Declare a convention", apply);
        });
    };
    fieldLabel("Margin");
    if (const auto typed =
            textField("margin field", conventions.margin ? shortestText(*conventions.margin) : "",
                      {availableWidth() - markWidth, Font::Mono, "0"})) {
        change([typed](Scene& scene) {
            scene.apply(
                {.conventions = {trimmed(*typed).empty() ? 0 : typedLength(*typed, Precision::Float64)}});
        });
    }
    tooltip("An answer that is wrong by no more than this length is no fault");
    for (std::size_t i = 0; i < engineChoices.size(); ++i) {
        const auto& [key, question, values] = engineChoices[i];
        std::vector<DropdownItem> items(values.size());
        std::ranges::transform(values, items.begin(),
                               [](std::string_view value) { return DropdownItem{std::string(value)}; });
        fieldLabel(i == 0 ? "Normal points" : capitalised(std::string(key)));
        if (const auto picked =
                dropdown(fmt::format("convention {}", key), values[conventions.choices[i].value_or(0)], items,
                         availableWidth() - markWidth)) {
            JudgingRules rules;
            rules.conventions.choices[i] = picked;
            change([rules](Scene& scene) { scene.apply(rules); });
        }
        tooltip(question);
    }
}

void ClaimEditor::drawLimits() {
    const PairCase& pair = report_->pair;
    const std::string usual = briefText(accuracyOf(pair, report_->exact), 2) + " (256 roundings)";
    fieldLabel("Accuracy");
    if (const auto typed = textField("accuracy field", pair.accuracy ? shortestText(*pair.accuracy) : "",
                                     {availableWidth() - markWidth, Font::Mono, usual})) {
        edit([typed](Scene& scene, Query& /*query*/) {
            scene.accuracy = trimmed(*typed).empty() ? std::nullopt
                                                     : std::optional(typedLength(*typed, Precision::Float64));
        });
    }
    tooltip("The length that an answer may be off by");
    fieldLabel("Tolerance");
    if (const auto typed = textField("tolerance field", shortestText(pair.tolerance, pair.precision),
                                     {availableWidth() - markWidth, Font::Mono})) {
        edit([typed](Scene& scene, Query& query) {
            query.tolerance = trimmed(*typed).empty() ? 0 : typedLength(*typed, scene.precision);
        });
    }
    tooltip("Shapes at most this far apart count as intersecting");
}

void ClaimEditor::drawForm(const Claim& claim) {
    paragraph("Fill in whatever your code reported.", theme().quiet, Font::Small);
    const bool hasT = claim.t || isLinear(kindOf(report_->pair.a)) || isLinear(kindOf(report_->pair.b));
    forEachClaimField([&](const AnswerField& field, auto member) {
        if (field.kind != AnswerKind::Parameter || hasT) {
            drawField(field, claim, member);
        }
    });
    drawLimits();
}

void ClaimEditor::drawOutcome(std::string_view source, const std::vector<Judgement>& judgements) const {
    if (const Judgement* worst = worstOf(judgements)) {
        std::string what(nounOf(*worst));
        if (what.starts_with("point_")) {
            what = "point on " + (what == "point_a" ? report_->a : report_->b)->name;
        }
        paragraph(fmt::format("✗ The {} {} {}.", source, what, worst->reason), theme().wrong);
    } else if (!judgements.empty()) {
        const bool usesMargin = std::ranges::any_of(judgements, &Judgement::withinMargin);
        paragraph(
            fmt::format("✓ The {} answer is right{}.", source, usesMargin ? " to within the margin" : ""),
            theme().right);
    }
}

void ClaimEditor::draw(const ReportPtr& report) {
    const Query* found = document_.scene().findQuery(report->a->id, report->b->id);
    const Query query = found != nullptr ? *found : Query{};
    if (report != report_ || revision_ != document_.revision()) {
        report_ = report;
        revision_ = document_.revision();
        reported_ = judge(query.reported, report->pair, report->exact);
        expected_ = judge(query.expect, report->pair, report->exact);
        Diagnosis diagnosis;
        diagnosis.note(query.reported, report->pair, reported_);
        suggestion_ = diagnosis.suggestion();
    }
    const float top = ImGui::GetCursorPosY();
    const bool wasOpen = std::exchange(open_, foldingHeading("Your code's answer", false));
    if (open_) {
        drawForm(query.reported);
    }
    drawOutcome("reported", reported_);
    if (suggestion_) {
        drawSuggestion(*suggestion_, document_, commands_);
    }
    if (open_ || worstOf(expected_) != nullptr) { // A tick beside the reported answer's cross would puzzle.
        drawOutcome("expected", expected_);
    }
    const float outcomeEnd = ImGui::GetCursorPosY();
    if (open_) {
        drawConventions();
    }
    if (open_ && !wasOpen) { // Bring as much of the form into view as fits.
        const float showingAll = outcomeEnd - ImGui::GetWindowHeight();
        ImGui::SetScrollY(std::max(ImGui::GetScrollY(), std::min(top, showingAll)));
    }
}

} // namespace graze::viewer
