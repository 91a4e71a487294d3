#include "draw/paint_marks.hpp"

#include <glm/geometric.hpp>

namespace graze::viewer {
namespace {

Vec middleOf(const std::vector<Vec>& points) {
    Vec middle(0);
    for (const Vec& point : points) {
        middle += point / static_cast<double>(points.size());
    }
    return middle;
}

/// To the left of the way from one point to the other, so that an author picks the side by their order.
Pixel leftOf(const Canvas& canvas, const Vec& from, const Vec& to) {
    const Pixel along = canvas.awayFrom(from, to);
    return {along.y, -along.x};
}

} // namespace

void paintMark(Canvas& canvas, const PlacedMark& placed, const Color& color) {
    const LessonMark& mark = *placed.mark;
    const std::vector<Vec>& points = placed.points;
    const Pen pen{color, mark.bold ? 4 : 1.5, mark.dashed ? 8.0 : 0.0};
    const Color fill = faded(color, mark.bold ? 0.26 : 0.1);
    const Pen outline{faded(color, 0.7), 1.2, pen.dash};
    Label label{.text = placed.label, .color = color, .priority = 2};
    Vec anchor = middleOf(points);
    switch (mark.kind) {
    case LessonMarkKind::Point:
        canvas.dot(anchor, mark.bold ? 5.5 : 3.5, color);
        break;
    case LessonMarkKind::Label:
        label.style = LabelStyle::Small;
        break;
    case LessonMarkKind::Segment:
        canvas.line(points[0], points[1], pen);
        label.side = leftOf(canvas, points[0], points[1]);
        break;
    case LessonMarkKind::Arrow:
        canvas.arrow(points[0], points[1], {color, mark.bold ? 3.5 : 2.2, pen.dash, Layer::Front});
        label.side = leftOf(canvas, points[0], points[1]);
        break;
    case LessonMarkKind::Line:
    case LessonMarkKind::Ray:
        canvas.line(Span{points[0], points[1], mark.kind == LessonMarkKind::Line ? -infinity : 0, infinity},
                    mark.bold ? pen : outline);
        anchor = points[0];
        break;
    case LessonMarkKind::Polygon:
        canvas.polyline(points, outline, true);
        [[fallthrough]];
    case LessonMarkKind::Region:
        canvas.polygon(points, fill, Layer::Back);
        label.side = {0, 1};
        break;
    case LessonMarkKind::Circle: {
        const std::vector<Vec> rim =
            circlePoints(points[0], points.size() > 1 ? points[1] : Vec(0, 0, 1), placed.radius, 96);
        canvas.polygon(rim, faded(color, mark.bold ? 0.2 : 0.04), Layer::Back);
        for (std::size_t i = 1; i < rim.size(); i += mark.dashed ? 2 : 1) {
            canvas.line(rim[i - 1], rim[i], {outline.color, 1.5});
        }
        anchor = rim[rim.size() / 8];
        label.side = canvas.awayFrom(points[0], anchor);
        break;
    }
    case LessonMarkKind::RightAngle:
        canvas.rightAngle(points[0], points[1], points[2], color);
        break;
    }
    if (!label.text.empty()) {
        canvas.label(anchor, std::move(label));
    }
}

} // namespace graze::viewer
