#include "scene/rules.hpp"

#include "platform/failure.hpp"
#include "scene/exact/closest.hpp"
#include "scene/exact/skeleton.hpp"
#include "scene/in_plane.hpp"
#include "scene/motion.hpp"
#include "scene/sliding.hpp"
#include "text/text.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

/// A rule's parents, and what is known of them without looking at their numbers.
struct Parents {
    Parents(const Scene& scene, const Derivation& from) {
        for (const ShapeId id : from.parents) {
            shapes.push_back(scene.find(id));
        }
    }

    std::vector<ShapePtr> shapes;

    ShapeKind kind(std::size_t i) const { return kindOf(shapes[i]->geometry); }
    /// Of points, segments and triangles. 0 if there is any other shape.
    std::size_t corners() const {
        std::size_t count = 0;
        for (const ShapePtr& shape : shapes) {
            if (!hasCorners(shape->geometry)) {
                return 0;
            }
            count += fieldsOf(kindOf(shape->geometry)).size();
        }
        return count;
    }
    /// For parallel and perpendicular, which take their two in either order: the one that is not the point.
    std::size_t guide() const { return isPoint(kind(0)) ? 1 : 0; }
};

std::string throughMisfit(const Parents& parents, ShapeKind kind, int dimension) {
    if (kind == ShapeKind::Hull) {
        return parents.corners() > 0 && parents.corners() <= maxHullPoints
                   ? ""
                   : fmt::format("a hull goes through 1 to {} points", maxHullPoints);
    }
    const bool takesThree = kind == ShapeKind::Triangle || (kind == ShapeKind::Plane && dimension == 3);
    return parents.corners() == (takesThree ? 3U : 2U)
               ? ""
               : fmt::format("a {} goes through {} points", typeKey(kind), takesThree ? "three" : "two");
}

std::string guideMisfit(const Parents& parents, Rule rule, ShapeKind kind, int dimension) {
    const ShapeKind guide = parents.shapes.size() == 2 ? parents.kind(parents.guide()) : ShapeKind::Point;
    const bool guides = isLinear(guide) || hasEquation(guide) || (isFlat(guide) && dimension == 3);
    if (!guides || !isPoint(parents.kind(1 - parents.guide()))) {
        return "it takes a point, and a line or a plane";
    }
    const bool alike = isLinear(guide) == isLinear(kind);
    const bool isOne = dimension == 2 || (rule == Rule::Parallel ? alike : !alike || isLinear(kind));
    return isOne ? ""
                 : fmt::format("many {}s through a point are {} to a {}", typeKey(kind),
                               ruleKeys[static_cast<std::size_t>(rule)], typeKey(guide));
}

/// Applies a rule to parents that fit it and are valid.
class Deriver {
public:
    using Vector = precise::Vector;

    Deriver(const Scene& scene, const Shape& follower)
        : scene_(scene), follower_(follower), parents_(scene, *follower.from),
          kind_(kindOf(follower.geometry)) {}

    Geometry result() const {
        switch (follower_.from->rule) {
        case Rule::Midpoint: {
            const std::vector<Vector> ends = corners();
            return Point<double>{stored((ends[0] + ends[1]) / precise::Number(2))};
        }
        case Rule::Closest:
            return Point<double>{stored(precise::closestOn(parent(0), parent(1)))};
        case Rule::Through:
            return through(corners());
        case Rule::Parallel:
        case Rule::Perpendicular:
            return guided(follower_.from->rule == Rule::Parallel);
        case Rule::Intersection:
            return shared();
        case Rule::On:
            break;
        }
        const Vec position = positionOn(scene_, parent(0), *follower_.from);
        return Point<double>{{position.x, position.y, isPlanar() ? 0 : position.z}};
    }

private:
    bool isPlanar() const { return scene_.dimension == 2; }
    Geometry parent(std::size_t i) const { return atRest(parents_.shapes[i]->geometry); }
    std::string nameOf(std::size_t i) const { return excerpt(parents_.shapes[i]->name); }
    static Vector turnedLeft(const Vector& v) { return {-v[1], v[0], 0}; }

