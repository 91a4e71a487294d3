#include "draw/paint_sketch.hpp"

#include "draw/paint_difference.hpp"
#include "draw/paint_shapes.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

// In pixels.
constexpr double laneWidth = 9;
constexpr double pointerLength = 70;
constexpr double patchRadius = 150;
constexpr double longestShift = 220;

bool isDrawable(const SketchMark& mark) {
    return isFinite(mark.span.origin) && isFinite(mark.span.direction) && mark.span.first <= mark.span.last &&
           mark.span.first < infinity && mark.span.last > -infinity &&
           std::ranges::all_of(mark.points, isFinite);
}

/// Its middle, or where it has none, its one end or its origin.
Vec middleOf(const Span& span) {
    const double middle = span.first / 2 + span.last / 2;
    return span.at(std::isfinite(middle) ? middle : std::clamp(0.0, span.first, span.last));
}

class SketchPainter {
public:
    SketchPainter(Canvas& canvas, const Sketch& sketch, const PairReport& report)
        : canvas_(canvas), view_(canvas.projection()), sketch_(sketch), report_(report) {}

    void paint(const SketchMark& mark) {
        const Span& span = mark.span;
        const Color color = colorOf(mark.tint);
        switch (mark.kind) {
        case SketchMark::Kind::Dot:
            canvas_.dot(span.origin, 4.5, color);
            label(mark, span.origin, {1, -1});
            break;
        case SketchMark::Kind::Stroke:
            canvas_.line(span, {faded(color, 0.28), 10, 0, Layer::Front});
            canvas_.line(span, {color, 2.5, 0, Layer::Front});
            labelBeside(mark, span);
            break;
        case SketchMark::Kind::Guide:
            canvas_.line(span, {color, mark.tint == Tint::Quiet ? 1.2 : 2, 9, Layer::Front});
            labelBeside(mark, span);
            break;
        case SketchMark::Kind::Arrow:
            arrow(mark, span.at(1));
            break;
        case SketchMark::Kind::Pointer:
            arrow(mark, span.at(pointerLength * view_.pixelSize(span.origin)));
            break;
        case SketchMark::Kind::Interval:
            bar(mark, sideOf(span) * (laneWidth * mark.lane * view_.pixelSize(middleOf(span))));
            break;
        case SketchMark::Kind::Projection:
            projection(mark);
            break;
        case SketchMark::Kind::Face:
            canvas_.polygon(mark.points, faded(color, 0.12), Layer::Front);
            canvas_.polyline(mark.points, {faded(color, 0.7), 1.2, 0, Layer::Front}, true);
            break;
        case SketchMark::Kind::Plane:
            plane(mark);
            break;
        case SketchMark::Kind::Region:
            region(mark);
            break;
        case SketchMark::Kind::Angle:
            angle(mark);
            break;
        }
    }

private:
    Color colorOf(Tint tint) const {
        const Theme& theme = canvas_.theme();
        return std::array{theme.colorOf(*report_.a),
                          theme.colorOf(*report_.b),
                          theme.text,
                          theme.quiet,
                          theme.shared,
                          theme.axes[0],
                          theme.axes[1],
                          theme.axes[2]}[static_cast<std::size_t>(tint)];
    }

    /// The unit vector across the span that points down the screen.
    Vec sideOf(const Span& span) const {
        const Vec side = unit(glm::cross(unit(span.direction), view_.camera().basis[2]));
        return glm::dot(side, view_.camera().basis[1]) > 0 ? -side : side;
    }

    /// Labels with a number are boxed like the answers' labels; letters and names are not.
    void label(const SketchMark& mark, const Vec& at, Pixel side) {
        if (!mark.label.empty()) {
            const bool hasNumber = mark.label.find_first_of("0123456789") != std::string::npos &&
                                   mark.label.find('_') == std::string::npos;
            canvas_.label(at, {.text = mark.label,
                               .color = colorOf(mark.tint),
                               .style = hasNumber ? LabelStyle::Tag : LabelStyle::Name,
                               .side = side == Pixel(0) ? Pixel(1, 1) : side,
                               .priority = hasNumber ? 3 : 4});
        }
    }

    void labelBeside(const SketchMark& mark, const Span& span) {
        label(mark, middleOf(span),
              canvas_.awayFrom(middleOf(span) - sideOf(span) * view_.pixelSize(middleOf(span)),
                               middleOf(span)));
    }

    void arrow(const SketchMark& mark, const Vec& tip) {
        canvas_.arrow(mark.span.origin, tip, {colorOf(mark.tint), 2, 0, Layer::Front});
        if (mark.kind == SketchMark::Kind::Pointer) {
            label(mark, tip, canvas_.awayFrom(mark.span.origin, tip));
        } else {
            labelBeside(mark, mark.span);
        }
    }

    void bar(const SketchMark& mark, const Vec& shift) {
        Span span = mark.span;
        span.origin += shift;
        canvas_.line(span, {colorOf(mark.tint), 4, 0, Layer::Front});
        for (const double t : {span.first, span.last}) {
            if (std::isfinite(t)) {
                const Vec tick = sideOf(span) * (5 * view_.pixelSize(span.at(t)));
                canvas_.line(span.at(t) - tick, span.at(t) + tick, {colorOf(mark.tint), 2, 0, Layer::Front});
            }
        }
        labelBeside(mark, span);
    }

