#include "draw/paint_difference.hpp"

#include "scene/convex_hull.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

// In pixels.
constexpr double margin = 12;
constexpr double chartHeight = 84;
constexpr double widest = 340;

Pixel panelSize(double side) {
    return {side, side + chartHeight + 2 * margin};
}

/// Where the panel's top left goes: in the corner of the view where it hides least of the shapes.
Pixel freestCorner(const DrawList& list, Pixel size) {
    const Pixel last = list.size - size - margin;
    const auto hidden = [&](Pixel corner) {
        const auto covers = [&](Pixel pixel) { return pixel == glm::clamp(pixel, corner, corner + size); };
        double length = 0;
        for (const Stroke& stroke : list.strokes[static_cast<std::size_t>(Layer::Scene)]) {
            const Pixel from(stroke.from);
            const Pixel to(stroke.to);
            length += covers(from) || covers(to) ? glm::distance(from, to) : 0;
        }
        return length;
    };
    return std::ranges::min({Pixel(margin, last.y), last, Pixel(margin)}, {}, hidden);
}

class DifferencePainter {
public:
    DifferencePainter(Canvas& canvas, const DifferenceSketch& sketch)
        : canvas_(canvas), theme_(canvas.theme()), sketch_(sketch),
          side_(std::min({widest, canvas.projection().size().x * 0.4, canvas.projection().size().y * 0.5})),
          corner_(freestCorner(canvas.list(), panelSize(side_))) {
        Bounds bounds{Vec(0), Vec(0)};
        for (const Vec& point : sketch.support) {
            bounds.include(point);
        }
        center_ = bounds.center();
        radius_ = lengthOf(center_);
        for (const Vec& point : sketch.support) {
            radius_ = std::max(radius_, lengthOf(point - center_));
        }
    }

    void paint() {
        if (!(radius_ > 0 && radius_ < infinity) || side_ < 8 * margin) {
            return;
        }
        paintPanel();
        paintWhole();
        sketch_.isPolytope ? paintPolytope() : paintSimplex();
        line(Vec(0), sketch_.nearest, {theme_.text, 1.5, 6});
        if (sketch_.found) {
            mark(*sketch_.found, 4.5, theme_.right, "w");
        }
        if (sketch_.nearest != Vec(0)) {
            mark(sketch_.nearest, 3.5, theme_.shared, sketch_.isPolytope ? "" : "v");
        }
        mark(Vec(0), 4, theme_.text, "0", {-9, 10});
        paintChart();
    }

private:
    Pixel pixelOf(const Vec& point) const {
        const Vec view = canvas_.projection().directionToView((point - center_) / radius_);
        return corner_ + Pixel(side_ / 2, side_ / 2 + margin) + Pixel(view.x, -view.y) * (side_ / 2 - margin);
    }

    void line(const Vec& from, const Vec& to, Pen pen) {
        pen.layer = Layer::Front;
        if (isFinite(from) && isFinite(to)) {
            canvas_.screenLine(pixelOf(from), pixelOf(to), pen);
        }
    }

    void fill(const std::vector<Pixel>& pixels, const Color& color) {
        std::vector<Vec> corners(pixels.size());
        std::ranges::transform(pixels, corners.begin(),
                               [&](Pixel pixel) { return canvas_.projection().sightAt(pixel).origin; });
        canvas_.polygon(corners, color, Layer::Front);
    }

    void triangle(const Vec& a, const Vec& b, const Vec& c, const Color& color) {
        if (isFinite(a) && isFinite(b) && isFinite(c)) {
            fill({pixelOf(a), pixelOf(b), pixelOf(c)}, color);
        }
    }

    void text(Pixel at, std::string words, const Color& color) {
        canvas_.list().labels.push_back({at, std::move(words), color, LabelStyle::Small});
    }

    void mark(const Vec& point, double radius, const Color& color, const std::string& name,
              Pixel side = {10, -10}) {
        if (isFinite(point)) {
            canvas_.screenDot(pixelOf(point), radius + 1.5, theme_.panel);
            canvas_.screenDot(pixelOf(point), radius, color);
            text(pixelOf(point) + side, name, color);
        }
    }

    void paintPanel() {
        const Pixel size = panelSize(side_);
        std::erase_if(canvas_.list().labels, [&](const Label& label) {
            return label.anchor == glm::clamp(label.anchor, corner_, corner_ + size);
        });
        const std::vector<Pixel> corners{corner_, corner_ + Pixel(size.x, 0), corner_ + size,
                                         corner_ + Pixel(0, size.y)};
        fill(corners, theme_.panel);
        for (std::size_t i = 0; i < 4; ++i) {
            canvas_.screenLine(corners[i], corners[(i + 1) % 4], {theme_.border, 1, 0, Layer::Front});
        }
        text(corner_ + Pixel(side_ / 2, margin), "Minkowski difference b − a", theme_.quiet);
    }

