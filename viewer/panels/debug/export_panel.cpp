#include "panels/debug/export_panel.hpp"

#include "panels/choosers.hpp"
#include "panels/debug/parts.hpp"
#include "panels/fields.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace graze::viewer {
namespace {

void drawCode(std::string_view code) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, toImGui(theme().well));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, 4);
    ImGui::BeginChild("code");
    ImGui::Dummy({0, 1});
    while (!code.empty()) { // Line by line, so that what wraps keeps its indent.
        const std::string_view line = code.substr(0, code.find('\n'));
        code.remove_prefix(std::min(line.size() + 1, code.size()));
        if (!line.empty()) {
            ImGui::SetCursorPosX(line.starts_with(' ') ? 22 : 8);
            paragraph(trimmed(line), trimmed(line).starts_with("//") ? theme().quiet : theme().text,
                      Font::MonoSmall, std::max(availableWidth() - 6, 1.0));
        }
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

} // namespace

Scene exportedPair(const Scene& scene, const PairReport& report) {
    const auto rank = [](const Shape& shape) {
        return std::pair(!isLinear(kindOf(shape.geometry)), shape.id);
    };
    const bool swaps =
        scene.findQuery(report.a->id, report.b->id) == nullptr && rank(*report.b) < rank(*report.a);
    return pairScene(scene, (swaps ? report.b : report.a)->id, (swaps ? report.a : report.b)->id);
}

Exporter ExportPanel::test(const Scene& scene, const PairReport& report) const {
    Exporter exporter(trimmed(options_.call).empty() ? ExportOptions{options_.format} : options_);
    exporter.add(exportedPair(scene, report));
    return exporter;
}

void ExportPanel::draw(const Scene& scene, const ReportPtr& report) {
    if (!report) {
        paragraph("A test needs two shapes.", theme().quiet);
        return;
    }
    constexpr std::array frameworks{ExportFormat::Catch2, ExportFormat::GoogleTest, ExportFormat::Doctest};
    options_.format = frameworks[segments(
        {"Catch2", "GoogleTest", "doctest"},
        static_cast<std::size_t>(std::ranges::find(frameworks, options_.format) - frameworks.begin()))];
    rowLabel("Call");
    liveTextField("export call", options_.call, {0, Font::MonoSmall, "hits({a.origin}, {a.direction}, {b})"});
    const Query query = exportedPair(scene, *report).queries.front();
    const auto nameOf = [&](ShapeId id) {
        return excerpt((id == report->a->id ? report->a : report->b)->name);
    };
    paragraph(fmt::format("Your own function, or nothing to test Graze. {{a}} is {}, {{b}} is {}, and their "
                          "names work too. {{a.origin}} is a field, and {{a.origin.x}} a number.",
                          nameOf(query.a), nameOf(query.b)),
              theme().quiet, Font::Small);
    if (!options_.call.empty()) {
        rowLabel("Returns");
        const std::vector<const AnswerField*> results = callResults();
        std::vector<DropdownItem> items(results.size());
        std::ranges::transform(results, items.begin(), [](const AnswerField* field) {
            return DropdownItem{std::string(field->key)};
        });
        if (const auto chosen = dropdown("export result", options_.result->key, items)) {
            options_.result = results[*chosen];
        }
        rowLabel("Include");
        liveTextField("export include", options_.include, {0, Font::MonoSmall, "collision.h"});
    }
    commandButton(commands_, "pair.copy_test", "", availableWidth() / 2 - 2);
    ImGui::SameLine(0, 4);
    commandButton(commands_, "pair.copy_cpp", "", availableWidth());
    if (report != previewed_ || options_ != previewedOptions_) {
        previewed_ = report;
        previewedOptions_ = options_;
        error_.clear();
        try {
            const Exporter exporter = test(scene, *report);
            preview_ = exporter.text();
            warnings_ = exporter.warnings();
        } catch (const Failure& failure) {
            error_ = failure.what();
        }
    }
    if (error_.empty()) {
        for (const std::string& warning : warnings_) {
            paragraph("▲ " + warning + '.', theme().warning, Font::Small);
        }
        drawCode(std::string_view(preview_).substr(preview_.find("\nTEST") + 1));
    } else {
        paragraph("✗ " + error_, theme().wrong);
    }
}

} // namespace graze::viewer
