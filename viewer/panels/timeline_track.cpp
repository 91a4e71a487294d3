#include "panels/timeline_track.hpp"

#include "panels/widgets.hpp"
#include "scene/measure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double laneHeight = 18;
constexpr double gutter = 132;
constexpr double signWidth = 12;

/// The frames that fall on one pixel, or one frame if there is more room than that.
struct Column {
    double x = 0;
    double least = infinity;
    double most = -infinity;
    MarkSet marks = 0;
    std::size_t firstMarked = 0;

    bool measured() const { return least <= most; }
};

class Track {
public:
    Track(const TimelineView& view, const TimeWindow& window, const Rect& rect)
        : view_(view), survey_(view.survey), window_(window), rect_(rect),
          plot_{rect.min + Pixel(0, 7), {rect.max.x, rect.max.y - laneHeight - 3}} {
        if (!view.answersHidden) {
            gather();
        }
    }

    void draw() const {
        drawBox(rect_, theme().well);
        drawLegend();
        ImGui::PushClipRect(toImGui(rect_.min - Pixel(6, 4)), toImGui(rect_.max + Pixel(6, 0)), true);
        drawRuler();
        drawDistances();
        drawMarks();
        drawPlayhead();
        ImGui::PopClipRect();
    }

    /// A click on a mark's sign means its frame, however many frames share that pixel.
    std::size_t frameAt(Pixel pointer) const {
        const auto gap = [&](const Column& column) {
            return column.marks != 0 ? std::abs(column.x - pointer.x) : infinity;
        };
        const auto nearest = std::ranges::min_element(columns_, {}, gap);
        if (pointer.y > plot_.max.y && pointer.y < rect_.max.y && nearest != columns_.end() &&
            gap(*nearest) < signWidth / 2) {
            return nearest->firstMarked;
        }
        return window_.frameAt((pointer.x - rect_.min.x) / rect_.size().x, survey_.frames);
    }

private:
    double xOf(double frame) const {
        return rect_.min.x + rect_.size().x * window_.fractionOf(frame + 0.5, survey_.frames);
    }
    double yOf(double distance) const {
        return plot_.max.y -
               plot_.size().y *
                   (top_ > bottom_ ? (distance / 2 - bottom_ / 2) / (top_ / 2 - bottom_ / 2) : 0);
    }

    static void line(Pixel from, Pixel to, const Color& color, float width = 1) {
        ImGui::GetWindowDrawList()->AddLine(toImGui(from), toImGui(to), packed(color), width);
    }

    void gather() {
        const std::size_t end = std::min(window_.frameAt(1, survey_.frames) + 1, survey_.frames);
        for (std::size_t frame = window_.frameAt(0, survey_.frames); frame < end; ++frame) {
            const double x = xOf(static_cast<double>(frame));
            if (columns_.empty() || x >= columns_.back().x + 1) {
                columns_.push_back({x});
            }
            Column& column = columns_.back();
            if (frame < survey_.distances.size() && std::isfinite(survey_.distances[frame])) {
                column.least = std::min(column.least, survey_.distances[frame]);
                column.most = std::max(column.most, survey_.distances[frame]);
                top_ = std::max(top_, column.most);
                bottom_ = std::min(bottom_, column.least);
            }
            if (frame < survey_.marks.size() && survey_.marks[frame] != 0) {
                column.firstMarked = column.marks == 0 ? frame : column.firstMarked;
                column.marks |= survey_.marks[frame];
            }
        }
    }