    void paintWhole() {
        const std::vector<Vec>& points = sketch_.support;
        const ConvexHull hull(points);
        const auto faces = [&](const ConvexHull::Face& face) {
            return canvas_.projection().directionToView(face.normal).z < 0;
        };
        line(points[hull.ends()[0]], points[hull.ends()[1]],
             {faded(theme_.quiet, hull.faces().empty() ? 1 : 0), 1.3});
        for (const ConvexHull::Face& face : hull.faces()) {
            if (!faces(face)) {
                continue;
            }
            const auto [i, j, k] = face.corners;
            const double light = std::max(
                0.0, glm::dot(canvas_.projection().directionToView(face.normal), unit({-0.45, 0.7, -0.55})));
            triangle(points[i], points[j], points[k], faded(theme_.quiet, 0.08 + 0.2 * light));
            for (std::size_t side = 0; side < 3; ++side) {
                if (!faces(hull.faces()[face.neighbours[side]])) {
                    line(points[face.corners[side]], points[face.corners[(side + 1) % 3]],
                         {theme_.quiet, 1.3});
                }
            }
        }
    }

    void paintSimplex() {
        const std::vector<Vec>& corners = sketch_.corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                line(corners[i], corners[j], {theme_.accent, 2});
                for (std::size_t k = 0; k < j; ++k) {
                    triangle(corners[i], corners[j], corners[k],
                             faded(theme_.accent, corners.size() == 3 ? 0.3 : 0.15));
                }
            }
        }
        for (const Vec& corner : corners) {
            mark(corner, 3.5, theme_.accent, "");
        }
    }

    /// The nearest face comes last, and so lies on top.
    void paintPolytope() {
        for (std::size_t end = sketch_.corners.size(); end >= 3; end -= 3) {
            const std::span corners = std::span(sketch_.corners).subspan(end - 3, 3);
            const Color color = end == 3 ? theme_.shared : theme_.accent;
            triangle(corners[0], corners[1], corners[2], faded(color, end == 3 ? 0.4 : 0.08));
            for (std::size_t k = 0; k < 3; ++k) {
                line(corners[k], corners[(k + 1) % 3],
                     {faded(color, end == 3 ? 1 : 0.5), end == 3 ? 2 : 1.1});
            }
        }
    }

    void paintChart() {
        const auto& bounds = sketch_.bounds;
        double low = 0;
        double high = 0;
        for (const auto& [lower, upper] : bounds) {
            low = std::isfinite(lower) ? std::min(low, lower) : low;
            high = std::isfinite(upper) ? std::max(high, upper) : high;
        }
        if (!(high - low > 0 && high - low < infinity)) {
            return;
        }
        const Pixel origin = corner_ + Pixel(margin, side_ + chartHeight - margin / 2);
        const auto at = [&](std::size_t round, double value) {
            return origin + Pixel((side_ - 2 * margin) * (static_cast<double>(round) + 0.5) /
                                      static_cast<double>(bounds.size()),
                                  -(chartHeight - 2 * margin) * (std::isfinite(value) ? value - low : 0) /
                                      (high - low));
        };
        canvas_.screenLine({origin.x, at(0, 0).y}, {origin.x + side_ - 2 * margin, at(0, 0).y},
                           {theme_.border, 1, 0, Layer::Front});
        const std::size_t now = std::min(sketch_.round, bounds.size() - 1);
        for (const std::size_t side : {0, 1}) {
            const Color color = (side == 0) == sketch_.isPolytope ? theme_.shared : theme_.right;
            for (std::size_t round = 1; round < bounds.size(); ++round) {
                canvas_.screenLine(at(round - 1, bounds[round - 1][side]), at(round, bounds[round][side]),
                                   {faded(color, round <= now ? 1 : 0.25), 1.6, 0, Layer::Front});
            }
            canvas_.screenDot(at(now, bounds[now][side]), 3.5, color);
            text({corner_.x + side_ * (side == 0 ? 0.27 : 0.73), origin.y + 1.4 * margin},
                 (side == 0 ? "at least " : "at most ") + briefText(bounds[now][side], 5), color);
        }
    }

    Canvas& canvas_;
    const Theme& theme_;
    const DifferenceSketch& sketch_;
    double side_;
    Pixel corner_;
    Vec center_{0};
    double radius_ = 0;
};

} // namespace

void paintDifference(Canvas& canvas, const DifferenceSketch& sketch) {
    if (!sketch.support.empty()) {
        DifferencePainter(canvas, sketch).paint();
    }
}

} // namespace graze::viewer
