#include "draw/paint_answers.hpp"

#include "analysis/phrases.hpp"
#include "draw/feature_outline.hpp"
#include "draw/paint_mesh.hpp"
#include "draw/paint_shapes.hpp"
#include "draw/volumes.hpp"

#include <graze/precompiled.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace graze::viewer {
namespace {

constexpr int answerPriority = 3;

void tag(Canvas& canvas, const Vec& point, std::string text, const Color& color, Pixel side,
         int priority = answerPriority) {
    canvas.label(point, {.text = std::move(text),
                         .color = color,
                         .style = LabelStyle::Tag,
                         .side = side,
                         .priority = priority});
}

void lightFeature(Canvas& canvas, const Shape& shape, const Feature& feature, const Vec& point) {
    const Color color = canvas.theme().colorOf(shape);
    if (feature.triangle != 0) {
        const std::vector<Vec> triangle = verticesOf(triangleOf(shape.geometry, feature.triangle - 1));
        canvas.polygon(triangle, faded(glm::mix(color, canvas.theme().text, 0.35F), 0.3), Layer::Front);
        canvas.polyline(triangle, {glm::mix(color, canvas.theme().text, 0.35F), 1.5, 0, Layer::Front}, true);
    }
    const std::vector<Vec> corners = cornersOf(feature, shape.geometry, point);
    if (corners.size() == 2 || feature.kind == FeatureKind::Rim) {
        canvas.polyline(corners, {faded(color, corners.size() == 2 ? 0.3 : 0.12), 9});
        canvas.polyline(corners, {glm::mix(color, canvas.theme().text, 0.35F), 3});
    } else if (corners.size() > 2) {
        canvas.polygon(corners, faded(color, 0.2));
    }
}

/// A direction within the feature, if the connector meets it at a right angle and not at an end.
std::optional<Vec> tangentOf(const Shape& shape, const Feature& feature, const Vec& point, const Vec& toward,
                             const Projection& projection) {
    const ShapeKind kind = kindOf(shape.geometry);
    if (isLinear(kind) && feature.kind == FeatureKind::Interior) {
        return unit(spanOf(shape.geometry)->direction);
    }
    const std::vector<Vec> corners = cornersOf(feature, shape.geometry, point);
    if (corners.size() == 2) {
        return unit(corners[1] - corners[0]);
    }
    if ((corners.size() > 2 && feature.kind != FeatureKind::Rim) || hasEquation(kind)) {
        return unit(glm::cross(toward, projection.camera().basis[2]));
    }
    return std::nullopt;
}

void paintRightAngle(Canvas& canvas, const Shape& shape, const Feature& feature, const Vec& foot,
                     const Vec& other) {
    const Vec arm = (other - foot) / 3.0; // The mark must leave most of the gap clear.
    if (const auto tangent = tangentOf(shape, feature, foot, unit(arm), canvas.projection())) {
        const double inward = glm::dot(*tangent, anchorOf(shape.geometry, foot) - foot) < 0 ? -1 : 1;
        canvas.rightAngle(foot, foot + *tangent * inward * lengthOf(arm), foot + arm,
                          faded(canvas.theme().text, 0.75));
    }
}

void paintGap(Canvas& canvas, const PairReport& report, bool current) {
    const ClosestPoints<double>& closest = report.exact.closest;
    const Color color = current ? canvas.theme().text : canvas.theme().quiet;
    if (current) {
        lightFeature(canvas, *report.a, closest.featureA, closest.pointA);
        lightFeature(canvas, *report.b, closest.featureB, closest.pointB);
        paintRightAngle(canvas, *report.a, closest.featureA, closest.pointA, closest.pointB);
        paintRightAngle(canvas, *report.b, closest.featureB, closest.pointB, closest.pointA);
    }
    canvas.line(closest.pointA, closest.pointB, {color, current ? 2 : 1.5, 10, Layer::Front});
    for (const auto& [point, shape] : {std::pair{closest.pointA, report.a}, {closest.pointB, report.b}}) {
        if (isPoint(kindOf(shape->geometry))) { // Its own colour stays in sight, as a rim.
            canvas.dot(point, 6, canvas.theme().colorOf(*shape));
            canvas.line(point, point, {color, 5, 0, Layer::Front});
        } else {
            canvas.dot(point, current ? 4 : 3, color);
        }
    }
    const Pixel along = canvas.awayFrom(closest.pointA, closest.pointB);
    const Pixel across = Pixel(along.y, -along.x) * (along.x < 0 ? -1.0 : 1.0);
    tag(canvas, closest.pointA / 2.0 + closest.pointB / 2.0,
        fmt::format("d {}  d² {}", steadyText(closest.distance), steadyText(closest.distanceSquared)), color,
        across, current ? answerPriority : 1);
}

/// The edges of a box or hull that run inside the other solid show the shared region's corners.
void paintEdgesInside(Canvas& canvas, const Geometry& shape, const Geometry& other, const Pen& pen) {
    constexpr std::size_t mostCorners = 64;
    const bool hasEdges = isSolid(kindOf(shape)) && !isCurved(kindOf(shape)) &&
                          roundingRadiusOf(shape) == 0 && verticesOf(shape).size() <= mostCorners;
    for (const Span& edge : hasEdges&& isSolid(kindOf(other)) ? edgesOf(shape) : std::vector<Span>()) {
        if (const auto hit =
                precompiled::firstHit(Geometry(Segment<double>{edge.at(0), edge.at(1)}), other)) {
            canvas.line(hit->point, edge.at(hit->exit.value_or(hit->t)), pen);
        }
    }
}

/// Where they would touch after the move, in the colour of the arrow that shows the move.
void paintPatch(Canvas& canvas, const Overlap<double>& patch) {
    const Color color = canvas.theme().text;
    const bool isDisc = patch.kind == OverlapKind::Disc;
    const std::vector<Vec> corners =
        isDisc ? circlePoints(patch.center, patch.normal, patch.radius, 96) : patch.points;
    canvas.polyline(corners, {faded(color, 0.9), 1.6, 0, Layer::Front}, corners.size() > 2);
    for (const Vec& corner : patch.points) {
        canvas.ring(corner, 4, color);
    }
    if (!corners.empty()) {
        canvas.label(corners.back(), {.text = "patch", .color = color});
    }
}

void paintOverlap(Canvas& canvas, const PairReport& report) {
    const Overlap<double>& overlap = *report.exact.overlap;
    const Color color = canvas.theme().shared;
    const Pen thick{color, 5, 0, Layer::Front};
    const Pen rim{color, 2.5, 0, Layer::Front};
    std::vector<Vec> corners = overlap.points;
    switch (overlap.kind) {
    case OverlapKind::Point:
        canvas.line(corners[0], corners[0], {faded(color, 0.3), 22, 0, Layer::Front});
        canvas.dot(corners[0], 6, color);
        break;
    case OverlapKind::Segment:
        canvas.polyline(corners, thick);
        canvas.dot(corners[0], 4, color);
        canvas.dot(corners[1], 4, color);
        break;
    case OverlapKind::Ray:
    case OverlapKind::Line:
        canvas.line(Span{overlap.origin, overlap.direction, overlap.kind == OverlapKind::Ray ? 0 : -infinity,
                         infinity},
                    thick);
        break;
    case OverlapKind::Disc:
        corners = circlePoints(overlap.center, overlap.normal, overlap.radius, 96);
        [[fallthrough]];
    case OverlapKind::Polygon:
        canvas.polygon(corners, faded(color, 0.62), Layer::Front);
        canvas.polyline(corners, rim, true);
        break;
    case OverlapKind::Plane:
        paintGeometry(canvas, Plane<double>{overlap.normal, overlap.w}, {color, 3});
        break;
    case OverlapKind::Region:
        if (hasMesh(report.pair)) {
            canvas.dot(report.exact.closest.pointA, 4, color);
            break;
        }
        paintSharedRegion(canvas, report.pair.a, report.pair.b);
        paintEdgesInside(canvas, report.pair.a, report.pair.b, {color, 2, 0, Layer::Front});
        paintEdgesInside(canvas, report.pair.b, report.pair.a, {color, 2, 0, Layer::Front});
        break;
    }
}

/// An arrow of that length, but never too short to show its direction.
Vec paintPush(Canvas& canvas, const Vec& from, const Vec& normal, double depth, const Pen& pen) {
    const Vec tip = from + unit(normal) * std::max(depth, 28 * canvas.projection().pixelSize(from));
    canvas.arrow(from, tip, pen);
    return tip;
}

void paintContact(Canvas& canvas, const PairReport& report, bool current) {
    const Evaluation<double>& exact = report.exact;
    const Theme& theme = canvas.theme();
    paintMeshContacts(canvas, report);
    paintOverlap(canvas, report);
    const Vec& common = exact.closest.pointA;
    const ContactState contact = contactStateOf(exact);
    if (contact == ContactState::Penetrating &&
        *exact.penetration->depth < canvas.projection().pixelSize(common)) {
        canvas.dot(common, 4, theme.shared); // Too thin to see otherwise.
    }
    if (exact.hit) {
        canvas.dot(exact.hit->point, 5.5, theme.shared);
        tag(canvas, exact.hit->point, "hit t " + steadyText(exact.hit->t), theme.shared, {-0.3, 1},
            current ? answerPriority : 0);
    }
    if (!current) {
        return;
    }
    const bool touches = contact == ContactState::Touching || !exact.certain.value_or(true);
    tag(canvas, common, touches ? fmt::format("d 0  d² 0  {}", verdictPhrase(exact)) : "d 0  d² 0",
        theme.shared, {-1, -1});
    if (contact == ContactState::Penetrating) {
        paintPatch(canvas, exact.patch.value_or(Overlap<double>{}));
        const Vec tip = paintPush(canvas, common, exact.penetration->normal, *exact.penetration->depth,
                                  {theme.text, 1.6, 0, Layer::Front});
        tag(canvas, tip, "depth " + steadyText(*exact.penetration->depth), theme.text,
            canvas.awayFrom(common, tip), 2);
    }
}

} // namespace