    /// Left of the plot: whose distance it is, and its scale.
    void drawLegend() const {
        const double left = rect_.min.x - gutter;
        const double right = rect_.min.x - 8;
        const auto row = [&](int index, double end) {
            return Rect{{left, rect_.min.y + 18 * index}, {end, rect_.min.y + 18 * (index + 1)}};
        };
        const std::string scale = briefText(top_, 3);
        const double room = right - textSize(scale, Font::MonoSmall).x - 4;
        const bool plotsValue = !survey_.valueName.empty();
        drawText(row(0, room),
                 (plotsValue ? survey_.valueName : "DISTANCE") + (view_.scene.values.empty() ? "" : " ▾"),
                 theme().quiet, Font::Small);
        if (survey_.pair[0].empty() && !plotsValue) {
            drawText(row(1, right), "Select two shapes", theme().quiet, Font::Small);
            return;
        }
        for (int i = 0; i < 2 && !plotsValue; ++i) {
            const ShapePtr shape = view_.scene.findByName(survey_.pair[i]);
            drawText(row(i + 1, right - textSize(briefText(bottom_, 3), Font::MonoSmall).x - 4),
                     survey_.pair[i], shape ? theme().colorOf(*shape) : theme().quiet, Font::Small);
        }
        drawText({{left, plot_.min.y - 7}, {right, plot_.min.y + 11}}, top_ > 0 ? scale : "", theme().quiet,
                 Font::MonoSmall, 1);
        drawText({{left, plot_.max.y - 9}, {right, plot_.max.y + 9}}, briefText(bottom_, 3), theme().quiet,
                 Font::MonoSmall, 1);
    }

    void drawRuler() const {
        const double length = window_.length(survey_.frames);
        const double step = std::max(1.0, roundLength(length * 200 / rect_.size().x));
        for (auto tick = std::llround(std::ceil(window_.first() / step));
             static_cast<double>(tick) * step < window_.first() + length; ++tick) {
            const double frame = static_cast<double>(tick) * step;
            const double x = std::round(xOf(frame));
            line({x, rect_.min.y}, {x, rect_.max.y}, faded(theme().border, 0.8));
            const std::string number = fmt::format("{:.0f}", frame);
            const double width = textSize(number, Font::MonoSmall).x;
            const bool covered = std::ranges::any_of(columns_, [&](const Column& column) {
                return column.marks != 0 && column.x > x - signWidth / 2 && column.x < x + width + signWidth;
            });
            if (!covered && x + 4 + width < rect_.max.x) {
                drawText({{x + 4, rect_.max.y - laneHeight}, rect_.max}, number, faded(theme().quiet, 0.8),
                         Font::MonoSmall);
            }
        }
    }

    void drawDot(const Column& column, const Color& color, bool roomy) const {
        const Pixel at(column.x + 0.5, yOf(column.least) + 0.5);
        const Pixel half(roomy ? 2.5 : 1.2);
        drawBox({at - half, at + half}, color, roomy ? 2.5 : 0);
    }

    void drawDistances() const {
        const bool roomy = rect_.size().x / window_.length(survey_.frames) >= 8;
        const auto meets = [&](const Column& column) {
            return survey_.valueName.empty() && column.least <= 0;
        };
        if (bottom_ < 0) {
            line({rect_.min.x, yOf(0)}, {rect_.max.x, yOf(0)}, faded(theme().quiet, 0.4));
        }
        const Column* before = nullptr;
        for (const Column& column : columns_) {
            if (column.measured()) {
                const Color color = meets(column) ? theme().shared : theme().accent;
                if (before != nullptr) {
                    line({before->x, yOf(before->most)}, {column.x, yOf(column.most)},
                         meets(*before) ? color : theme().accent, 1.5F);
                }
                if (column.least < column.most) {
                    line({column.x, yOf(column.most)}, {column.x, yOf(column.least)}, theme().accent, 1.5F);
                }
                if (roomy || before == nullptr || meets(column)) {
                    drawDot(column, color, roomy);
                }
            }
            before = column.measured() ? &column : nullptr;
        }
    }

