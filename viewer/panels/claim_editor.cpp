#include "panels/claim_editor.hpp"

#include "panels/fields.hpp"
#include "platform/failure.hpp"
#include "scene/expression.hpp"
#include "scene/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr float labelWidth = 84;
constexpr double markWidth = 18;

void fieldLabel(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    text(label, theme().quiet);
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
    if (found->fault) {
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

void ClaimEditor::drawVerdictChoice(const Claim& claim) {
    fieldLabel("intersects");
    for (const bool value : {true, false}) {
        if (button(value ? "true" : "false", claim.intersects == value, 60)) {
            edit([value](Scene& /*scene*/, Query& query) {
                query.reported.intersects =
                    query.reported.intersects == value ? std::nullopt : std::optional(value);
            });
        }
        if (value) {
            ImGui::SameLine();
        }
    }
    drawJudgement(reported_, "intersects");
}

template <class Value>
void ClaimEditor::drawField(std::string_view key, const Claim& claim, std::optional<Value> Claim::* member) {
    constexpr bool isVector = std::is_same_v<Value, Vec>;
    const int dimension = report_->pair.dimension;
    std::string shown;
    if constexpr (isVector) {
        shown = claim.*member ? shortestText(*(claim.*member), Precision::Float64, dimension) : "";
    } else {
        shown = claim.*member ? shortestText(*(claim.*member)) : "";
    }
    fieldLabel(key);
    const std::string_view hint = isVector ? (dimension == 2 ? "x, y" : "x, y, z") : "";
    if (const auto typed = textField("reported " + std::string(key), shown,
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
    drawJudgement(reported_, key);
}

void ClaimEditor::drawLimits() {
    const PairCase& pair = report_->pair;
    const std::string usual = briefText(accuracyOf(pair, report_->exact), 2) + " (256 roundings)";
    fieldLabel("accuracy");
    if (const auto typed = textField("accuracy field", pair.accuracy ? shortestText(*pair.accuracy) : "",
                                     {availableWidth() - markWidth, Font::Mono, usual})) {
        edit([typed](Scene& scene, Query& /*query*/) {
            scene.accuracy = trimmed(*typed).empty() ? std::nullopt
                                                     : std::optional(typedLength(*typed, Precision::Float64));
        });
    }
    tooltip("The length that an answer may be off by");
    fieldLabel("tolerance");
    if (const auto typed = textField("tolerance field", shortestText(pair.tolerance, pair.precision),
                                     {availableWidth() - markWidth, Font::Mono})) {
        edit([typed](Scene& scene, Query& query) {
            query.tolerance = trimmed(*typed).empty() ? 0 : typedLength(*typed, scene.precision);
        });
    }
    tooltip("Shapes at most this far apart count as intersecting");
}

void ClaimEditor::draw(const ReportPtr& report) {
    const Query* found = document_.scene().findQuery(report->a->id, report->b->id);
    const Query query = found != nullptr ? *found : Query{};
    if (report != report_ || revision_ != document_.revision()) {
        report_ = report;
        revision_ = document_.revision();
        reported_ = judge(query.reported, report->pair, report->exact);
        expected_ = judge(query.expect, report->pair, report->exact);
    }
    for (const auto& [source, judgements] :
         {std::pair{"Your code's", &reported_}, {"The expected", &expected_}}) {
        const auto worst = std::ranges::max_element(*judgements, {}, &Judgement::fault);
        if (worst != judgements->end() && worst->fault) {
            const std::string_view key = worst->key == "intersects" ? "answer" : worst->key;
            paragraph(fmt::format("✗ {} {} {}.", source, key, worst->reason), theme().wrong);
        } else if (worst != judgements->end()) {
            paragraph(fmt::format("✓ {} answer is right.", source), theme().right);
        }
    }
    if (!foldingHeading("Your code's answer", false)) {
        return;
    }
    drawVerdictChoice(query.reported);
    drawField("distance", query.reported, &Claim::distance);
    drawField("point_a", query.reported, &Claim::pointA);
    drawField("point_b", query.reported, &Claim::pointB);
    drawField("depth", query.reported, &Claim::depth);
    drawField("normal", query.reported, &Claim::normal);
    drawField("t", query.reported, &Claim::t);
    drawLimits();
}

} // namespace graze::viewer
