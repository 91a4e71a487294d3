#include "interaction/drag.hpp"

#include "interaction/reshape.hpp"
#include "scene/field_formulas.hpp"
#include "scene/figure_edits.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "scene/sliding.hpp"
#include "scene/transform.hpp"
#include "text/text.hpp"

#include <graze/precompiled.hpp>

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

constexpr double degree = std::numbers::pi / 180;

double powerOfTenBelow(double length) {
    return std::pow(10.0, std::floor(std::log10(length)));
}

} // namespace

Drag::Drag(const Scene& scene, Selection selection, const Handle& handle, const Projection& projection,
           Pixel pointer, const Vec& grip)
    : selection_(std::move(selection)), shapes_(editableShapes(scene, selection_)), handle_(handle),
      projection_(projection), grip_(grip), start_(pointer), last_(pointer), pointer_(pointer),
      quantum_(powerOfTenBelow(projection.pixelSize(grip))), destination_(handle.position) {}

void Drag::follow(const Scene& scene, Pixel pointer, bool fine, bool snap) {
    if (fine) {
        quantum_ = powerOfTenBelow(projection_.pixelSize(grip_) / 10);
    }
    pointer_ += (pointer - last_) * (fine ? 0.1 : 1.0);
    last_ = pointer;
    snapTarget_.reset();
    if (slides()) {
        followSlide(scene, snap);
        return;
    }
    switch (handle_.kind) {
    case HandleKind::TurnRing:
    case HandleKind::MotionTurn:
        followTurn(snap);
        break;
    case HandleKind::ScaleAxis:
    case HandleKind::ScaleAll:
        followScale(snap);
        break;
    case HandleKind::MoveAxis:
    case HandleKind::Radius:
        followAxis(scene, snap);
        break;
    default:
        handle_.kind == HandleKind::BoxSide&& handle_.axis != Vec(0) ? followAxis(scene, snap)
                                                                     : followPoint(scene, snap);
    }
}

std::optional<Vec> Drag::freeOffset() const {
    const Vec normal = handle_.kind == HandleKind::MovePlane ? handle_.axis : projection_.camera().basis[2];
    const auto from = projection_.onPlane(start_, grip_, normal);
    const auto to = projection_.onPlane(pointer_, grip_, normal);
    return from && to ? std::optional(*to - *from) : std::nullopt;
}

void Drag::followPoint(const Scene& scene, bool snap) {
    const auto offset = freeOffset();
    if (!offset) {
        return;
    }
    const Vec wanted = handle_.position + *offset;
    if (const auto pixel = projection_.toPixel(wanted); snap && pixel) {
        snapTarget_ = snapTargetAt(scene, selection_, projection_, *pixel);
    }
    const Vec held = handle_.kind == HandleKind::MovePlane ? handle_.axis : projection_.camera().basis[2];
    for (int i = 0; i < 3; ++i) {
        const bool fixed = std::abs(held[i]) == 1;
        if (snapTarget_ && !(fixed && handle_.kind == HandleKind::MovePlane)) {
            destination_[i] = snapTarget_->point[i];
        } else if (fixed) {
            destination_[i] = handle_.position[i];
        } else {
            destination_[i] = snap ? snapped(wanted[i], projection_.gridStep())
                                   : handle_.position[i] + snapped((*offset)[i], quantum_);
        }
    }
}

void Drag::followAxis(const Scene& scene, bool snap) {
    const auto from = projection_.alongAxis(start_, handle_.position, handle_.axis);
    const auto to = projection_.alongAxis(pointer_, handle_.position, handle_.axis);
    if (!from || !to) {
        return;
    }
    const Vec& axis = handle_.axis;
    destination_ = handle_.position + axis * snapped(*to - *from, quantum_);
    if (!snap) {
        return;
    }
    const double step = projection_.gridStep();
    if (handle_.kind == HandleKind::Radius) {
        const Geometry& geometry = shapes_.back()->geometry;
        const double radius =
            findField(geometry, FieldRole::Radius)->get(geometry) * affineOf(geometry).radiusFactor;
        destination_ = handle_.position + axis * (snapped(radius + *to - *from, step / 2) - radius);
        return;
    }
    snapTarget_ = snapTargetAt(scene, selection_, projection_, pointer_);
    destination_ =
        handle_.position + axis * (snapTarget_ ? glm::dot(snapTarget_->point - handle_.position, axis)
                                               : snapped(*to - *from, step));
    for (int i = 0; i < 3; ++i) {
        if (std::abs(axis[i]) == 1) { // The coordinate itself lands on the mark, to the bit.
            destination_[i] = snapTarget_ ? snapTarget_->point[i]
                                          : snapped(handle_.position[i] + axis[i] * (*to - *from), step);
        }
    }
}

void Drag::followSlide(const Scene& scene, bool snap) {
    const Derivation& on = *shapes_[0]->from;
    const Geometry parent = displayed(atRest(scene.find(on.parents[0])->geometry), projection_.camera());
    const Pixel at = projection_.toPixel(handle_.position).value_or(start_) + (pointer_ - start_);
    if (const auto track = trackOf(scene.find(on.parents[0])->geometry, on)) {
        const double length = lengthOf(track->direction);
        if (const auto along = projection_.alongAxis(at, handle_.position, unit(track->direction));
            along && length > 0) {
            const double t =
                snapped(on.place.x + *along / length, snap ? 0.05 : powerOfTenBelow(3 * quantum_ / length));
            parameter_ = std::clamp(t, track->first, track->last);
            destination_ = track->at(*parameter_);
        }
        return;
    }
    // In 2D the point goes to the nearest place by itself. In space it goes to the one under the pointer.
    const Line<double> sight = projection_.sightAt(at);
    const auto border = equationOf(parent);
    const Vec under =
        projection_.camera().flat
            ? sight.origin
            : precompiled::closestPoints(Geometry(sight), border ? Geometry(*border) : parent).pointA;
    if (projection_.inFront(projection_.toView(under))) {
        const double step = snap ? projection_.gridStep() : quantum_;
        destination_ = {snapped(under.x, step), snapped(under.y, step),
                        projection_.camera().flat ? 0 : snapped(under.z, step)};
    }
}