    Vec stored(const Vector& vector) const {
        const Vec near = precise::nearest(vector, scene_.precision);
        return {near.x, near.y, isPlanar() ? 0 : near.z};
    }

    /// A direction's length is free, so one that would overflow or underflow is scaled by a power of two.
    Vector inRange(const Vector& direction, const std::string& ifZero) const {
        if (isZero(direction)) {
            throw Failure(ifZero);
        }
        const double size = std::round(precise::log2Of(dot(direction, direction)) / 2);
        const double reach = scene_.precision == Precision::Float32 ? 60 : 500;
        return std::abs(size) > reach ? direction * precise::powerOfTwo(-size) : direction;
    }

    std::vector<Vector> corners() const {
        std::vector<Vector> all;
        for (std::size_t i = 0; i < parents_.shapes.size(); ++i) {
            std::ranges::move(precise::Skeleton(parent(i)).points, std::back_inserter(all));
        }
        return all;
    }

    Geometry planeAcross(const Vector& point, const Vector& normal) const {
        return Plane<double>{stored(normal), precise::nearest(-dot(normal, point), scene_.precision)};
    }

    /// A line or ray, or the equation of a line in 2D.
    Geometry straight(const Vector& point, const Vector& direction) const {
        if (kind_ == ShapeKind::Ray) {
            return Ray<double>{stored(point), stored(direction)};
        }
        return hasEquation(kind_) ? planeAcross(point, turnedLeft(direction))
                                  : Line<double>{stored(point), stored(direction)};
    }

    Geometry through(const std::vector<Vector>& p) const {
        if (kind_ == ShapeKind::Sphere) {
            return Sphere<double>{stored(p[0]),
                                  precise::nearest(precise::length(p[1] - p[0]), scene_.precision)};
        }
        if (kind_ == ShapeKind::Plane && !isPlanar()) {
            return planeAcross(p[0], inRange(cross(p[1] - p[0], p[2] - p[0]), "its points lie on one line"));
        }
        if (isUnbounded(kind_)) {
            return straight(p[0], inRange(p[1] - p[0], "its two points are the same"));
        }
        Geometry polytope = follower_.geometry; // A hull keeps its radius.
        if (std::vector<Vec>* list = pointListOf(polytope)) {
            list->resize(p.size());
        }
        for (std::size_t i = 0; i < p.size(); ++i) {
            localFieldsOf(polytope)[i].setVector(polytope, stored(p[i]));
        }
        return polytope;
    }

    Geometry guided(bool parallel) const {
        const std::size_t g = parents_.guide();
        const Vector point = precise::Skeleton(parent(1 - g)).points[0];
        const precise::Skeleton guide(parent(g));
        const bool isStraight = isLinear(guide.kind);
        const Vector none{0, 0, 0};
        const Vector axis =
            inRange(isStraight ? (guide.edges.empty() ? none : guide.edges[0]) : guide.normal.value_or(none),
                    nameOf(g) + (isStraight ? " has no direction" : " has no area"));
        if (isPlanar()) {
            return straight(point, parallel == isStraight ? axis : turnedLeft(axis));
        }
        if (hasEquation(kind_)) {
            return planeAcross(point, axis);
        }
        if (parallel || !isStraight) {
            return straight(point, axis);
        }
        const Vector offset = guide.points[0] - point; // Of all perpendiculars, the one that meets the line.
        return straight(point, inRange(offset - precise::partAlong(offset, axis),
                                       fmt::format("{} lies on the line of {}", nameOf(1 - g), nameOf(g))));
    }

    Geometry shared() const {
        const Geometry a = parent(0);
        const Geometry b = parent(1);
        std::optional<Overlap<double>> overlap = exact::overlap(a, b);
        if (!overlap) {
            throw Failure(fmt::format("{} and {} do not meet", nameOf(0), nameOf(1)));
        }
        const Vector common = precise::closestOn(a, b);
        if (isPlanar()) {
            overlap = overlapInPlane(a, b, *overlap, stored(common));
        }
        if (overlap->kind == OverlapKind::Point && !isUnbounded(kind_)) {
            return isPoint(kind_) ? Geometry(Point<double>{stored(common)})
                                  : Segment<double>{stored(common), stored(common)};
        }
        if (overlapKey(overlap->kind) != typeKey(kind_)) {
            throw Failure(fmt::format("{} and {} share a {}, not a {}", nameOf(0), nameOf(1),
                                      overlapKey(overlap->kind), typeKey(kind_)));
        }
        if (kind_ == ShapeKind::Segment) {
            return Segment<double>{overlap->points[0], overlap->points[1]};
        }
        return kind_ == ShapeKind::Ray ? Geometry(Ray<double>{overlap->origin, overlap->direction})
                                       : Line<double>{overlap->origin, overlap->direction};
    }

