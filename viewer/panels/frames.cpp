#include "panels/frames.hpp"

#include "panels/widgets.hpp"

namespace graze::viewer {
namespace {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoSavedSettings |
                                         ImGuiWindowFlags_NoFocusOnAppearing;

} // namespace

void panel(const char* name, const Rect& rect, const PanelBody& body, Pixel padding) {
    ImGui::SetNextWindowPos(toImGui(rect.min));
    ImGui::SetNextWindowSize(toImGui(rect.size()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, toImGui(padding));
    // The frame is cleared to the panels' colour, which spares software OpenGL from filling them.
    ImGui::Begin(name, nullptr,
                 fixedWindow | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    body();
    ImGui::End();
}

void scrollingPart(const char* name, double height, const PanelBody& body) {
    ImGui::BeginChild(name, {0, static_cast<float>(height)});
    body();
    ImGui::EndChild();
}

void visibleRows(std::size_t count, double height, const std::function<void(std::size_t)>& drawRow) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), static_cast<float>(height));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            drawRow(static_cast<std::size_t>(i));
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
}

void card(const char* name, Pixel at, Pixel pivot, double width, const PanelBody& body, bool solid) {
    ImGui::SetNextWindowPos(toImGui(at), ImGuiCond_Always, toImGui(pivot));
    ImGui::SetNextWindowSize({static_cast<float>(width), 0});
    ImGui::SetNextWindowBgAlpha(0.94F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 6);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::Begin(name, nullptr,
                 fixedWindow | ImGuiWindowFlags_AlwaysAutoResize | (solid ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleVar(2);
    body();
    ImGui::End();
}

std::optional<double> splitter(const char* name, double x, double top, double bottom) {
    std::optional<double> dragged;
    ImGui::SetNextWindowPos(toImGui(Pixel(x - 3, top)));
    ImGui::SetNextWindowSize(toImGui(Pixel(6, bottom - top)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(name, nullptr, fixedWindow | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("bar", toImGui(Pixel(6, std::max(bottom - top, 1.0))));
    nameItem(name);
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    drawBox({{x - (hot ? 1.5 : 0.5), top}, {x + (hot ? 1.5 : 0.5), bottom}},
            hot ? theme().accent : theme().border, 0);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2)) {
        dragged = ImGui::GetMousePos().x;
    }
    ImGui::End();
    return dragged;
}

std::size_t tabRow(const std::vector<std::string>& names, std::size_t chosen) {
    const double width = std::min(availableWidth() / static_cast<double>(names.size()), 84.0);
    std::size_t result = chosen;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine(0, 0);
        }
        result =
            ImGui::InvisibleButton(names[i].c_str(), toImGui(Pixel(std::max(width, 1.0), 28))) ? i : result;
        const Rect rect = lastItemRect();
        drawText(rect, names[i], i == chosen || ImGui::IsItemHovered() ? theme().text : theme().quiet);
        if (i == chosen) {
            drawBox({{rect.min.x, rect.max.y - 2}, {rect.min.x + textSize(names[i]).x, rect.max.y}},
                    theme().accent, 1);
        }
    }
    ImGui::Dummy({0, 2});
    return result;
}

} // namespace graze::viewer
