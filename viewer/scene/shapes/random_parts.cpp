#include "scene/shapes/random_parts.hpp"

#include "scene/measure.hpp"
#include "scene/pose.hpp"
#include "scene/shapes/shape_type.hpp"
#include "scene/transform.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {

RandomParts::RandomParts(Random& random, Precision precision, int dimension)
    : random_(random), mantissaBits_(-std::ilogb(epsilon(precision))), mask_(1, 1, dimension == 3 ? 1 : 0),
      digits_(random.among(std::array{Digits::Whole, Digits::Whole, Digits::Quarters, Digits::Tenths,
                                      Digits::Any, Digits::Any})),
      oddness_(random.oneOf({0, 0.3, 0.6, 0.9})) {}

double RandomParts::number() {
    if (digits_ == Digits::Any) {
        return random_.fraction() * 8 - 4;
    }
    const int parts = digits_ == Digits::Whole ? 1 : (digits_ == Digits::Quarters ? 4 : 10);
    return static_cast<double>(random_.whole(-4 * parts, 4 * parts)) / parts;
}

Vec RandomParts::point() {
    return Vec{number(), number(), number()} * mask_;
}

double RandomParts::smallFactor() {
    return std::ldexp(1.0, -random_.whole(1, mantissaBits_ + 1));
}

double RandomParts::weight() {
    if (random_.chance(0.4)) {
        return random_.oneOf({0, 1});
    }
    return digits_ == Digits::Any ? random_.fraction() : random_.oneOf({0.25, 0.5, 0.5, 0.75});
}

Vec RandomParts::axis() {
    Vec vector(0);
    const int index = random_.whole(0, mask_.z == 0 ? 1 : 2);
    vector[index] = random_.oneOf({-2, -1, 1, 1, 3});
    return vector;
}

Vec RandomParts::across(const Vec& vector) {
    const bool useKnown = !edges_.empty() && random_.chance(0.6);
    const Vec other = mask_.z == 0 ? Vec(0, 0, 1) : (useKnown ? random_.among(edges_) : point());
    const Vec product = glm::cross(vector, other);
    // A power of two brings it back to the size of the others, and keeps it exact.
    return product == Vec(0) ? axis() : product * std::ldexp(1.0, 1 - std::ilogb(maxAbs(product)));
}

Vec RandomParts::oddEdge() {
    const int kind = random_.whole(0, 11);
    if (kind == 0) {
        return Vec(0);
    }
    if (kind <= 2 || edges_.empty()) {
        const Vec along = axis();
        return random_.chance(0.7) ? along : along + axis();
    }
    const Vec known = random_.among(edges_);
    if (kind <= 4) {
        return across(known);
    }
    Vec related = known * random_.oneOf({-2, -1, 0.5, 1, 1, 3});
    if (kind <= 7) { // Coplanar; otherwise parallel.
        const Vec other = random_.among(edges_);
        related += other * random_.oneOf({-1, 0.5, 1});
    }
    const Vec deviation = random_.chance(0.4) ? point() : Vec(0);
    return related + deviation * smallFactor();
}

Vec RandomParts::edge() {
    const Vec vector = random_.chance(oddness_) ? oddEdge() : point();
    if (vector != Vec(0)) {
        edges_.push_back(vector);
    }
    return vector;
}

Vec RandomParts::properEdge() {
    const Vec vector = edge();
    return vector == Vec(0) ? axis() : vector;
}

Vec RandomParts::size() {
    Vec lengths = glm::abs(point());
    for (int i = 0; i < 3; ++i) {
        lengths[i] = lengths[i] == 0 ? mask_[i] : lengths[i];
        if (random_.chance(oddness_ / 5)) {
            lengths[i] *= random_.chance(0.5) ? 0 : smallFactor();
        }
    }
    return lengths;
}

/// From the surface of a round shape to its centre. A whole length makes a touch exact.
Vec RandomParts::radial() {
    if (digits_ == Digits::Any || random_.chance(0.5)) {
        return !edges_.empty() && random_.chance(0.5) ? across(random_.among(edges_)) : edge();
    }
    const Vec whole = random_.among(std::array{Vec(3, 4, 0), Vec(-4, 3, 0), Vec(1, 2, 2), Vec(2, -3, 6)});
    edges_.push_back(whole * mask_);
    return edges_.back();
}

glm::dquat RandomParts::rotation() {
    const double w = number();
    const Vec vector = mask_.z == 0 ? Vec(0, 0, number()) : point();
    glm::dquat turn(w == 0 && vector == Vec(0) ? 1 : w, vector);
    if (random_.chance(oddness_)) { // Along the world's axes or the other box's, or nearly.
        const double tilt = random_.chance(0.4) ? smallFactor() : 0;
        const glm::dquat base = lastRotation_.value_or(glm::dquat(1, 0, 0, 0));
        turn = random_.chance(0.3) ? base * glm::dquat(1, 0, 0, random_.oneOf({1, 0.5})) : base + turn * tilt;
    }
    lastRotation_ = turn;
    return turn;
}

double RandomParts::parameter() {
    const double t = std::abs(number());
    return random_.chance(0.1) ? std::ldexp(t, random_.whole(4, 14)) : t;
}

void RandomParts::addEdges(const glm::dmat3& axes) {
    for (int i = 0; i < (mask_.z == 0 ? 2 : 3); ++i) {
        edges_.push_back(inPlane(axes[i]));
    }
}

Segment<double> RandomParts::segmentThrough(const Vec& meeting) {
    const Vec span = edge();
    const Vec start = meeting - span * weight();
    return {start, start + span};
}

Sphere<double> RandomParts::sphereThrough(const Vec& meeting) {
    const Vec inward = radial();
    return {meeting + inward * (random_.chance(0.6) ? 1 : weight()), glm::length(inward)};
}

RandomParts::Disc RandomParts::discThrough(const Vec& meeting) {
    const Vec along = properEdge();
    const Vec inward = across(along);
    return {along, meeting + inward * (random_.chance(0.6) ? 1 : weight()), glm::length(inward)};
}

Geometry RandomParts::withPose(const Geometry& geometry) {
    if (meshOf(geometry) != nullptr) { // Its points cannot be moved back, so it turns about its middle.
        return movable(rotated(geometry, anchorOf(geometry), unit(properEdge()), weight()));
    }
    const Vec position = random_.chance(0.7) ? anchorOf(geometry) : point();
    const glm::dquat turn = rotation();
    const bool asMatrix = random_.chance(0.4);
    const double scale = asMatrix ? 1 : random_.oneOf({1, 1, 1, 2, 0.5, 3});
    Geometry local = resized(translated(geometry, -position), Vec(0), 1 / scale);
    // A box along the axes keeps its type, and is turned by the pose alone.
    if (const Vec axis = unit({turn.x, turn.y, turn.z}); axis != Vec(0)) {
        const Geometry turned =
            rotated(local, Vec(0), axis, -2 * std::atan2(lengthOf({turn.x, turn.y, turn.z}), turn.w));
        local = kindOf(turned) == kindOf(local) ? turned : local;
    }
    local.pose = {position, turn, Vec(scale)};
    if (asMatrix) {
        const glm::dmat3 rows = glm::transpose(axesOf(turn));
        local.pose = {.position = position, .rows = {{rows[0], rows[1], rows[2]}}};
    }
    return local;
}

Geometry RandomParts::through(ShapeKind kind, const Vec& meeting) {
    return typeOf(kind).randomThrough(*this, meeting);
}

} // namespace graze::viewer
