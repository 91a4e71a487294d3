#include "panels/sweep_card.hpp"

#include "panels/frames.hpp"
#include "panels/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

void drawSweepTitle(Commands& commands, const SweepCard& sweep) {
    const double width = availableWidth();
    text("Signed distance", theme().quiet, Font::Small);
    ImGui::SameLine();
    if (const auto shown =
            sweep.t ? sweep.t : (sweep.impact ? std::optional(sweep.impact->t) : std::nullopt)) {
        text("at t " + steadyText(*shown), theme().text, Font::MonoSmall);
    } else {
        text("over t", theme().quiet, Font::Small);
    }
    if (sweep.t) {
        const std::string_view label = sweep.impact ? "back to the impact" : "back to the start";
        ImGui::SameLine(static_cast<float>(width - textSize(label, Font::Small).x - 4));
        ImGui::SetCursorPosY(ImGui::GetCursorPosY() - 3);
        if (chip(label, true)) {
            commands.later([scrub = sweep.scrub] { scrub(std::nullopt); });
        }
    }
}

void drawSweepPlot(const Rect& box, const Rect& inner, const SweepCard& sweep) {
    double low = 0;
    double high = 0;
    for (const TimedDistance& sample : sweep.distances) {
        low = std::min(low, sample.distance);
        high = std::max(high, sample.distance);
    }
    const auto place = [&](double t, double distance) {
        const double rise = high > low ? (distance / 2 - low / 2) / (high / 2 - low / 2) : 0;
        return Pixel(inner.min.x + inner.size().x * t, inner.max.y - inner.size().y * rise);
    };
    ImDrawList& out = *ImGui::GetWindowDrawList();
    drawBox(box, theme().well);
    if (const auto& impact = sweep.impact) {
        drawBox({{place(impact->t, 0).x - 0.75, box.min.y},
                 {place(impact->exit.value_or(impact->t), 0).x + 0.75, box.max.y}},
                faded(theme().shared, 0.25), 0);
    }
    out.AddLine(toImGui(place(0, 0)), toImGui(place(1, 0)), packed(faded(theme().quiet, 0.4)));
    for (const double level : {low, high}) {
        const double y = place(0, level).y;
        drawText({{inner.max.x + 2, y - 7}, {box.max.x - 6, y + 7}}, briefText(level, 2), theme().quiet,
                 Font::MonoSmall, 1);
    }
    for (std::size_t i = 1; i < sweep.distances.size(); ++i) {
        const auto& [from, to] = std::pair(sweep.distances[i - 1], sweep.distances[i]);
        out.AddLine(toImGui(place(from.t, from.distance)), toImGui(place(to.t, to.distance)),
                    packed(from.distance + to.distance <= 0 ? theme().shared : theme().accent), 2);
    }
    const double x = std::round(place(sweep.t.value_or(sweep.impact ? sweep.impact->t : 0), 0).x);
    drawBox({{x - 1, box.min.y}, {x + 1, box.max.y}}, theme().text, 0);
    out.AddCircleFilled(toImGui(Pixel(x, box.max.y)), 5, packed(theme().text));
}

} // namespace

void drawSweepCard(const Rect& viewport, Commands& commands, const SweepCard& sweep) {
    const double width = std::clamp(viewport.size().x - 276, 200.0, 420.0); // A mesh's card is at the left.
    card("sweep", viewport.max - Pixel(12, 12), {1, 1}, width, [&] {
        const float top = ImGui::GetCursorPosY();
        drawSweepTitle(commands, sweep);
        ImGui::SetCursorPosY(top + 20);
        ImGui::InvisibleButton("time", toImGui(Pixel(std::max(availableWidth(), 1.0), 60)));
        nameItem("time slider");
        const Rect box = lastItemRect();
        const Rect inner{box.min + Pixel(8, 9), box.max - Pixel(56, 9)};
        if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
            const double t = std::clamp((ImGui::GetMousePos().x - inner.min.x) / inner.size().x, 0.0, 1.0);
            commands.later([scrub = sweep.scrub, t] { scrub(std::round(t * 1000) / 1000); });
        } else {
            tooltip("Drag to move through time");
        }
        drawSweepPlot(box, inner, sweep);
    });
}

} // namespace graze::viewer
