#include "draw/paint_close_up.hpp"

#include "draw/paint_shapes.hpp"
#include "draw/section.hpp"
#include "draw/volumes.hpp"
#include "text/text.hpp"
#include "tools/precise/lengths.hpp"

#include <graze/precompiled.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

constexpr double shapeWeight = 2.5;

/// Lines at one axis's stored numbers, along another axis. Their values stand at the border.
void paintNumbers(Canvas& canvas, const StoredNumbers& numbers, int axis, int along, Precision precision) {
    const Projection& projection = canvas.projection();
    const Vec direction = glm::dmat3(1)[along];
    const Pixel heading = canvas.awayFrom(Vec(0), direction);
    const bool upright = std::abs(heading.y) > std::abs(heading.x);
    const double crowding = glm::smoothstep(400.0, 40.0, static_cast<double>(numbers.marks.size()));
    std::optional<Pixel> last;
    for (const auto& [value, place] : numbers.marks) {
        Vec point = projection.camera().target;
        point[axis] = place;
        canvas.line(Span{point, direction, -infinity, infinity},
                    {faded(canvas.theme().grid, 0.08 + 0.3 * crowding), 1, 0, Layer::Back});
        const std::string text = fmt::format("{} {}", "xyz"[axis], shortestText(value, precision));
        const double width = 7.0 * static_cast<double>(text.size());
        const Pixel middle = projection.viewToPixel(projection.toView(point));
        const Pixel at = middle + heading * (upright ? (projection.size().y - 12 - middle.y) / heading.y
                                                     : (8 + width / 2 - middle.x) / heading.x);
        const bool clear = upright ? at.x > width / 2 && at.x < projection.size().x - width / 2
                                   : at.y > 20 && at.y < projection.size().y - 30;
        if (clear && (!last || glm::distance(at, *last) > (upright ? std::max(width, 70.0) + 40 : 60))) {
            last = at;
            canvas.list().labels.push_back({at - Pixel(0, upright ? 0 : 9 + std::abs(heading.y) * width / 2),
                                            text, canvas.theme().quiet, LabelStyle::Small});
        }
    }
}

/// In the plane of the two axes that face the camera best.
void paintStoredGrid(Canvas& canvas, const LocalScene& local, Precision precision) {
    const Vec back = glm::abs(canvas.projection().camera().basis[2]);
    const int depth = back.z == maxAbs(back) ? 2 : (back.y == maxAbs(back) ? 1 : 0);
    for (const int turn : {1, 2}) {
        const int axis = (depth + turn) % 3;
        paintNumbers(canvas, local.numbers[static_cast<std::size_t>(axis)], axis, (depth + 3 - turn) % 3,
                     precision);
    }
}

std::vector<Geometry> piecesOf(const LocalShape& shape) {
    std::vector<Geometry> pieces;
    if (shape.geometry) {
        pieces.push_back(*shape.geometry);
    }
    for (std::size_t i = 2; i < shape.polygon.size(); ++i) {
        pieces.emplace_back(Triangle<double>{shape.polygon[0], shape.polygon[i - 1], shape.polygon[i]});
    }
    return pieces;
}

/// The edges of a box, hull or triangle. Returns whether any is in view.
bool paintLocalEdges(Canvas& canvas, const LocalShape& shape, const Color& color) {
    std::vector<Span> edges =
        shape.geometry && isBox(kindOf(*shape.geometry)) ? edgesOf(*shape.geometry) : shape.edges;
    for (std::size_t i = 0; i < shape.polygon.size(); ++i) {
        edges.push_back({shape.polygon[i], shape.polygon[(i + 1) % shape.polygon.size()] - shape.polygon[i]});
    }
    for (const Span& edge : edges) {
        canvas.line(edge, {color, shapeWeight});
    }
    return std::ranges::any_of(edges,
                               [&](const Span& edge) { return canvas.projection().clip(edge).has_value(); });
}

/// `probed` is its section, if it is known only by that.
void paintLocalShape(Canvas& canvas, const LocalShape& shape, const std::vector<Vec>& probed,
                     const Color& color) {
    const Color fill = faded(color, 0.22);
    canvas.polygon(shape.polygon, fill);
    // A face whose edges are far away shows nothing but its cut. Beside edges, the cut must not look like
    // one.
    const Pen cut = paintLocalEdges(canvas, shape, color) ? Pen{fill, 1} : Pen{color, shapeWeight};
    canvas.polygon(probed, fill);
    canvas.polyline(probed, cut, true);
    for (const Geometry& piece : piecesOf(shape)) {
        const std::vector<Vec> section = sectionOf(piece, canvas.projection());
        canvas.polyline(section, cut, section.size() > 2);
        if (isVast(piece, canvas.projection())) {
            canvas.polygon(section, fill);
        } else if (shape.geometry) {
            paintGeometry(canvas, piece, {color, shapeWeight});
        }
    }
}

/// The part of the first that is inside the second.
void paintShared(Canvas& canvas, const Geometry& first, const Geometry& second) {
    const Projection& projection = canvas.projection();
    const Color color = canvas.theme().shared;
    const std::vector<Vec> section = sectionOf(first, projection);
    if (!section.empty() && isVast(second, projection)) {
        const std::vector<Vec> inside = partInside(section, second, projection);
        canvas.polygon(inside, faded(color, 0.28));
        if (section.size() == 2) {
            canvas.polyline(inside, {color, 5, 0, Layer::Front});
        }
    } else if (const auto hit = precompiled::firstHit(first, second)) {
        canvas.line(hit->point, spanOf(first)->at(hit->exit.value_or(hit->t)), {color, 5, 0, Layer::Front});
    }
}