void Drag::followTurn(bool snap) {
    const bool winds = handle_.kind == HandleKind::MotionTurn;
    const Vec pivot = winds ? pivotOf(shapes_.back()->geometry) : handle_.position;
    const Vec& axis = handle_.axis;
    const Vec sight = projection_.sightTo(pivot);
    double angle = 0;
    if (std::abs(glm::dot(sight, axis)) > 0.3) {
        const auto from = projection_.onPlane(start_, pivot, axis);
        const auto to = projection_.onPlane(pointer_, pivot, axis);
        if (!from || !to) {
            return;
        }
        angle = std::atan2(glm::dot(glm::cross(unit(*from - pivot), unit(*to - pivot)), axis),
                           glm::dot(unit(*from - pivot), unit(*to - pivot)));
        angle = winds ? angle_ + std::remainder(angle - angle_, 360 * degree) : angle;
    } else { // Seen edge-on, the ring rolls under the pointer.
        const Vec tangent = projection_.directionToView(unit(glm::cross(sight, axis)));
        angle = glm::dot(pointer_ - start_, Pixel(tangent.x, -tangent.y)) * projection_.pixelSize(pivot) /
                handle_.size;
    }
    angle_ = snapped(angle / degree, snap ? 15 : 0.01) * degree;
}

void Drag::followScale(bool snap) {
    double growth = (pointer_.x - start_.x - (pointer_.y - start_.y)) / 150;
    if (handle_.kind == HandleKind::ScaleAxis) {
        const auto from = projection_.alongAxis(start_, handle_.position, handle_.axis);
        const auto to = projection_.alongAxis(pointer_, handle_.position, handle_.axis);
        if (!from || !to) {
            return;
        }
        growth = (*to - *from) / handle_.size;
    }
    const double step = snap ? 0.25 : 0.001;
    factor_ = std::max(snapped(growth > 0 ? 1 + growth : std::exp(growth), step), step);
}

Geometry Drag::changed(const Geometry& geometry) const {
    const Vec& from = handle_.position;
    const auto field = static_cast<std::size_t>(handle_.index);
    switch (handle_.kind) {
    case HandleKind::TurnRing:
        return rotated(geometry, from, handle_.axis, angle_);
    case HandleKind::ScaleAxis:
        return scaled(
            geometry, from,
            glm::mix(Vec(1), Vec(factor_), glm::equal(glm::ivec3(0, 1, 2), glm::ivec3(handle_.index))));
    case HandleKind::ScaleAll:
        return scaled(geometry, from, Vec(factor_));
    case HandleKind::Vertex:
        return withVertexAt(geometry, field, destination_);
    case HandleKind::Direction:
        return withArrowTip(geometry, field, from - handle_.axis * handle_.size, from, destination_);
    case HandleKind::Radius:
        return withRadiusGrown(geometry, handle_.axis, glm::dot(destination_ - from, handle_.axis));
    case HandleKind::BoxSide:
        return withBoxSidesMoved(geometry, handle_.sides, from, destination_);
    case HandleKind::MotionTip:
        return withMotionTip(geometry, field, from, destination_);
    case HandleKind::MotionTurn:
        return withTurnGrown(geometry, angle_);
    default:
        return selection_.vertex().value_or(SIZE_MAX) < verticesOf(geometry).size()
                   ? withVertexAt(geometry, *selection_.vertex(), destination_)
                   : carried(geometry, from, destination_);
    }
}

void Drag::apply(Scene& scene) const {
    if (destination_ == handle_.position && angle_ == 0 && factor_ == 1) {
        return;
    }
    if (parameter_) {
        setNumber(scene, shapes_[0]->id, parameterKey, *parameter_);
        return;
    }
    for (const ShapePtr& shape : shapes_) {
        Geometry geometry = changed(shape->geometry);
        if (!snapTarget_ && angle_ == 0) {
            geometry = tidied(geometry, shape->geometry, quantum_ / 100, scene.precision);
        }
        if (!flawOf(rounded(geometry, scene.precision), scene.dimension)) {
            scene.setGeometry(shape->id, geometry);
        }
    }
}

std::string Drag::label() const {
    std::string_view verb = handle_.belongsToGizmo() ? "Move" : "Reshape";
    if (slides()) {
        verb = "Slide";
    } else if (handle_.kind == HandleKind::TurnRing) {
        verb = "Turn";
    } else if (handle_.kind >= HandleKind::MotionTip) {
        verb = "Change the motion of";
    } else if (handle_.kind == HandleKind::ScaleAxis || handle_.kind == HandleKind::ScaleAll) {
        verb = "Scale";
    }
    return fmt::format("{} {}", verb,
                       shapes_.size() == 1 ? excerpt(shapes_.front()->name)
                                           : counted(shapes_.size(), "shape"));
}

std::string Drag::amountText() const {
    if (angle_ != 0) {
        return briefText(angle_ / degree) + "°";
    }
    return factor_ != 1 ? "×" + briefText(factor_) : briefText(lengthOf(destination_ - handle_.position));
}

} // namespace graze::viewer
