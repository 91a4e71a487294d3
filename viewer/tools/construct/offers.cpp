#include "tools/construct/offers.hpp"

#include "scene/edits.hpp"
#include "scene/follow.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/rules.hpp"
#include "scene/shapes/shape_type.hpp"
#include "scene/sliding.hpp"
#include "text/text.hpp"

#include <graze/exact.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

constexpr auto offers = std::to_array<Offer>({
    {"midpoint", "Midpoint", Rule::Midpoint, ShapeKind::Point},
    {"foot", "Foot of {1} on the plane of {0}", Rule::Closest, ShapeKind::Point, false, {}, true},
    {"closest", "Point of {0} closest to {1}", Rule::Closest, ShapeKind::Point},
    {"closest_other", "Point of {0} closest to {1}", Rule::Closest, ShapeKind::Point, true},
    {"intersection", "Intersection", Rule::Intersection},
    {"on", "Point on {0}", Rule::On, ShapeKind::Point},
    {"on_ab", "Point on edge ab", Rule::On, ShapeKind::Point, false, 0},
    {"on_bc", "Point on edge bc", Rule::On, ShapeKind::Point, false, 1},
    {"on_ca", "Point on edge ca", Rule::On, ShapeKind::Point, false, 2},
    {"segment", "Segment between them", Rule::Through, ShapeKind::Segment},
    {"line", "Line through", Rule::Through, ShapeKind::Line},
    {"ray", "Ray from {0} through {1}", Rule::Through, ShapeKind::Ray},
    {"triangle", "Triangle through", Rule::Through, ShapeKind::Triangle},
    {"plane", "Plane through", Rule::Through, ShapeKind::Plane},
    {"sphere", "about {0} through {1}", Rule::Through, ShapeKind::Sphere},
    {"hull", "Hull through", Rule::Through, ShapeKind::Hull},
    {"parallel_line", "Parallel line", Rule::Parallel, ShapeKind::Line},
    {"parallel_plane", "Parallel plane", Rule::Parallel, ShapeKind::Plane},
    {"perpendicular_line", "Perpendicular line", Rule::Perpendicular, ShapeKind::Line},
    {"perpendicular_plane", "Perpendicular plane", Rule::Perpendicular, ShapeKind::Plane},
});

const Geometry& geometryOf(const Scene& scene, ShapeId id) {
    return scene.find(id)->geometry;
}

Derivation derivationFor(const Offer& offer, const Scene& scene, std::vector<ShapeId> selection) {
    if (offer.swapsParents || (offer.usesPlane && isPoint(kindOf(geometryOf(scene, selection.front()))))) {
        std::ranges::reverse(selection);
    }
    return {offer.rule, std::move(selection), offer.edge};
}

/// That of what two such shapes usually share: 0 or less for a point, 1 for a line.
int sharedDimension(ShapeKind a, ShapeKind b, int space) {
    const auto dimensionOf = [space](ShapeKind kind) {
        return space == 2 && kind == ShapeKind::Plane ? 1 : std::min(typeOf(kind).dimension, space);
    };
    return dimensionOf(a) + dimensionOf(b) - space;
}

/// What they share now, if that can be a follower, or else what such shapes usually do.
ShapeKind sharedKind(const Scene& scene, const Shape& a, const Shape& b) {
    const ShapeKind first = kindOf(a.geometry);
    const ShapeKind second = kindOf(b.geometry);
    const bool isSpatial = scene.dimension == 3 || (first != ShapeKind::Plane && second != ShapeKind::Plane);
    const auto now =
        isSpatial && !flawOf(a) && !flawOf(b) ? exact::overlap(a.geometry, b.geometry) : std::nullopt;
    if (const auto kind = now ? parseShapeKind(overlapKey(now->kind)) : std::nullopt;
        kind && isLinear(*kind)) {
        return *kind;
    }
    if (sharedDimension(first, second, scene.dimension) <= 0) {
        return ShapeKind::Point;
    }
    return isUnbounded(first) && isUnbounded(second)
               ? (isSolid(first) || isSolid(second) ? ShapeKind::Ray : ShapeKind::Line)
               : ShapeKind::Segment;
}