    void drawMarks() const {
        double free = -infinity;
        for (const Column& column : columns_) {
            const auto kind = std::ranges::find_if(
                allMarkKinds, [&](MarkKind each) { return (column.marks & bitOf(each)) != 0; });
            if (kind == allMarkKinds.end()) {
                continue;
            }
            const MarkStyle style = styleOf(*kind);
            line({column.x, plot_.max.y - 4}, {column.x, plot_.max.y + 4}, style.color);
            if (column.x >= free) {
                drawText({{column.x - signWidth, rect_.max.y - laneHeight},
                          {column.x + signWidth + 1, rect_.max.y}},
                         style.sign, style.color, Font::Small, 0.5);
                free = column.x + signWidth;
            }
        }
        if (survey_.marks.size() < survey_.frames) { // Still to be checked.
            const double from =
                std::clamp(xOf(static_cast<double>(survey_.marks.size()) - 0.5), rect_.min.x, rect_.max.x);
            drawBox({{from, rect_.max.y - laneHeight}, rect_.max}, faded(theme().quiet, 0.15), 0);
        }
    }

    void drawPlayhead() const {
        const double x = std::round(xOf(static_cast<double>(view_.frame)));
        drawBox({{x - 0.5, rect_.min.y}, {x + 1.5, plot_.max.y + 4}}, theme().text, 0);
        ImGui::GetWindowDrawList()->AddTriangleFilled(
            toImGui(Pixel(x - 5, rect_.min.y - 3)), toImGui(Pixel(x + 6, rect_.min.y - 3)),
            toImGui(Pixel(x + 0.5, rect_.min.y + 5)), packed(theme().text));
    }

    const TimelineView& view_;
    const Survey& survey_;
    const TimeWindow& window_;
    Rect rect_;
    Rect plot_;
    std::vector<Column> columns_;
    double top_ = 0; ///< The greatest value in view, and the least. They span 0.
    double bottom_ = 0;
};

std::string summaryOf(const Survey& survey, std::size_t frame) {
    std::string words = fmt::format("Frame {}", frame);
    if (frame < survey.distances.size() && !std::isnan(survey.distances[frame])) {
        words += "   " + (survey.valueName.empty() ? "d" : survey.valueName) + ' ' +
                 briefText(survey.distances[frame]);
    }
    for (const MarkKind kind : allMarkKinds) {
        if (frame < survey.marks.size() && (survey.marks[frame] & bitOf(kind)) != 0) {
            words += fmt::format("   {} {}", styleOf(kind).sign, styleOf(kind).name);
        }
    }
    return words;
}

} // namespace

MarkStyle styleOf(MarkKind kind) {
    switch (kind) {
    case MarkKind::Wrong:
        return {"✗", "wrong", theme().wrong};
    case MarkKind::Tunnelled:
        return {"▼", "tunnelled", theme().warning};
    case MarkKind::Invalid:
        return {"◆", "invalid", theme().claim};
    default:
        return {"■", "damaged", theme().quiet};
    }
}

std::optional<std::size_t> drawTrack(const TimelineView& view, TimeWindow& window, double height,
                                     Commands& commands) {
    if (ImGui::InvisibleButton("plotted", toImGui(Pixel(gutter, height)))) {
        commands.request("timeline.plot");
    }
    nameItem("plotted");
    tooltip(view.scene.values.empty() ? "" : "Click to plot the next of the frame's own values");
    ImGui::SameLine(0, 0);
    ImGui::InvisibleButton("track", toImGui(Pixel(std::max(availableWidth(), 1.0), height)));
    nameItem("timeline");
    const Rect rect = lastItemRect();
    const Pixel pointer = fromImGui(ImGui::GetMousePos());
    const bool held = ImGui::IsItemActive();
    if (const double notches = ImGui::GetIO().MouseWheel; notches != 0 && ImGui::IsItemHovered()) {
        window.zoom(std::pow(0.7, notches), (pointer.x - rect.min.x) / rect.size().x, view.survey.frames);
    }
    const Track track(view, window, rect);
    if (ImGui::IsItemHovered() && view.survey.frames > 0 && !view.answersHidden) {
        tooltip(summaryOf(view.survey, track.frameAt(pointer)), Font::Small);
    }
    track.draw();
    if (!held || !ImGui::IsMousePosValid()) {
        return std::nullopt;
    }
    return track.frameAt({std::clamp(pointer.x, rect.min.x, rect.max.x - 0.01), pointer.y});
}

} // namespace graze::viewer
