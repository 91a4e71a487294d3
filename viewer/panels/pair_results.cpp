#include "panels/pair_results.hpp"

#include "analysis/phrases.hpp"
#include "panels/widgets.hpp"
#include "scene/measure.hpp"
#include "text/ascii.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

using Value = std::optional<double>;

void figure(std::string_view label, double value, std::string_view call, const Color& color) {
    const double width = availableWidth();
    text(label, theme().quiet);
    std::string shown = steadyText(value, 7);
    for (int digits = 6; digits > 1 && textSize(shown, Font::Figure).x > width - 14; --digits) {
        shown = steadyText(value, digits);
    }
    copyable(shown, shortestText(value), color, Font::Figure);
    copyable(call, "graze::" + std::string(call), theme().quiet, Font::MonoSmall);
}

void wordFigure(std::string_view label, const std::string& word, std::string_view call) {
    text(label, theme().quiet);
    copyable(word, word, theme().shared, Font::Figure);
    copyable(call, "graze::" + std::string(call), theme().quiet, Font::MonoSmall);
}

/// For shapes that meet, the distance and its square are only two zeros.
void drawLeadingFigures(const PairReport& report) {
    const Evaluation<double>& exact = report.exact;
    const LibraryCalls calls = libraryCalls(report.pair);
    const bool longCalls = textSize(calls.distanceSquared, Font::MonoSmall).x > availableWidth() / 2 - 8;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 1});
    if (ImGui::BeginTable("figures", 2)) {
        ImGui::TableNextColumn();
        if (!exact.overlap) {
            figure("Distance", exact.closest.distance, longCalls ? "distance(a, b)" : calls.distance,
                   theme().text);
            ImGui::TableNextColumn();
            figure("Squared", exact.closest.distanceSquared,
                   longCalls ? "distanceSquared(a, b)" : calls.distanceSquared, theme().text);
        } else {
            const auto depth = exact.penetration ? exact.penetration->depth : std::nullopt;
            depth ? figure("Depth", *depth, calls.penetration, theme().shared)
                  : wordFigure("Depth", "none", calls.penetration);
            ImGui::TableNextColumn();
            wordFigure("They share a", std::string(overlapKey(exact.overlap->kind)), "overlap(a, b)");
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

bool isOfImpact(const AnswerField& field) {
    return field.path.starts_with("impact.");
}

/// The chosen number. Without a choice that the pair has, its time of impact, its depth, or else its
/// distance.
const AnswerField& chooseQuantity(const PairReport& report) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(moves(report.pair) ? "moving quantity" : "quantity");
    const std::span<const AnswerField> fields = answerFields();
    const auto offered = [&](const AnswerField& field) {
        return !field.column.empty() &&
               (isOfImpact(field) ? moves(report.pair) : field.number(report.exact).has_value());
    };
    auto chosen = fields.begin() + storage.GetInt(id, 0);
    for (const std::string_view usual : {"impact_t", "depth", "distance"}) {
        chosen = offered(*chosen) ? chosen : std::ranges::find(fields, usual, &AnswerField::key);
    }
    ImGui::Dummy({0, 20});
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (offered(*field)) {
            ImGui::SameLine(0, 0);
            if (chip(field->column, field == chosen)) {
                storage.SetInt(id, static_cast<int>(field - fields.begin()));
            }
        }
    }
    return *chosen;
}

void precisionRow(const PairReport& report, const AnswerField& quantity, const Evaluation<double>& answers,
                  std::optional<Precision> plain) {
    const Precision precision = plain.value_or(Precision::Float64);
    const Value value = quantity.number(answers);
    const Value truth = quantity.number(report.exact);
    const std::string number = value ? shortestText(*value, precision) : "none";
    const bool sweeps = isOfImpact(quantity);
    const bool wrong =
        sweeps ? value.has_value() != truth.has_value() : answers.intersects != report.exact.intersects;
    const std::string error = plain && value && truth ? ulpsPhrase(*value, *truth, precision) : "";
    const bool roundsInputs = plain == Precision::Float32 && report.pair.precision == Precision::Float64;
    const std::string source = plain ? std::string(toString(precision)) + (roundsInputs ? "*" : "") : "exact";
    drawVerdictRow(source, sweeps ? (value ? "hit" : "miss") : (answers.intersects ? "meet" : "apart"),
                   number, error, wrong);
    if (ImGui::IsItemClicked()) {
        ImGui::SetClipboardText(number.c_str());
    }
    tooltip(fmt::format("{} {}\n{}\nClick to copy", quantity.column, number, value ? hexText(*value) : ""),
            Font::Mono);
}

void numberRow(std::string_view label, double value, std::string_view call = "") {
    valueRow(label, briefText(value, 7), shortestText(value), call);
}

