#include "draw/paint_grid.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr int mostLines = 400;

/// Every line at a multiple of the next power of ten is stronger, so the grid shows its scale.
bool isMajor(double count, double step) {
    const double perMajor = std::round(std::pow(10.0, std::floor(std::log10(step * 1.01)) + 1) / step);
    return std::fmod(count, perMajor) == 0;
}

void paintGround(Canvas& canvas) {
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
                             const bool isAxis = count == 0 && center[normal] == 0;
                             const Color color = isAxis
                                                     ? faded(theme.axes[static_cast<std::size_t>(along)], 0.5)
                                                     : faded(theme.grid, isMajor(count, step) ? 0.34 : 0.17);
                             return Pen{color, isAxis ? 1.3 : 1.0, 0, Layer::Back};
                         });
    }
}

void paintSquaredPaper(Canvas& canvas) {
    const Projection& projection = canvas.projection();
    const Theme& theme = canvas.theme();
    const double step = projection.gridStep();
    const Pixel size = projection.size();
    const Vec low = projection.sightAt({0, size.y}).origin;
    const Vec high = projection.sightAt({size.x, 0}).origin;
    const Pixel zero = projection.viewToPixel(projection.toView(Vec(0)));
    for (int axis = 0; axis < 2; ++axis) {
        const double first = std::ceil(low[axis] / step);
        const auto widthOf = [&](double value) {
            return 8.0 * static_cast<double>(shortestText(snapped(value, step)).size());
        };
        const double longest =
            std::max({widthOf(first * step), widthOf((first + 1) * step), widthOf(high[axis])}) + 4;
        const double labelEvery = axis == 0 ? std::ceil((longest + 8) * projection.pixelSize(low) / step) : 1;
        for (int i = 0; i < mostLines && (first + i) * step <= high[axis]; ++i) {
            const double count = first + i;
            Vec point = projection.camera().target;
            point[axis] = snapped(count * step, step);
            const double at = projection.viewToPixel(projection.toView(point))[axis];
            const Color color = count == 0 ? faded(theme.axes[static_cast<std::size_t>(1 - axis)], 0.7)
                                           : faded(theme.grid, isMajor(count, step) ? 0.28 : 0.13);
            canvas.screenLine(axis == 0 ? Pixel(at, 0) : Pixel(0, at),
                              axis == 0 ? Pixel(at, size.y) : Pixel(size.x, at),
                              {color, count == 0 ? 1.4 : 1, 0, Layer::Back});
            // The numbers follow their axis, and stay at the border when it leaves the view.
            const Pixel place = axis == 0 ? Pixel(at, std::max(10.0, std::min(zero.y + 11, size.y - 10)))
                                          : Pixel(std::max(longest / 2 + 2, std::min(zero.x - longest / 2 - 2,
                                                                                     size.x - longest / 2)),
                                                  at);
            const bool underAxisName = axis == 0 ? at > size.x - 24 - longest / 2 : at < 24;
            if (count != 0 && std::fmod(count, labelEvery) == 0 && !underAxisName) {
                canvas.list().labels.push_back(
                    {place, shortestText(point[axis]), theme.quiet, LabelStyle::Small});
            }
        }
    }
    canvas.list().labels.push_back({{size.x - 12, zero.y - 11}, "x", theme.axes[0], LabelStyle::Small});
    canvas.list().labels.push_back({{zero.x + 11, 11}, "y", theme.axes[1], LabelStyle::Small});
}

} // namespace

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
        for (int piece = 0; piece < pieces; ++piece) {
            canvas.fadingLine(point(piece), point(piece + 1), pen, opacity(piece), opacity(piece + 1));
        }
    }
}

void paintGrid(Canvas& canvas) {
    canvas.projection().camera().flat ? paintSquaredPaper(canvas) : paintGround(canvas);
}

} // namespace graze::viewer
