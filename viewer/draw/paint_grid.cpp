#include "draw/paint_grid.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace graze::viewer {
namespace {

constexpr int mostLines = 400;

/// Every line at a multiple of the next power of ten is stronger, so the grid shows its scale.
bool isMajor(double count, double step) {
    const double perMajor = std::round(std::pow(10.0, std::floor(std::log10(step * 1.01)) + 1) / step);
    return std::fmod(count, perMajor) == 0;
}

/// Parallel lines, `step` apart as counted from the origin, that fade out at `radius` from `center`. `penFor`
/// gives the pen of the line that is that many steps along `across`, or one without width to leave it out.
void paintFadingLines(Canvas& canvas, const Vec& center, const Vec& along, const Vec& across, double step,
                      double radius, const std::function<Pen(double count)>& penFor) {
    constexpr int pieces = 6;
    const double middle = glm::dot(center, across);
    const double first = std::ceil((middle - radius) / step);
    for (int i = 0; i < mostLines && (first + i) * step < middle + radius; ++i) {
        const double aside = ((first + i) * step - middle) / radius;
        const double half = std::sqrt(std::max(0.0, 1 - aside * aside));
        const Pen pen = penFor(first + i);
        const auto ahead = [&](int piece) { return half * (2.0 * piece / pieces - 1); };
        const auto point = [&](int piece) {
            return center + (across * aside + along * ahead(piece)) * radius;
        };
        const auto opacity = [&](int piece) {
            return 1 - glm::smoothstep(0.2, 1.0, std::hypot(aside, ahead(piece)));
        };
        for (int piece = 0; piece < pieces && pen.width > 0; ++piece) {
            canvas.fadingLine(point(piece), point(piece + 1), pen, opacity(piece), opacity(piece + 1));
        }
    }
}

void paintGround(Canvas& canvas, GridParts parts) {
    const Projection& projection = canvas.projection();
    const Camera& camera = projection.camera();
    const Theme& theme = canvas.theme();
    // Seen edge-on in a parallel view the ground would vanish, so an axis view gets the plane that it faces.
    int normal = camera.upAxis;
    for (int i = 0; i < 3; ++i) {
        normal = camera.parallel() && std::abs(camera.basis[2][i]) == 1 ? i : normal;
    }
    Vec center = camera.target;
    center[normal] = projection.gridLevel(normal);
    const double step = projection.gridStep();
    for (const int turn : {1, 2}) {
        const int along = (normal + turn) % 3;
        const int across = (normal + 3 - turn) % 3;
        paintFadingLines(canvas, center, glm::dmat3(1)[along], glm::dmat3(1)[across], step,
                         0.85 * camera.distance, [&](double count) {
                             const bool isAxis = parts.axes && count == 0 && center[normal] == 0;
                             const Color color = isAxis
                                                     ? faded(theme.axes[static_cast<std::size_t>(along)], 0.5)
                                                     : faded(theme.grid, isMajor(count, step) ? 0.34 : 0.17);
                             return Pen{color, isAxis ? 1.3 : (parts.lines ? 1 : 0), 0, Layer::Back};
                         });
    }
}

/// Numbers follow their axis, and stay at the border when it leaves the view. `at` is the place along it.
Pixel placeOfNumber(const Projection& projection, int axis, double at, double width) {
    const Pixel size = projection.size();
    const Pixel zero = projection.viewToPixel(projection.toView(Vec(0)));
    if (axis == 0) {
        return {at, std::max(10.0, std::min(zero.y + 11, size.y - 10))};
    }
    return {std::max(width / 2 + 2, std::min(zero.x - width / 2 - 2, size.x - width / 2)), at};
}

/// The lines across one axis, with their numbers.
void paintRuling(Canvas& canvas, int axis, GridParts parts) {
    const Projection& projection = canvas.projection();
    const Theme& theme = canvas.theme();
    const double step = projection.gridStep();
    const Pixel size = projection.size();
    const Vec low = projection.sightAt({0, size.y}).origin;
    const double high = projection.sightAt({size.x, 0}).origin[axis];
    const double first = std::ceil(low[axis] / step);
    const auto widthOf = [&](double value) {
        return 8.0 * static_cast<double>(shortestText(snapped(value, step)).size());
    };
    const double width = std::max({widthOf(first * step), widthOf((first + 1) * step), widthOf(high)}) + 4;
    const double labelEvery = axis == 0 ? std::ceil((width + 8) * projection.pixelSize(low) / step) : 1;
    for (int i = 0; i < mostLines && (first + i) * step <= high; ++i) {
        const double count = first + i;
        Vec point = projection.camera().target;
        point[axis] = snapped(count * step, step);
        const double at = projection.viewToPixel(projection.toView(point))[axis];
        Pixel from(0);
        Pixel to = size;
        from[axis] = to[axis] = at;
        const bool isAxis = parts.axes && count == 0;
        const Color color = isAxis ? faded(theme.axes[static_cast<std::size_t>(1 - axis)], 0.7)
                                   : faded(theme.grid, isMajor(count, step) ? 0.28 : 0.13);
        if (isAxis || parts.lines) {
            canvas.screenLine(from, to, {color, isAxis ? 1.4 : 1, 0, Layer::Back});
        }
        const bool underAxisName = axis == 0 ? at > size.x - 24 - width / 2 : at < 24;
        if (parts.axes && count != 0 && std::fmod(count, labelEvery) == 0 && !underAxisName) {
            canvas.list().labels.push_back({placeOfNumber(projection, axis, at, width),
                                            shortestText(point[axis]), theme.quiet, LabelStyle::Small});
        }
    }
}

void paintSquaredPaper(Canvas& canvas, GridParts parts) {
    paintRuling(canvas, 0, parts);
    paintRuling(canvas, 1, parts);
    if (!parts.axes) {
        return;
    }
    const Projection& projection = canvas.projection();
    const Pixel zero = projection.viewToPixel(projection.toView(Vec(0)));
    const std::array<Color, 3>& colors = canvas.theme().axes;
    canvas.list().labels.push_back(
        {{projection.size().x - 12, zero.y - 11}, "x", colors[0], LabelStyle::Small});
    canvas.list().labels.push_back({{zero.x + 11, 11}, "y", colors[1], LabelStyle::Small});
}

} // namespace

void paintGrid(Canvas& canvas, GridParts parts) {
    canvas.projection().camera().flat ? paintSquaredPaper(canvas, parts) : paintGround(canvas, parts);
    DrawList& list = canvas.list();
    list.gridStrokes = list.strokes[static_cast<std::size_t>(Layer::Back)].size();
    list.gridLabels = list.labels.size();
}

} // namespace graze::viewer
