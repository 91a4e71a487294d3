#include "tools/precise/remarks.hpp"

#include "scene/measure.hpp"
#include "scene/pose.hpp"
#include "text/text.hpp"
#include "tools/precise/bearings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

using namespace precise;
using Remarks = std::vector<std::string>;

constexpr double nearlyParallelSine = 0.01;
constexpr double sliverRatio = 1000;
constexpr double farFromOrigin = 1000;

/// What is left of a shape that has lost a dimension, if it has.
std::string_view remainsOf(const Geometry& geometry, const Skeleton& shape, int dimension) {
    if (isCurved(shape.kind)) {
        constexpr std::array<std::string_view, 4> byDimension{"point", "segment", "flat ellipse", ""};
        const Vec sides = glm::sign(boxOf(unposed(geometry))->halfExtents);
        return byDimension[static_cast<std::size_t>(sides.x + sides.y + sides.z)];
    }
    if (pointListOf(geometry) != nullptr && sgn(shape.radius) == 0) {
        constexpr std::array<std::string_view, 3> byDimension{"point", "segment", "polygon"};
        return std::cmp_less(shape.edges.size(), dimension) ? byDimension[shape.edges.size()] : "";
    }
    if (isPoint(shape.kind) || hasEquation(shape.kind)) {
        return "";
    }
    if (isBox(shape.kind)) {
        constexpr std::array<std::string_view, 3> byDimension{"point", "segment", "rectangle"};
        const auto sides =
            std::ranges::count_if(std::array<std::size_t, 3>{1, 2, 4}, [&](std::size_t corner) {
                return !isZero(shape.points[corner] - shape.points[0]);
            });
        return sides < dimension ? byDimension[static_cast<std::size_t>(sides)] : "";
    }
    if (sgn(shape.radius) > 0) {
        return shape.points.size() > 1 && shape.edges.empty() ? kindName(ShapeKind::Sphere, dimension) : "";
    }
    if (shape.edges.empty()) {
        return "point";
    }
    return isLinear(shape.kind) || shape.normal ? "" : "segment";
}

void remarkOnShape(Remarks& remarks, const Shape& shape, const PairCase& pair) {
    if (meshOf(shape.geometry) != nullptr) { // It has a health line instead.
        return;
    }
    const Skeleton skeleton(shape.geometry);
    const std::string name = excerpt(shape.name);
    if (const std::string_view remains = remainsOf(shape.geometry, skeleton, pair.dimension);
        !remains.empty()) {
        remarks.push_back(fmt::format("{} has collapsed to a {}", name, remains));
    } else if (skeleton.normal && !skeleton.edges.empty()) {
        Number longest;
        for (const Vector& edge : skeleton.edges) {
            longest = std::max(longest, dot(edge, edge));
        }
        if (const double ratio = nearest(longest / length(*skeleton.normal)); ratio >= sliverRatio) {
            remarks.push_back(
                fmt::format("{} is a sliver, {} times as long as wide", name, briefText(ratio, 2)));
        }
    }
    for (const Field& field : fieldsOf(shape.geometry)) {
        if (field.role != FieldRole::Direction && field.role != FieldRole::Normal &&
            field.role != FieldRole::Rotation) {
            continue;
        }
        double size = 0;
        for (int i = 0; i < field.size(); ++i) {
            size = std::hypot(size, field.get(shape.geometry, i));
        }
        if (size != 0 && std::abs(size - 1) > 4 * epsilon(pair.precision)) {
            const std::string shown =
                std::abs(size - 1) < 1e-3
                    ? fmt::format("1 {} {}", size < 1 ? "−" : "+", briefText(std::abs(size - 1), 2))
                    : briefText(size);
            remarks.push_back(
                fmt::format("The {} of {} is not normalized: length {}", field.key, name, shown));
        }
    }
}

bool runsAlongFace(const Geometry& straight, const Geometry& box) {
    const Skeleton shape(straight);
    return shape.edges.size() == 1 && isBox(kindOf(box)) &&
           std::ranges::any_of(Skeleton(box).edges,
                               [&](const Vector& axis) { return sgn(dot(axis, shape.edges[0])) == 0; });
}