/// Leaves out what would only repeat a parent, or what another offer gives better.
bool isWorthOffering(const Offer& offer, const Scene& scene, const std::vector<ShapeId>& parents) {
    const ShapeKind first = kindOf(geometryOf(scene, parents.front()));
    const ShapeKind last = kindOf(geometryOf(scene, parents.back()));
    if (offer.kind == ShapeKind::Plane && scene.dimension == 2) {
        return false;
    }
    switch (offer.rule) {
    case Rule::Closest:
        return offer.usesPlane ? first == ShapeKind::Triangle && isPoint(last) && scene.dimension == 3
                               : !isPoint(first);
    case Rule::Intersection:
        return std::min(typeOf(first).dimension, typeOf(last).dimension) > 0 &&
               sharedDimension(first, last, scene.dimension) <= 1;
    case Rule::On:
        return !isPoint(first);
    case Rule::Through:
        if (offer.kind == ShapeKind::Hull) {
            return parents.size() > 3;
        }
        return parents.size() > 1 || offer.kind == ShapeKind::Line || offer.kind == ShapeKind::Plane;
    case Rule::Midpoint:
    case Rule::Parallel:
    case Rule::Perpendicular:
        break;
    }
    return true;
}

/// M for a midpoint, F for a foot, and AB for the segment between A and B. Empty for the usual name.
std::string nameFor(const Offer& offer, const Scene& scene, const Derivation& from) {
    std::string name = offer.rule == Rule::Midpoint ? "M" : (offer.usesPlane ? "F" : "");
    if (offer.kind == ShapeKind::Segment || offer.kind == ShapeKind::Triangle) {
        name = joined(from.parents, "", [&](ShapeId id) { return scene.find(id)->name; });
        name = name.size() == from.parents.size() ? name : "";
    }
    return scene.findByName(name) ? "" : name;
}

Vec startingPosition(const Scene& scene, Derivation on, const Vec& near) {
    const Geometry& parent = geometryOf(scene, on.parents[0]);
    if (flawOf(parent)) {
        return Vec(0);
    }
    if (trackOf(parent, on)) {
        on.place.x = 0.3; // Clear of the ends, the midpoint and the tip of a direction.
        return positionOn(scene, parent, on);
    }
    return kindOf(parent) == ShapeKind::Triangle ? anchorOf(parent) : near;
}

ShapeId addFollower(Scene& scene, Derivation from, const Geometry& geometry, std::string name) {
    const ShapeId id = addShape(scene, geometry, std::move(name));
    restyleShapes(scene, {id}, [&](Shape& shape) { shape.from = std::move(from); });
    return id;
}

} // namespace

std::span<const Offer> allOffers() {
    return offers;
}

bool fits(const Offer& offer, const Scene& scene, const std::vector<ShapeId>& selection) {
    if (selection.empty() || selection.size() > maxHullPoints) {
        return false;
    }
    const Derivation from = derivationFor(offer, scene, selection);
    return misfitOf(scene, from, offer.kind.value_or(ShapeKind::Point)).empty() &&
           isWorthOffering(offer, scene, from.parents);
}

std::string labelOf(const Offer& offer, const Scene& scene, const std::vector<ShapeId>& selection) {
    const Derivation from = derivationFor(offer, scene, selection);
    const std::string first = excerpt(scene.find(from.parents.front())->name);
    std::string label =
        fmt::format(fmt::runtime(offer.label), first, excerpt(scene.find(from.parents.back())->name));
    if (offer.kind == ShapeKind::Sphere) {
        return (scene.dimension == 2 ? "Circle " : "Sphere ") + label;
    }
    return offer.label.ends_with("through") ? label + (selection.size() == 1 ? ' ' + first : " them") : label;
}

ShapeId construct(const Offer& offer, Scene& scene, const std::vector<ShapeId>& selection, const Vec& near) {
    const Scene before = scene;
    Derivation from = derivationFor(offer, scene, selection);
    const ShapePtr first = scene.find(from.parents.front());
    if (offer.usesPlane) {
        from.parents[0] = addFollower(scene, {Rule::Through, {first->id}}, unitGeometry(ShapeKind::Plane),
                                      "plane of " + first->name);
        restyleShapes(scene, {from.parents[0]}, [](Shape& plane) { plane.visible = false; });
    }
    const ShapeKind kind =
        offer.kind ? *offer.kind : sharedKind(scene, *first, *scene.find(from.parents.back()));
    const Geometry start = offer.rule == Rule::On ? Point<double>{startingPosition(scene, from, near)}
                                                  : unitGeometry(kind, scene.dimension);
    const ShapeId id = addFollower(scene, from, start, nameFor(offer, scene, from));
    if (offer.usesPlane) {
        const Derivation drop{Rule::Through, {from.parents[1], id}};
        addFollower(scene, drop, unitGeometry(ShapeKind::Segment),
                    scene.find(drop.parents[0])->name + scene.find(id)->name);
    }
    scene.allPairs = before.allPairs; // It meets its parents on purpose, which is no reason for more pairs.
    follow(scene, before);
    return id;
}

} // namespace graze::viewer