void paintAnswers(Canvas& canvas, const PairReport& report, bool current) {
    if (report.exact.overlap) {
        paintContact(canvas, report, current);
    } else {
        paintGap(canvas, report, current);
    }
    if (current) {
        paintCornerNames(canvas, *report.a);
        paintCornerNames(canvas, *report.b);
    }
}

void paintClaim(Canvas& canvas, const PairReport& report, const Claim& claim, std::string_view source) {
    const Color color = canvas.theme().claim;
    const auto mark = [&](const Vec& point, std::string_view what) {
        canvas.square(point, 4, color);
        tag(canvas, point, fmt::format("{} {}", source, what), color, {1, 1}, 1);
    };
    if (claim.pointA && claim.pointB) {
        canvas.line(*claim.pointA, *claim.pointB, {color, 1.5, 5, Layer::Front});
    }
    if (claim.pointA) {
        mark(*claim.pointA, "point a");
    }
    if (claim.pointB) {
        mark(*claim.pointB, "point b");
    }
    if (const auto span = spanOf(isLinear(kindOf(report.pair.a)) ? report.pair.a : report.pair.b);
        span && claim.t) {
        mark(span->at(*claim.t), "t");
    }
    for (const ClaimedContact& contact : claim.contacts.value_or(ClaimedContacts())) {
        const Vec from = contact.pointB ? *contact.pointB : *contact.point;
        if (isFinite(from) && isFinite(contact.normal) && unit(contact.normal) != Vec(0) &&
            std::isfinite(contact.depth)) {
            canvas.square(from, 3, color);
            paintPush(canvas, from, contact.normal, contact.depth, {color, 1.4, 0, Layer::Front});
        }
    }
    if (claim.impact && claim.impact->point) {
        mark(*claim.impact->point, "impact");
    }
    if (claim.normal && unit(*claim.normal) != Vec(0)) {
        const auto& truth = report.exact.penetration;
        const double depth = claim.depth.value_or(truth ? truth->depth.value_or(0) : 0);
        const Vec& from = report.exact.closest.pointA;
        const Vec tip = paintPush(canvas, from, *claim.normal, depth, {color, 1.6, 0, Layer::Front});
        tag(canvas, tip, fmt::format("{} normal", source), color, canvas.awayFrom(from, tip), 1);
    }
}

} // namespace graze::viewer