void vectorRow(std::string_view label, const Vec& value, int dimension, std::string_view call = "") {
    valueRow(label, briefText(value, 4, dimension), shortestText(value, Precision::Float64, dimension), call);
}

void setRow(std::string_view label, const std::optional<Overlap<double>>& shared, std::string_view call) {
    if (!shared) {
        return;
    }
    const std::string kind(overlapKey(shared->kind));
    std::string shown = shared->kind == OverlapKind::Disc ? "disc, r " + briefText(shared->radius) : kind;
    shown += shared->kind == OverlapKind::Polygon ? fmt::format(", {} corners", shared->points.size()) : "";
    valueRow(label, shown, kind, call);
}

void drawPlaneSide(const PairReport& report) {
    const PlaneSide<double>& side = *report.exact.planeSide;
    const Plane<double> plane =
        equationOf(isPoint(kindOf(report.pair.a)) ? report.pair.b : report.pair.a).value();
    const double length = lengthOf(plane.normal);
    const auto form = [](std::string_view label, const Vec& n, double last, std::string_view call) {
        const auto tuple = [&](const auto& format) {
            return fmt::format("({}, {}, {}, {})", format(n.x), format(n.y), format(n.z), format(last + 0.0));
        };
        valueRow(label, tuple([](double x) { return briefText(x, 3); }),
                 tuple([](double x) { return shortestText(x); }), call);
    };
    numberRow("Signed", side.signedDistance, "Distance::pointPlane");
    numberRow("Scaled", side.scaledDistance, "Distance::pointPlaneScaled");
    numberRow("Normalized", side.signedDistance, "Distance::pointPlaneNormalized");
    if (std::abs(length - 1) > 4 * epsilon(report.pair.precision)) {
        paragraph(
            fmt::format("For the normalized form, first divide the plane by ‖n‖ = {}.", briefText(length)),
            theme().quiet, Font::Small);
    }
    form("n·p + w = 0", plane.normal, plane.w, "Plane::fromEquation");
    form("n·p = d", plane.normal / length, -plane.w / length, "Plane::fromHesse");
}

} // namespace

void drawPairHeader(const PairReport& report) {
    const bool sweeps = moves(report.pair) && !report.exact.intersects;
    const std::string verdict =
        capitalised(std::string(!report.valid() ? "invalid"
                                                : (sweeps ? (report.exact.impact ? "will hit" : "will miss")
                                                          : verdictPhrase(report.exact))));
    const Color color =
        !report.valid() ? theme().wrong
                        : (report.exact.intersects || report.exact.impact ? theme().shared : theme().text);
    ImGui::Dummy(toImGui(Pixel(availableWidth(), 26)));
    const Rect row = lastItemRect();
    const Rect pill{{row.max.x - textSize(verdict).x - 24, row.min.y + 1}, row.max - Pixel(0, 1)};
    drawBox(pill, color == theme().text ? theme().control : faded(color, 0.18), 12);
    drawText(pill, verdict, color, Font::Body, 0.5);
    const double room = pill.min.x - row.min.x - 34;
    const double first = std::min(textSize(report.a->name, Font::Title).x,
                                  std::max(room / 2, room - textSize(report.b->name, Font::Title).x));
    const auto part = [&](double from, double to) {
        return Rect{{row.min.x + from, row.min.y}, {row.min.x + to, row.max.y}};
    };
    drawText(part(0, first), report.a->name, theme().colorOf(*report.a), Font::Title);
    drawText(part(first, first + 26), "–", theme().quiet, Font::Title, 0.5);
    drawText(part(first + 26, room + 26), report.b->name, theme().colorOf(*report.b), Font::Title);
    if (!report.valid()) {
        paragraph(report.error, theme().wrong);
    }
}

bool drawVerdictRow(std::string_view source, std::string_view verdict, std::string_view value,
                    std::string_view error, bool wrong) {
    ImGui::Dummy(toImGui(Pixel(availableWidth(), 24)));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 4);
    const Rect row = lastItemRect();
    const auto cell = [&](double from, double to) {
        return Rect{{row.min.x + from, row.min.y}, {row.min.x + to, row.max.y}};
    };
    const double right = row.size().x - 8;
    const double errorWidth = textSize(error, Font::Small).x;
    drawBox(row, wrong ? faded(theme().wrong, 0.15) : theme().well);
    drawText(cell(8, 66), source, theme().quiet);
    drawText(cell(68, 122), wrong ? "✗ " + std::string(verdict) : std::string(verdict),
             wrong ? theme().wrong : theme().text);
    drawText(cell(126, right - errorWidth - 4), value, theme().text, Font::MonoSmall);
    drawText(cell(right - errorWidth, right), error, theme().quiet, Font::Small, 1);
    return ImGui::IsItemHovered();
}

