#include "panels/debug/export_panel.hpp"

#include "panels/choosers.hpp"
#include "panels/debug/parts.hpp"
#include "panels/fields.hpp"
#include "platform/failure.hpp"
#include "text/text.hpp"

#include <algorithm>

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

std::string ExportPanel::test(const Scene& scene, const PairReport& report) const {
    Exporter exporter(trimmed(options_.call).empty() ? ExportOptions{} : options_);
    exporter.add(pairScene(scene, report.a->id, report.b->id));
    return exporter.text();
}

void ExportPanel::draw(const Scene& scene, const ReportPtr& report) {
    if (!report) {
        paragraph("A test needs two shapes.", theme().quiet);
        return;
    }
    rowLabel("Call");
    liveTextField("export call", options_.call, {0, Font::MonoSmall, "hits({a.origin}, {a.direction}, {b})"});
    paragraph("Your own function, or nothing to test Graze. {a} and {b} are the shapes, {a.origin} a field, "
              "and {a.origin.x} a number.",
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
            preview_ = test(scene, *report);
        } catch (const Failure& failure) {
            error_ = failure.what();
        }
    }
    if (error_.empty()) {
        drawCode(std::string_view(preview_).substr(preview_.find("\nTEST_CASE") + 1));
    } else {
        paragraph("✗ " + error_, theme().wrong);
    }
}

} // namespace graze::viewer
