#include "panels/precision_panels.hpp"

#include "panels/fields.hpp"
#include "panels/frames.hpp"
#include "scene/expression.hpp"
#include "scene/measure.hpp"
#include "text/text.hpp"
#include "tools/precise/lengths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// At the right of the viewport, under the axis marker if there is one.
void toolCard(const char* name, const Rect& viewport, int dimension, const PanelBody& body) {
    card(name, {viewport.max.x - 12, viewport.min.y + (dimension == 2 ? 12 : 96)}, {1, 0}, 226, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4});
        body();
        ImGui::PopStyleVar();
    });
}

/// A title, and a cross that runs the command.
void cardTitle(std::string_view title, Commands& commands, std::string_view close) {
    const double width = availableWidth();
    text(fitted(title, width - 24));
    ImGui::SameLine(static_cast<float>(width - 6));
    if (ImGui::InvisibleButton("close", {20, 16})) {
        commands.request(close);
    }
    drawText(lastItemRect(), "×", ImGui::IsItemHovered() ? theme().text : theme().quiet, Font::Body, 0.5);
}

void smallRow(std::string_view label, std::string_view value) {
    ImGui::Dummy(toImGui(Pixel(availableWidth(), 15)));
    drawText(lastItemRect(), label, theme().quiet, Font::Small);
    drawText(lastItemRect(), value, theme().text, Font::MonoSmall, 1);
}

void commandChips(Commands& commands,
                  std::initializer_list<std::pair<std::string_view, std::string_view>> chips) {
    for (const auto& [id, label] : chips) {
        if (id != chips.begin()->first) {
            ImGui::SameLine(0, 0);
        }
        if (chip(label, commands.find(id)->isChecked())) {
            commands.request(id);
        }
    }
}

void drawSlicePlace(Commands& commands, const SliceSetup& setup, const std::function<void(double)>& move) {
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 3);
    commandChips(commands, {{"slice.x", "x"}, {"slice.y", "y"}, {"slice.z", "z"}});
    ImGui::SameLine(0, 8);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 3);
    const NumberEdit edit = numberField("slice", setup.center[setup.axis],
                                        {.perPixel = roundLength(setup.halfSize / 250),
                                         .stripe = theme().axes[static_cast<std::size_t>(setup.axis)]});
    if (edit.typed) {
        commands.later([move, typed = *edit.typed] { move(evaluateExpression(typed, Precision::Float64)); });
    } else if (edit.cancelled) {
        commands.later([move, place = *edit.cancelled] { move(place); });
    } else if (const auto place = edit.dragged ? edit.dragged : edit.stepped) {
        commands.later([move, place] { move(*place); });
    }
}

} // namespace

void drawRemarks(const ClosedForms& forms, const std::vector<std::string>& remarks) {
    std::string exactly;
    bool telling = false;
    for (const auto& [name, form] :
         {std::pair{"d", forms.distance}, {"d²", forms.squared}, {"depth", forms.depth}}) {
        exactly += form.empty() ? "" : fmt::format("{}{} = {}", exactly.empty() ? "" : "   ", name, form);
        telling = telling || form.find_first_not_of("0123456789") != std::string::npos;
    }
    if (telling) { // Whole numbers are plain to see already.
        text("Exactly", theme().quiet);
        ImGui::SameLine(68);
        copyable(exactly, exactly);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 3});
    for (const std::string& remark : remarks) {
        text("◆", theme().accent, Font::Small);
        ImGui::SameLine();
        paragraph(remark, theme().text, Font::Small);
    }
    ImGui::PopStyleVar();
    if (!remarks.empty()) {
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 3);
    }
}

void drawDragPlot(const std::vector<double>& distances, bool dragging) {
    heading(dragging ? "Distance during this drag" : "Distance during the last drag");
    ImGui::Dummy(toImGui(Pixel(availableWidth(), 52)));
    const Rect box = lastItemRect();
    const Rect inner{box.min + Pixel(8, 8), box.max - Pixel(58, 8)};
    const auto [least, most] = std::ranges::minmax(distances);
    const double low = std::min(least, 0.0);
    const double high = std::max(most, 0.0);
    const auto last = static_cast<double>(distances.size() - 1);
    const auto place = [&](double step, double value) {
        const double rise = high > low ? (value / 2 - low / 2) / (high / 2 - low / 2) : 0;
        return Pixel(inner.min.x + inner.size().x * step / last, inner.max.y - inner.size().y * rise);
    };
    ImDrawList& out = *ImGui::GetWindowDrawList();
    drawBox(box, theme().well);
    out.AddLine(toImGui(place(0, 0)), toImGui(place(last, 0)), packed(faded(theme().quiet, 0.4)));
    for (const double level : {low, high}) {
        const double y = place(0, level).y;
        drawText({{inner.max.x + 2, y - 7}, {box.max.x - 6, y + 7}}, briefText(level, 2), theme().quiet,
                 Font::MonoSmall, 1);
    }
    for (std::size_t i = 1; i < distances.size(); ++i) {
        const bool meet = distances[i - 1] + distances[i] <= 0;
        out.AddLine(toImGui(place(static_cast<double>(i - 1), distances[i - 1])),
                    toImGui(place(static_cast<double>(i), distances[i])),
                    packed(meet ? theme().shared : theme().accent), 2);
    }
    if (ImGui::IsItemHovered()) {
        const double step =
            std::clamp(std::round((ImGui::GetMousePos().x - inner.min.x) / inner.size().x * last), 0.0, last);
        const double value = distances[static_cast<std::size_t>(step)];
        out.AddCircleFilled(toImGui(place(step, value)), 3.5F, packed(theme().text));
        tooltip(fmt::format("{} {}\nleast {}", value < 0 ? "depth" : "distance",
                            briefText(std::abs(value), 7), briefText(std::max(least, 0.0), 7)),
                Font::Mono);
    }
}

