#include "panels/status_bar.hpp"

#include "panels/frames.hpp"
#include "panels/widgets.hpp"

#include <algorithm>

namespace graze::viewer {

void drawStatusBar(const Rect& rect, std::string_view hint, std::string_view summary) {
    panel("status", rect,
          [&] {
              const Rect inner{rect.min + Pixel(12, 0), rect.max - Pixel(12, 0)};
              drawBox({rect.min, {rect.max.x, rect.min.y + 1}}, theme().border, 0);
              drawText({inner.min, inner.max - Pixel(textSize(summary, Font::Small).x + 16, 0)}, hint,
                       theme().quiet, Font::Small);
              drawText(inner, summary, theme().quiet, Font::Small, 1);
          },
          {0, 0});
}

void Notices::show(std::string message, Kind kind) {
    message_ = std::move(message);
    kind_ = kind;
}

void Notices::draw(const Rect& viewport) {
    if (message_.empty()) {
        return;
    }
    const std::string_view lead = kind_ == Kind::Error ? "✗" : (kind_ == Kind::Warning ? "!" : "✓");
    const Color color =
        kind_ == Kind::Error ? theme().wrong : (kind_ == Kind::Warning ? theme().warning : theme().right);
    const double width = std::min({textSize(message_).x + 80, 640.0, viewport.size().x - 24});
    card("notice", {viewport.center().x, viewport.max.y - 14}, {0.5, 1}, width, [&] {
        text(lead, color);
        ImGui::SameLine(32);
        paragraph(message_, theme().text, Font::Body, std::max(width - 68, 20.0));
        ImGui::SameLine(static_cast<float>(width - 30));
        if (ImGui::InvisibleButton("close", {20, 16})) {
            clear();
        }
        drawText(lastItemRect(), "×", ImGui::IsItemHovered() ? theme().text : theme().quiet, Font::Body, 0.5);
    });
}

bool drawProgress(const Rect& viewport, std::string_view what, double fraction) {
    bool cancelled = false;
    card(std::string(what).c_str(), {viewport.center().x, viewport.min.y + 60}, {0.5, 0}, 340, [&] {
        text(fitted(what, availableWidth()));
        ImGui::ProgressBar(static_cast<float>(fraction), {236, 0});
        ImGui::SameLine();
        cancelled = button("Cancel", false, availableWidth());
    });
    return cancelled;
}

void drawNoAnswers() {
    paragraph("The answers are hidden. B shows them.", theme().quiet);
}

void drawNotes(const Rect& viewport, std::string_view notes) {
    constexpr std::size_t longest = 700;
    notes = notes.substr(0, longest);
    // A narrow view has no room for them beside the axis marker.
    const bool below = viewport.size().x < 440;
    const double width = std::min({textSize(notes).x + 26, 560.0, viewport.size().x - (below ? 24 : 124)});
    if (!notes.empty() && width > 60) {
        const Pixel corner(viewport.min.x + 12, below ? viewport.max.y - 12 : viewport.min.y + 12);
        card("notes", corner, {0, below ? 1 : 0}, width, [&] { paragraph(notes); }, false);
    }
}

} // namespace graze::viewer