/// Of a box, or of a triangle in 2D, only a part is parallel to anything.
std::string partsAligned(const Alignment& found, const PairCase& pair) {
    const auto isWhole = [&](const Geometry& geometry) {
        return bearingsOf(geometry, pair.dimension).size() == 1;
    };
    if (isWhole(pair.a) && isWhole(pair.b)) {
        return "They are";
    }
    const bool faces = pair.dimension == 3 &&
                       (found.a.kind == Bearing::Kind::Normal || found.b.kind == Bearing::Kind::Normal);
    return faces ? "Two faces are" : "Two edges are";
}

void remarkOnDirections(Remarks& remarks, const PairCase& pair) {
    const bool coplanar =
        pair.dimension == 3 && canBeCoplanar(pair.a, pair.b) && sgn(offPlaneSquared(pair.a, pair.b)) == 0;
    const auto parallel = alignmentOf(pair.a, pair.b, true, pair.dimension);
    const bool alwaysSo = isBox(kindOf(pair.a)) && isBox(kindOf(pair.b)) && !rotationOf(pair.a) &&
                          !rotationOf(pair.b) && !pair.a.pose && !pair.b.pose;
    if (parallel && !alwaysSo) {
        const std::string subject = partsAligned(*parallel, pair);
        // Parallel lines are always coplanar, and what lies in a plane is always parallel to it.
        if (parallel->holds() && !(coplanar && (Skeleton(pair.a).normal || Skeleton(pair.b).normal))) {
            remarks.push_back(subject + " exactly parallel");
            return;
        }
        if (!parallel->holds() && parallel->sineSquared < nearlyParallelSine * nearlyParallelSine) {
            remarks.push_back(fmt::format("{} nearly parallel, at {}", subject, parallel->angleText()));
        } else if (pair.dimension == 3 && (runsAlongFace(pair.a, pair.b) || runsAlongFace(pair.b, pair.a))) {
            remarks.emplace_back("One is exactly parallel to a face of the other");
        } else if (alignmentOf(pair.a, pair.b, false, pair.dimension)->holds()) {
            remarks.push_back(subject + " exactly perpendicular");
        }
    }
    if (coplanar) {
        remarks.emplace_back("They are exactly coplanar");
    }
}

/// float32 is worth a word in a float64 scene too, but only where the distance from the origin is the cause.
void remarkOnSpacing(Remarks& remarks, const PairReport& report) {
    const Evaluation<double>& exact = report.exact;
    const double gap = gapOrDepth(exact);
    const double place = std::max(maxAbs(exact.closest.pointA), maxAbs(exact.closest.pointB));
    const bool far = place >= farFromOrigin;
    for (const Precision precision :
         {report.pair.precision, far ? Precision::Float32 : report.pair.precision}) {
        if (gap > 0 && ulp(place, precision) > gap) {
            remarks.push_back(fmt::format("{} neighbouring {} numbers are {} apart, more than the {}",
                                          far ? "This far from the origin," : "Here,", toString(precision),
                                          briefText(ulp(place, precision), 2),
                                          exact.penetration ? "depth" : "gap"));
            return;
        }
    }
}

/// A midpoint that is 1e-16 off its segment would otherwise look like a construction that has failed.
void remarkOnFollowers(Remarks& remarks, const PairReport& report) {
    const Shape& follower = report.a->from ? *report.a : *report.b;
    const double size = std::max(largestCoordinate(report.pair.a), largestCoordinate(report.pair.b));
    if (follower.from && !report.exact.overlap &&
        report.exact.closest.distance <= 16 * ulp(size, report.pair.precision)) {
        remarks.push_back(fmt::format("This gap is only the rounding of {}, which no {} can hold exactly",
                                      excerpt(follower.name), toString(report.pair.precision)));
    }
}

} // namespace

std::vector<std::string> remarksOn(const PairReport& report) {
    Remarks remarks;
    remarkOnFollowers(remarks, report);
    remarkOnDirections(remarks, report.pair);
    remarkOnShape(remarks, *report.a, report.pair);
    remarkOnShape(remarks, *report.b, report.pair);
    remarkOnSpacing(remarks, report);
    return remarks;
}

} // namespace graze::viewer