void paintLocalOverlap(Canvas& canvas, const LocalScene& local) {
    for (const Geometry& a : piecesOf(local.shapes[0])) {
        for (const Geometry& b : piecesOf(local.shapes[1])) {
            paintShared(canvas, a, b);
            paintShared(canvas, b, a);
            if (!isVast(a, canvas.projection()) && !isVast(b, canvas.projection())) {
                paintSharedRegion(canvas, a, b);
            }
        }
    }
}

/// The part of the other shape's section, or of its line, that is in a probed one.
void paintProbedOverlap(Canvas& canvas, const CloseUp& closeUp, const LocalScene& local,
                        const std::array<std::vector<Vec>, 2>& probed) {
    const bool ofB = local.shapes[1].isProbed;
    std::vector<std::vector<Vec>> parts{probed[ofB ? 0 : 1]};
    for (const Geometry& piece : piecesOf(local.shapes[ofB ? 0 : 1])) {
        parts.push_back(isLinear(kindOf(piece)) ? verticesOf(piece) : sectionOf(piece, canvas.projection()));
    }
    for (const std::vector<Vec>& part : parts) {
        const std::vector<Vec> inside = closeUp.partInside(ofB, part, local.log2Unit);
        canvas.polygon(inside, faded(canvas.theme().shared, 0.5));
        if (part.size() == 2) {
            canvas.polyline(inside, {canvas.theme().shared, 5, 0, Layer::Front});
        }
    }
}

void paintLocalGap(Canvas& canvas, const PairReport& report, const CloseUp& closeUp,
                   const LocalScene& local) {
    const Theme& theme = canvas.theme();
    const bool apart = closeUp.contact() == ContactState::Apart;
    const Pixel across = canvas.awayFrom(Vec(0), closeUp.normal());
    const Pixel aside = Pixel(-across.y, across.x) * (across.y > 0 ? -1.0 : 1.0);
    Label tag{
        .color = apart ? theme.text : theme.shared, .style = LabelStyle::Tag, .side = aside, .priority = 3};
    if (const auto log2Gap = closeUp.log2Gap()) {
        tag.text = (apart ? "gap " : "overlap ") + lengthText(*log2Gap, 4);
        canvas.line(local.ends[0], local.ends[1], {theme.text, 2, apart ? 10.0 : 0.0, Layer::Front});
    } else {
        tag.text = closeUp.contact() == ContactState::Crossing
                       ? "crossing"
                       : (report.exact.certain.value_or(true) ? "touching exactly" : "too close to tell");
        tag.side += across;
        canvas.line(Vec(0), Vec(0), {faded(theme.shared, 0.3), 22, 0, Layer::Front});
    }
    for (std::size_t i = 0; i < 2; ++i) {
        const Shape& shape = i == 0 ? *report.a : *report.b;
        canvas.dot(local.ends[i], 5, closeUp.log2Gap() ? theme.colorOf(shape) : theme.shared);
        canvas.label(
            local.ends[i],
            {.text = excerpt(shape.name),
             .color = theme.colorOf(shape),
             .side =
                 across * ((i == 0) == (closeUp.contact() == ContactState::Penetrating) ? 1.0 : -1.0) - aside,
             .priority = 2});
    }
    canvas.label(Vec(0), tag);
}

void paintScaleBar(Canvas& canvas, double log2Unit) {
    const double log2Pixel = log2Unit + std::log2(canvas.projection().pixelSize(Vec(0)));
    const double log2Bar = roundLog2Length(log2Pixel + std::log2(180));
    const Pixel right = canvas.projection().size() - Pixel(24, 84);
    const Pixel left = right - Pixel(std::exp2(log2Bar - log2Pixel), 0);
    const Pen pen{canvas.theme().text, 1.6, 0, Layer::Front};
    canvas.screenLine(left, right, pen);
    for (const Pixel& end : {left, right}) {
        canvas.screenLine(end - Pixel(0, 5), end + Pixel(0, 5), pen);
    }
    canvas.list().labels.push_back(
        {(left + right) / 2.0 - Pixel(0, 13), lengthText(log2Bar, 1), pen.color, LabelStyle::Small});
}

} // namespace

void paintCloseUp(Canvas& canvas, const PairReport& report, const CloseUp& closeUp, const LocalScene& local) {
    canvas.list().fadeHidden = false; // Everything that matters is level with the gap.
    paintStoredGrid(canvas, local, report.pair.precision);
    std::array<std::vector<Vec>, 2> probed;
    for (std::size_t i = 0; i < 2; ++i) {
        if (local.shapes[i].isProbed) {
            probed[i] = closeUp.partInside(i == 1, viewCorners(canvas.projection()), local.log2Unit);
        }
        paintLocalShape(canvas, local.shapes[i], probed[i],
                        canvas.theme().colorOf(i == 0 ? *report.a : *report.b));
    }
    if (closeUp.contact() == ContactState::Penetrating) {
        local.shapes[0].isProbed || local.shapes[1].isProbed
            ? paintProbedOverlap(canvas, closeUp, local, probed)
            : paintLocalOverlap(canvas, local);
    }
    paintLocalGap(canvas, report, closeUp, local);
    paintScaleBar(canvas, local.log2Unit);
}

} // namespace graze::viewer
