#include "panels/debug/map_panel.hpp"

#include "analysis/subjects/built_in.hpp"
#include "panels/choosers.hpp"
#include "panels/debug/parts.hpp"
#include "scene/measure.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double fullSide = defaultMapSteps;
constexpr int closeSteps = 32;

Color colorOf(Cell cell) {
    const Rgb rgb = styleOf(cell).color(theme().light);
    return Color(rgb[0], rgb[1], rgb[2], 255) / 255.0F;
}

std::string nameOf(const PairAxis& axis, const PairReport& report) {
    return (axis.ofB ? report.b : report.a)->name + axis.suffix();
}

std::string rangeLabel(double range, int steps) {
    return range == 0 ? fmt::format("{} neighbouring floats", steps) : briefText(range) + " across";
}

void drawCells(const VerdictMap& map, const Rect& area) {
    const int steps = map.plan.steps;
    const double size = area.size().x / steps;
    for (int row = 0; row < steps; ++row) {
        const double bottom = area.max.y - row * size;
        for (int start = 0, end = 1; end <= steps; ++end) { // One rectangle for each run of equal cells.
            if (end == steps || map.at(end, row) != map.at(start, row)) {
                drawBox({{area.min.x + start * size, bottom - size}, {area.min.x + end * size, bottom}},
                        colorOf(map.at(start, row)), 0);
                start = end;
            }
        }
    }
}

void drawRing(const Rect& area, int steps, const std::array<int, 2>& place) {
    const double size = area.size().x / steps;
    const ImVec2 center =
        toImGui(Pixel(area.min.x + (place[0] + 0.5) * size, area.max.y - (place[1] + 0.5) * size));
    ImGui::GetWindowDrawList()->AddCircle(center, 6, IM_COL32_BLACK, 0, 3.5F);
    ImGui::GetWindowDrawList()->AddCircle(center, 6, IM_COL32_WHITE, 0, 1.5F);
}

void drawTicks(const MapPlan& plan, const PairReport& report, const Rect& area, double left) {
    const auto tick = [&](const PairAxis& number, int step) {
        // Neighbours differ only in their last digits, so they go by their distance in floats.
        return plan.range == 0
                   ? fmt::format("{:+} ulp", step - plan.steps / 2)
                   : briefText(plan.valueAt(number, step),
                               std::clamp(3 + static_cast<int>(std::log10(
                                                  std::abs(number.of(plan.pair)) / plan.range + 1)),
                                          3, 7));
    };
    const Rect below{{area.min.x, area.max.y}, {area.max.x, area.max.y + 18}};
    drawText(below, tick(plan.x, 0), theme().quiet, Font::MonoSmall);
    drawText({below.min + Pixel(0, 14), below.max + Pixel(0, 14)},
             "→ " + nameOf(plan.x, report) + "     ↑ " + nameOf(plan.y, report), theme().quiet, Font::Small,
             0.5);
    drawText(below, tick(plan.x, plan.steps - 1), theme().quiet, Font::MonoSmall, 1);
    const auto beside = [&](double top) { return Rect{{left, top}, {area.min.x - 6, top + 14}}; };
    drawText(beside(area.min.y), tick(plan.y, plan.steps - 1), theme().quiet, Font::MonoSmall, 1);
    drawText(beside(area.max.y - 14), tick(plan.y, 0), theme().quiet, Font::MonoSmall, 1);
}

void drawLegend(const VerdictMap& map) {
    const double width = availableWidth() / 2 - 6;
    int shown = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {12, 2});
    for (const CellStyle& style : cellStyles) {
        if (!map.inLegend(style.cell)) {
            continue;
        }
        if (shown++ % 2 == 1) {
            ImGui::SameLine();
        }
        ImGui::Dummy(toImGui(Pixel(width, 16)));
        const Rect entry = lastItemRect();
        const std::string count = std::to_string(map.count(style.cell));
        drawBox({entry.min + Pixel(0, 2), entry.min + Pixel(12, 14)}, theme().quiet, 2);
        drawBox({entry.min + Pixel(1, 3), entry.min + Pixel(11, 13)}, colorOf(style.cell), 1);
        drawText({entry.min + Pixel(18, 0), entry.max - Pixel(textSize(count, Font::MonoSmall).x, 0)},
                 style.label, theme().text, Font::Small);
        drawText(entry, count, theme().quiet, Font::MonoSmall, 1);
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, 0});
}

} // namespace

void MapPanel::drawRange(const MapPlan& plan) {
    std::vector<std::pair<std::optional<double>, int>> ranges{
        {std::nullopt, defaultMapSteps}, {0, closeSteps}, {0, defaultMapSteps}};
    std::vector<DropdownItem> items{
        {"Enough to reach contact"}, {rangeLabel(0, closeSteps)}, {rangeLabel(0, defaultMapSteps)}};
    const double largest = largestCoordinate(plan.pair);
    const double widest = std::floor(std::log10(std::clamp(largest, 1e-280, 1e300))) + 1;
    for (const int below : {12, 9, 6, 5, 4, 3, 2, 1, 0}) {
        if (below < 6 || plan.pair.precision == Precision::Float64) {
            ranges.emplace_back(std::pow(10.0, widest - below), defaultMapSteps);
            items.push_back({rangeLabel(*ranges.back().first, 0)});
        }
    }
    rowLabel("Range");
    if (const auto picked =
            dropdown("map range", rangeLabel(plan.range, plan.steps), items, availableWidth() - 78)) {
        std::tie(settings_.range, settings_.steps) = ranges[*picked];
    }
    ImGui::SameLine(0, 8);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + 2);
    checkbox("Values", settings_.values);
    tooltip("Judge distances, points and t as well as the verdict");
}