void drawMagnifierCard(const Rect& viewport, Commands& commands, const PairCase& pair, const CloseUp& closeUp,
                       const LocalScene& local, std::optional<double> t) {
    toolCard("magnifier", viewport, pair.dimension, [&] {
        cardTitle(t ? "Magnified at t = " + briefText(*t, 6) : "Magnified", commands, "magnifier.leave");
        text(fmt::format("Grid of {} numbers, one ulp:", toString(pair.precision)), theme().quiet,
             Font::Small);
        for (std::size_t axis = 0; axis < static_cast<std::size_t>(pair.dimension); ++axis) {
            const StoredNumbers& numbers = local.numbers[axis];
            smallRow(fmt::format("{}{}", "xyz"[axis], numbers.marks.empty() ? ", too fine to show" : ""),
                     briefText(numbers.spacing, 3));
        }
        if (const auto log2Gap = closeUp.log2Gap()) {
            const double widest = ulp(maxAbs(closeUp.place()), pair.precision);
            smallRow(closeUp.contact() == ContactState::Apart ? "Gap" : "Overlap",
                     lengthText(*log2Gap - std::log2(widest), 2) + " ulp");
        }
        const double half = availableWidth() / 2 - 2;
        commandButton(commands, "magnifier.fit", "Fit", half);
        ImGui::SameLine();
        commandButton(commands, "magnifier.leave", "Fly back", half);
    });
}

void drawMeshCard(const Rect& viewport, Commands& commands, const MeshCard& mesh) {
    card("mesh", {viewport.min.x + 12, viewport.max.y - 12}, {0, 1}, 236, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 4});
        text(fitted("Health of " + excerpt(mesh.name), availableWidth()));
        if (mesh.pointed) { // The card grows upwards, so the buttons below stay in place.
            smallRow("Triangle under the pointer", std::to_string(*mesh.pointed));
        }
        if (mesh.health == nullptr) {
            text(fmt::format("Checking… {:.0f}%", 100 * mesh.progress), theme().quiet, Font::Small);
        } else if (std::ranges::all_of(mesh.health->flaws,
                                       [](const auto& places) { return places.empty(); })) {
            text("✓ Closed, and without a flaw", theme().right, Font::Small);
        }
        for (const MeshFlaw flaw : allMeshFlaws) {
            if (const std::size_t count = mesh.health != nullptr ? (*mesh.health)[flaw].size() : 0;
                count > 0 && chip(flawPhrase(flaw, count), mesh.shown == flaw)) {
                commands.later([show = mesh.show, flaw] { show(flaw); });
            }
        }
        commandChips(commands, {{"mesh.wireframe", "wireframe"}, {"mesh.bends", "colour edges"}});
        if (commands.find("mesh.bends")->isChecked()) {
            text("convex", theme().right, Font::Small);
            ImGui::SameLine(0, 10);
            text("flat", theme().quiet, Font::Small);
            ImGui::SameLine(0, 10);
            text("concave", theme().warning, Font::Small);
        }
        if (commands.find("mesh.isolate")->isEnabled()) {
            commandButton(commands, "mesh.isolate", "", availableWidth());
        }
        ImGui::PopStyleVar();
    });
}

void drawSliceCard(const Rect& viewport, Commands& commands, const Shape& shape, const Slice& slice,
                   const std::function<void(double)>& move) {
    toolCard("slice", viewport, slice.setup.dimension, [&] {
        cardTitle("Slice around " + excerpt(shape.name), commands, "slice.show");
        commandChips(
            commands,
            {{"slice.distance", "distance"}, {"slice.squared", "squared"}, {"slice.features", "features"}});
        if (slice.setup.dimension == 3) {
            drawSlicePlace(commands, slice.setup, move);
        }
        if (slice.step > 0) {
            smallRow("A contour every", briefText(slice.step));
        }
    });
}

} // namespace graze::viewer