void drawPairFigures(const PairReport& report, std::string_view touching,
                     const std::function<void()>& moreRows) {
    const Evaluation<double>& exact = report.exact;
    drawLeadingFigures(report);
    ImGui::Dummy({0, 0});
    const int dimension = report.pair.dimension;
    if (!exact.overlap) {
        paragraph(fmt::format("Closest: {}, {}", featurePhrase(exact.closest.featureA, *report.a, dimension),
                              featurePhrase(exact.closest.featureB, *report.b, dimension)),
                  theme().quiet);
    } else if (touching.empty()) {
        paragraph(exact.penetration ? "No move parts them" : capitalised(truthPhrase(exact)), theme().shared);
    } else {
        paragraph(fmt::format("Contact: {}", touching), theme().shared);
    }
    if (moves(report.pair)) {
        paragraph("That is at t = 0. On their way, " + impactPhrase(exact.impact) + '.',
                  exact.impact ? theme().shared : theme().quiet);
    }
    if (!exact.certain.value_or(true)) {
        paragraph("▲ " + capitalised(truthPhrase(exact)) + '.', theme().warning);
    }
    ImGui::Dummy({0, 0});
    const AnswerField& quantity = chooseQuantity(report);
    if (report.float32) {
        precisionRow(report, quantity, *report.float32, Precision::Float32);
    } else {
        drawVerdictRow("float32", "", "out of its range", "", false);
    }
    precisionRow(report, quantity, report.float64, Precision::Float64);
    precisionRow(report, quantity, exact, std::nullopt);
    moreRows();
    if (report.pair.precision == Precision::Float64) {
        text("* after rounding the shapes to float32", theme().quiet, Font::Small);
    }
}

void drawPairDetails(const PairReport& report) {
    const Evaluation<double>& exact = report.exact;
    const LibraryCalls calls = libraryCalls(report.pair);
    const int dimension = report.pair.dimension;
    if (const auto& impact = exact.impact) {
        numberRow("Impact t", impact->t, "firstImpact(a, b)");
        vectorRow("Its point", impact->point, dimension);
        vectorRow("Its normal", impact->normal, dimension);
        numberRow("Its exit", impact->exit.value_or(impact->t));
    }
    valueRow("Intersects", exact.intersects ? "true" : "false", exact.intersects ? "true" : "false",
             calls.intersects);
    if (calls.distance.starts_with("Distance::")) {
        numberRow("Distance", exact.closest.distance, calls.distance);
        numberRow("Squared", exact.closest.distanceSquared, calls.distanceSquared);
    }
    if (exact.planeSide) {
        drawPlaneSide(report);
    }
    if (const auto& hit = exact.hit) {
        numberRow("First hit t", hit->t, calls.hit);
        numberRow(isUnbounded(kindOf(report.pair.a)) ? "Hit distance" : "Fraction", hit->distance);
        vectorRow("Hit point", hit->point, dimension);
        hit->exit ? numberRow("Exit t", *hit->exit) : valueRow("Exit t", "none", "none");
    } else if (exact.overlap) {
        vectorRow("In both", exact.closest.pointA, dimension, "closestPoints(a, b)");
    } else {
        vectorRow("On " + report.a->name, exact.closest.pointA, dimension);
        vectorRow("On " + report.b->name, exact.closest.pointB, dimension, "closestPoints(a, b)");
    }
    if (const auto& push = exact.penetration; push && push->depth) {
        numberRow("Depth", *push->depth, calls.penetration);
        vectorRow("Normal", push->normal, dimension);
    } else if (push) {
        valueRow("Depth", "no move parts them", "null");
    }
    if (exact.signedDistance) {
        numberRow("Signed", *exact.signedDistance, "evaluate(a, b)");
    }
    for (const auto& [shape, feature] :
         {std::pair{report.a, exact.closest.featureA}, {report.b, exact.closest.featureB}}) {
        if (feature.triangle != 0) {
            const std::string index = std::to_string(feature.triangle - 1);
            valueRow("Triangle", fmt::format("{} of {}", index, shape->name), index);
        }
    }
    if (!exact.contacts.empty()) {
        valueRow("Contacts", std::to_string(exact.contacts.size()), std::to_string(exact.contacts.size()),
                 "contacts(a, b)");
    }
    setRow("Overlap", exact.overlap, "overlap(a, b)");
    setRow("Patch", exact.patch, "patch(a, b)");
    if (exact.certain) {
        valueRow("Certain", *exact.certain ? "true" : "false", *exact.certain ? "true" : "false",
                 "exact::evaluate(a, b)");
    }
}

} // namespace graze::viewer