    /// Any line along the axis shows the same projections, so this takes one that passes beside the shapes.
    void projection(const SketchMark& mark) {
        const Span& span = mark.span;
        const double pixel = view_.pixelSize(span.origin);
        Vec side = sideOf(span);
        side = side == Vec(0) ? -view_.camera().basis[1] : side;
        double clear = 0;
        for (const SketchMark& other : sketch_.marks) {
            for (const Vec& corner :
                 other.kind == SketchMark::Kind::Projection ? other.points : std::vector<Vec>()) {
                clear = std::max(clear, glm::dot(corner - span.origin, side));
            }
        }
        const Vec shift =
            side * (std::min(clear, longestShift * pixel) + (32 + laneWidth * mark.lane) * pixel);
        if (mark.lane < 0) {
            canvas_.line(wholeLine(span.origin + shift + side * (laneWidth * pixel), span.direction),
                         {canvas_.theme().quiet, 1, 0, Layer::Front});
        }
        if (!mark.points.empty()) {
            const auto along = [&](const Vec& corner) {
                return glm::dot(corner - span.origin, span.direction);
            };
            const auto [lowest, highest] = std::ranges::minmax(mark.points, {}, along);
            for (const auto& [corner, t] : {std::pair{lowest, span.first}, {highest, span.last}}) {
                if (std::isfinite(t)) {
                    canvas_.line(corner, span.at(t) + shift,
                                 {faded(colorOf(mark.tint), 0.8), 1.2, 7, Layer::Front});
                }
            }
        }
        bar(mark, shift);
    }

    void plane(const SketchMark& mark) {
        const Vec& center = mark.span.origin;
        const Vec& normal = mark.span.direction;
        const Color color = colorOf(mark.tint);
        if (view_.camera().flat) {
            canvas_.line(wholeLine(center, {-normal.y, normal.x, 0}),
                         {faded(color, 0.7), 1.2, 0, Layer::Front});
            return;
        }
        const double radius =
            (mark.tint == Tint::Quiet ? pointerLength : patchRadius) * view_.pixelSize(center);
        const std::vector<Vec> rim = circlePoints(center, normal, radius);
        canvas_.polygon(rim, faded(color, 0.1), Layer::Front);
        canvas_.polyline(rim, {faded(color, 0.5), 1, 0, Layer::Front});
    }

    /// A shade that fades away from the border.
    void region(const SketchMark& mark) {
        const Vec& border = mark.span.origin;
        const Vec& outward = mark.span.direction;
        const double pixel = view_.pixelSize(border);
        const Vec offset = mark.points[0] - border;
        const Vec sideways = offset - outward * glm::dot(offset, outward);
        const Vec across =
            (lengthOf(sideways) > pixel ? unit(sideways) : sideOf(mark.span)) *
            std::clamp(1.3 * lengthOf(sideways), 0.6 * patchRadius * pixel, 3 * patchRadius * pixel);
        const Vec depth = outward * (0.8 * patchRadius * pixel);
        const Color near = faded(colorOf(mark.tint), 0.25);
        const Color far = faded(near, 0);
        canvas_.triangle({border - across, border + across, border + across + depth}, {near, near, far},
                         Layer::Front);
        canvas_.triangle({border - across, border + across + depth, border - across + depth},
                         {near, far, far}, Layer::Front);
        canvas_.line(border - across, border + across,
                     {faded(colorOf(mark.tint), 0.8), 1.2, 0, Layer::Front});
        label(mark, border - across * 0.4 + depth * 0.2, canvas_.awayFrom(border, border + depth));
    }

    void angle(const SketchMark& mark) {
        const Vec& apex = mark.span.origin;
        const Vec& first = mark.span.direction;
        const Vec& second = mark.points[0];
        const Vec across = unit(second - first * glm::dot(first, second));
        const double turn = std::atan2(glm::dot(second, across), glm::dot(second, first));
        const double pixel = view_.pixelSize(apex);
        const Pen pen{canvas_.theme().text, 1.3, 0, Layer::Front};
        if (std::abs(glm::dot(first, second)) < 1e-3) {
            canvas_.polyline(std::array{apex + first * (11 * pixel), apex + (first + second) * (11 * pixel),
                                        apex + second * (11 * pixel)},
                             pen);
            return;
        }
        std::vector<Vec> arc;
        for (int i = 0; i <= 16; ++i) {
            arc.push_back(apex + (first * std::cos(turn * i / 16) + across * std::sin(turn * i / 16)) *
                                     (32 * pixel));
        }
        canvas_.polyline(arc, pen);
        label(mark, arc[8], canvas_.awayFrom(apex, arc[8]));
    }

    Canvas& canvas_;
    const Projection& view_;
    const Sketch& sketch_;
    const PairReport& report_;
};

} // namespace

void paintSketch(Canvas& canvas, const Sketch& sketch, const PairReport& report) {
    for (const auto& [geometry, tint] : sketch.ghosts) {
        if (!flawOf(geometry)) {
            paintGeometry(canvas, geometry,
                          {faded(canvas.theme().colorOf(tint == Tint::A ? *report.a : *report.b), 0.7), 1.6});
        }
    }
    SketchPainter painter(canvas, sketch, report);
    for (const bool dots : {false, true}) {
        for (const SketchMark& mark : sketch.marks) {
            if ((mark.kind == SketchMark::Kind::Dot) == dots && isDrawable(mark)) {
                painter.paint(mark);
            }
        }
    }
    if (sketch.difference) {
        paintDifference(canvas, *sketch.difference);
    }
}

} // namespace graze::viewer