void MapPanel::drawSettings(const PairReport& report, const MapPlan& plan) {
    const std::vector<PairAxis> numbers = axesOf(report.pair);
    std::vector<DropdownItem> items;
    items.reserve(numbers.size());
    for (const PairAxis& axis : numbers) {
        items.push_back(
            {nameOf(axis, report), axis.number ? briefText(axis.of(report.pair)) : "the whole shape"});
    }
    const double width = (availableWidth() - 38) / 2;
    rowLabel("x", 14);
    const auto x = dropdown("map x", nameOf(plan.x, report), items, width);
    ImGui::SameLine(0, 10);
    text("y", theme().quiet);
    ImGui::SameLine();
    const auto y = dropdown("map y", nameOf(plan.y, report), items);
    if (x || y) { // Picking the other axis's number swaps the two.
        const PairAxis& picked = numbers[x ? *x : *y];
        settings_.x = x ? picked : (picked == plan.x ? plan.y : plan.x);
        settings_.y = y ? picked : (picked == plan.y ? plan.x : plan.y);
    }
    drawRange(plan);
}

void MapPanel::load(const PairReport& report, const PairCase& cell) {
    commands_.later([&document = document_, a = report.a->id, b = report.b->id, cell] {
        document.edit("Load a cell of the map", [&](Scene& scene) {
            if (scene.find(a) && scene.find(b)) {
                scene.setGeometry(a, cell.a);
                scene.setGeometry(b, cell.b);
            }
        });
    });
}

void MapPanel::drawMap(const VerdictMap& map, const PairReport& report) {
    const MapPlan& plan = map.plan;
    const auto place = placeIn(plan, report.pair);
    const bool current = place && !live_.working();
    const Pixel corner = fromImGui(ImGui::GetCursorScreenPos());
    const double side = std::clamp(availableWidth() - 56, 32.0, fullSide);
    const Rect area{{corner.x + availableWidth() - side, corner.y}, corner + Pixel(availableWidth(), side)};
    ImGui::SetCursorScreenPos(toImGui(area.min));
    ImGui::BeginDisabled(!current);
    const bool clicked = ImGui::InvisibleButton("map", toImGui(area.size()));
    nameItem("map");
    drawCells(map, area);
    ImGui::EndDisabled();
    drawTicks(plan, report, area, corner.x);
    if (current) {
        drawRing(area, plan.steps, *place);
    }
    if (current && ImGui::IsItemHovered()) {
        const Pixel pointer =
            (fromImGui(ImGui::GetMousePos()) - area.min) / side * static_cast<double>(plan.steps);
        const int column = std::clamp(static_cast<int>(pointer.x), 0, plan.steps - 1);
        const int row = std::clamp(plan.steps - 1 - static_cast<int>(pointer.y), 0, plan.steps - 1);
        tooltip(fmt::format("{}\nx {}\ny {}\n\nClick to load this case", styleOf(map.at(column, row)).label,
                            shortestText(plan.valueAt(plan.x, column), plan.pair.precision),
                            shortestText(plan.valueAt(plan.y, row), plan.pair.precision)),
                Font::MonoSmall);
        if (clicked) {
            load(report, plan.caseAt(column, row));
        }
    }
    ImGui::Dummy({0, 26});
    drawLegend(map);
    ImGui::AlignTextToFramePadding();
    text(fmt::format("{} of {} wrong", map.wrong(), counted(map.cells.size(), "cell")),
         map.wrong() > 0 ? theme().text : theme().quiet);
    if (current && *place != std::array{plan.steps / 2, plan.steps / 2}) {
        ImGui::SameLine(static_cast<float>(availableWidth() - 96));
        if (button("Centre here", false, 96)) {
            live_.outdate();
        }
    }
    if (!map.firstTrouble.empty()) {
        paragraph("✗ First " + map.firstTrouble +
                      (map.stoppedEarly.empty() ? "." : ". Stopped, as " + map.stoppedEarly + '.'),
                  theme().wrong, Font::Small);
    }
}

void MapPanel::draw(const SubjectChoice& subject, const SubjectInfo& info, const PairReport* pair) {
    if (pair == nullptr || !takes(info, pair->pair.a, pair->pair.b)) {
        paragraph("A map varies two numbers of the current pair. Select two valid shapes that the subject "
                  "takes, or hunt for some.",
                  theme().quiet);
        return;
    }
    const PairReport& report = *pair;
    if (!document_.inGesture()) {
        live_.follow(subject, report, settings_);
    }
    const std::optional<VerdictMap>& map = live_.map();
    const bool holdsPair = map && !live_.working() && placeIn(map->plan, report.pair);
    drawSettings(report, holdsPair ? map->plan : planMap(report.pair, report.exact, settings_));
    progressLine(live_.progress(), live_.working());
    if (!live_.error().empty()) {
        paragraph(live_.error(), theme().wrong);
    } else if (map) {
        drawMap(*map, report);
    }
}

} // namespace graze::viewer
