#include "draw/paint_slice.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace graze::viewer {
namespace {

constexpr int cells = Slice::cells;

double opacityAt(const Slice& slice, const Vec& point) {
    const double out = lengthOf(point - slice.setup.center) / slice.setup.halfSize;
    return slice.setup.dimension == 2 ? 1 : 1 - glm::smoothstep(0.6, 1.0, out);
}

/// Neighbouring regions are of different kinds, so a colour for each kind keeps them apart.
Color colorOf(const Feature& feature, const Theme& theme) {
    switch (feature.kind) {
    case FeatureKind::Edge:
    case FeatureKind::Side:
        return theme.palette[0];
    case FeatureKind::Face:
    case FeatureKind::Surface:
        return theme.palette[4];
    case FeatureKind::Interior:
        return theme.palette[7];
    default:
        return theme.palette[3];
    }
}

void paintFill(Canvas& canvas, const Slice& slice, const Color& color) {
    const auto [least, most] = std::ranges::minmax(slice.samples, {}, &Slice::Sample::value);
    const double nearest = std::clamp(0.0, least.value, most.value);
    const double range = std::max(most.value - nearest, nearest - least.value);
    const auto colorAt = [&](int column, int row) {
        const Slice::Sample& sample = slice.at(column, row);
        const double opacity = opacityAt(slice, slice.pointAt(column, row));
        if (slice.setup.mode == SliceMode::Regions) {
            return faded(colorOf(slice.regions[sample.region].feature, canvas.theme()), 0.17 * opacity);
        }
        const double closeness = std::isnormal(range) ? 1 - std::abs(sample.value - nearest) / range : 1;
        return faded(sample.value < 0 ? canvas.theme().quiet : color,
                     (0.03 + 0.27 * closeness * closeness * closeness) * opacity);
    };
    // A smooth field looks the same with fewer, larger triangles.
    const int step = slice.setup.mode == SliceMode::Regions ? 1 : 2;
    struct Node {
        Vec point;
        Color color;
    };
    std::vector<Node> below;
    for (int row = 0; row <= cells; row += step) {
        std::vector<Node> above;
        for (int column = 0; column <= cells; column += step) {
            above.push_back({slice.pointAt(column, row), colorAt(column, row)});
        }
        for (std::size_t i = 1; i < below.size(); ++i) {
            const Node& from = below[i - 1];
            const Node& to = above[i];
            for (const Node& turn : {below[i], above[i - 1]}) {
                if (from.color.a + turn.color.a + to.color.a > 0) {
                    canvas.triangle({from.point, turn.point, to.point}, {from.color, turn.color, to.color},
                                    Layer::Back);
                }
            }
        }
        below = std::move(above);
    }
}

bool isLegible(const Canvas& canvas, const Slice& slice, const Vec& point) {
    const auto pixel = canvas.projection().toPixel(point);
    return pixel && canvas.onScreen(*pixel, -24) && opacityAt(slice, point) > 0.35;
}

/// Each level is named where it is nearest to a line down and to the left of the view's middle.
void paintLevels(Canvas& canvas, const Slice& slice) {
    const Pixel middle = canvas.projection().size() / 2.0;
    std::map<double, std::pair<double, Pixel>> places;
    for (const SliceLine& line : slice.lines) {
        if (isLegible(canvas, slice, line.from)) {
            const Pixel pixel = *canvas.projection().toPixel(line.from);
            const std::pair place(distanceToSegment(pixel, middle, middle + Pixel(-2000, 1200)), pixel);
            auto& best = places.try_emplace(line.level, place).first->second;
            best = place.first < best.first ? place : best;
        }
    }
    Pixel last(-infinity);
    for (const auto& [level, place] : places) {
        if (glm::distance(place.second, last) > 26) {
            last = place.second;
            canvas.list().labels.push_back(
                {last, briefText(level, 8), canvas.theme().text, LabelStyle::Small});
        }
    }
}

/// Each region is named at its sample nearest to the middle of what can be seen of it.
void paintRegionNames(Canvas& canvas, const Slice& slice) {
    std::vector<std::vector<Vec>> seen(slice.regions.size());
    for (int row = 0; row <= cells; row += 2) {
        for (int column = 0; column <= cells; column += 2) {
            if (const Vec point = slice.pointAt(column, row); isLegible(canvas, slice, point)) {
                seen[slice.at(column, row).region].push_back(point);
            }
        }
    }
    for (std::size_t i = 0; i < seen.size(); ++i) {
        if (seen[i].size() < 3) {
            continue;
        }
        Vec middle = seen[i][0];
        for (const Vec& point : seen[i]) {
            middle += (point - seen[i][0]) / static_cast<double>(seen[i].size());
        }
        // A ring's middle is not in it.
        const Vec place =
            std::ranges::min(seen[i], {}, [&](const Vec& point) { return lengthOf(point - middle); });
        canvas.label(place, {.text = slice.regions[i].name,
                             .color = colorOf(slice.regions[i].feature, canvas.theme()),
                             .style = LabelStyle::Small});
    }
}

} // namespace

void paintSlice(Canvas& canvas, const Slice& slice, const Color& color) {
    const bool regions = slice.setup.mode == SliceMode::Regions;
    paintFill(canvas, slice, color);
    for (const SliceLine& line : slice.lines) {
        const bool plain = regions || line.level < 0;
        const Pen pen{plain ? canvas.theme().quiet : color, !regions && line.level == 0 ? 2.2 : 1.2, 0,
                      Layer::Back};
        if (const double opacity = 0.8 * opacityAt(slice, line.from); opacity > 0) {
            canvas.fadingLine(line.from, line.to, pen, opacity, opacity);
        }
    }
    regions ? paintRegionNames(canvas, slice) : paintLevels(canvas, slice);
}

void paintSliceKnob(Canvas& canvas, const Vec& place, int axis, bool hot) {
    const Color color = hot ? canvas.theme().text : canvas.theme().axes[static_cast<std::size_t>(axis)];
    const Vec arm = glm::dmat3(30 * canvas.projection().pixelSize(place))[axis];
    canvas.arrow(place, place + arm, {color, 1.6, 0, Layer::Front});
    canvas.arrow(place, place - arm, {color, 1.6, 0, Layer::Front});
    canvas.ring(place, hot ? 7.5 : 6.5, color);
    canvas.label(place, {.text = "slice", .color = color, .side = {1, 0}, .priority = 1});
}

} // namespace graze::viewer