    const Scene& scene_;
    const Shape& follower_;
    Parents parents_;
    ShapeKind kind_;
};

} // namespace

std::vector<ShapeKind> kindsGivenBy(Rule rule) {
    using enum ShapeKind;
    switch (rule) {
    case Rule::Through:
        return {Line, Ray, Segment, Plane, Triangle, Hull, Sphere};
    case Rule::Parallel:
    case Rule::Perpendicular:
        return {Line, Plane};
    case Rule::Intersection:
        return {Point, Segment, Line, Ray};
    case Rule::Midpoint:
    case Rule::Closest:
    case Rule::On:
        break;
    }
    return {Point};
}

std::string misfitOf(const Scene& scene, const Derivation& from, ShapeKind kind) {
    const Parents parents(scene, from);
    switch (from.rule) {
    case Rule::Midpoint:
        return parents.corners() == 2 ? "" : "a midpoint takes two points, or a segment";
    case Rule::Closest:
    case Rule::Intersection:
        return parents.shapes.size() == 2 ? "" : "it takes two shapes";
    case Rule::Through:
        return throughMisfit(parents, kind, scene.dimension);
    case Rule::Parallel:
    case Rule::Perpendicular:
        return guideMisfit(parents, from.rule, kind, scene.dimension);
    case Rule::On:
        break;
    }
    if (parents.shapes.size() != 1) {
        return "a point is on one shape";
    }
    return from.edge && parents.kind(0) != ShapeKind::Triangle ? "only a triangle has named edges" : "";
}

Geometry derived(const Scene& scene, const Shape& follower) {
    if (const std::string misfit = misfitOf(scene, *follower.from, kindOf(follower.geometry));
        !misfit.empty()) {
        throw Failure(misfit);
    }
    Geometry geometry = Deriver(scene, follower).result();
    geometry.motion = follower.geometry.motion;
    geometry = rounded(geometry, scene.precision);
    if (flawOf(atRest(geometry))) {
        throw Failure(fmt::format("its numbers do not fit in {}", toString(scene.precision)));
    }
    return geometry;
}

std::string derivationPhrase(const Scene& scene, const Derivation& from) {
    constexpr std::size_t mostNamed = 4;
    const auto nameOf = [&](ShapeId id) { return excerpt(scene.find(id)->name); };
    const std::span<const ShapeId> ids = from.parents;
    const std::size_t leading = std::min(ids.size(), mostNamed) - 1;
    const std::string last =
        ids.size() > mostNamed ? fmt::format("{} more", ids.size() - leading) : nameOf(ids.back());
    const std::string all = leading == 0 ? last : joined(ids.first(leading), ", ", nameOf) + " and " + last;
    const std::string_view key = ruleKeys[static_cast<std::size_t>(from.rule)];
    if (from.rule == Rule::Through || from.rule == Rule::On) {
        return fmt::format("{} {}{}", key, from.edge ? fmt::format("edge {} of ", edgeKeys[*from.edge]) : "",
                           all);
    }
    if (from.rule == Rule::Midpoint || from.rule == Rule::Intersection || ids.size() != 2) {
        return fmt::format("{} of {}", key, all);
    }
    if (from.rule == Rule::Closest) {
        return fmt::format("point of {} closest to {}", nameOf(ids[0]), last);
    }
    const std::size_t guide = Parents(scene, from).guide();
    return fmt::format("{} to {} through {}", key, nameOf(ids[guide]), nameOf(ids[1 - guide]));
}

} // namespace graze::viewer
