#include "interaction/handles.hpp"

#include "scene/motion.hpp"
#include "scene/pose.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace graze::viewer {
namespace {

constexpr double gizmoPixels = 88;
constexpr double arrowPixels = 120;
constexpr double grabPixels = 8;

/// An arrow that points at the eye cannot be dragged, and neither can a square seen edge-on.
double foreshortening(const Projection& projection, const Vec& point, const Vec& axis) {
    return std::abs(glm::dot(projection.sightTo(point), axis));
}

bool canDragAlong(const Projection& projection, const Vec& point, const Vec& axis) {
    return foreshortening(projection, point, axis) < 0.985;
}

/// How far on screen a solid reaches from its middle, if it is small enough for the gizmo to stand around it.
double clearanceOf(const Geometry& geometry, const Projection& projection) {
    constexpr double mostPixels = 80;
    if (!isSolid(kindOf(geometry)) || isUnbounded(kindOf(geometry))) {
        return 0;
    }
    const Bounds bounds = visibleBounds(geometry);
    const Vec half = (bounds.max - bounds.min) / 2.0;
    const double pixels =
        (isBox(kindOf(geometry)) ? lengthOf(half) : maxAbs(half)) / projection.pixelSize(bounds.center());
    return pixels <= mostPixels ? pixels + 4 : 0;
}

/// Makes an arrow or a square begin that many pixels from the pivot, however it is foreshortened.
Handle standingClear(Handle handle, double clearance, const Projection& projection) {
    constexpr double arrowBeyond = 42;
    const bool isSquare = handle.kind == HandleKind::MovePlane;
    const Vec outward = isSquare ? Vec(1) - handle.axis : handle.axis;
    const double shown = std::max(lengthOf(glm::cross(outward, projection.sightTo(handle.position))), 0.3);
    const double perPixel = projection.pixelSize(handle.position) / shown;
    handle.start = clearance * perPixel;
    if (clearance > 0 && !isSquare) {
        handle.size = std::max(handle.size, handle.start + arrowBeyond * perPixel);
    }
    return handle;
}

void addGizmo(std::vector<Handle>& handles, Tool tool, const Vec& pivot, const glm::dmat3& axes,
              double clearance, const Projection& projection) {
    const double size = gizmoPixels * projection.pixelSize(pivot);
    const bool flat = projection.camera().flat;
    for (int i = 0; i < 3; ++i) {
        if (tool == Tool::Turn) {
            if (!flat || i == 2) {
                handles.push_back({HandleKind::TurnRing, i, pivot, axes[i], size});
            }
            continue;
        }
        if (canDragAlong(projection, pivot, axes[i])) {
            const HandleKind kind = tool == Tool::Move ? HandleKind::MoveAxis : HandleKind::ScaleAxis;
            handles.push_back(standingClear({kind, i, pivot, axes[i], size}, clearance, projection));
        }
        if (tool == Tool::Move && !flat && foreshortening(projection, pivot, axes[i]) > 0.25) {
            handles.push_back(
                standingClear({HandleKind::MovePlane, i, pivot, axes[i], size}, clearance, projection));
        }
    }
    if (tool != Tool::Turn) {
        handles.push_back(
            {tool == Tool::Move ? HandleKind::MoveFree : HandleKind::ScaleAll, 0, pivot, Vec(0), size});
    }
}

void addBoxHandles(std::vector<Handle>& handles, const Solid& box, bool hasCorners,
                   const Projection& projection) {
    for (int code = 0; code < 27; ++code) {
        const Vec sides(glm::ivec3(code % 3, code / 3 % 3, code / 9) - 1);
        const double count = glm::dot(sides, sides);
        const Vec position = box.at(sides);
        const Vec outward = box.axes * sides;
        const bool flat = projection.camera().flat;
        if (flat && sides.z != 0) {
            continue;
        }
        if (hasCorners && count == (flat ? 2 : 3)) {
            handles.push_back({HandleKind::BoxSide, code, position, Vec(0), 0, sides});
        } else if (count == 1 && canDragAlong(projection, position, outward)) {
            handles.push_back({HandleKind::BoxSide, code, position, outward, 0, sides});
        }
    }
}

/// On the outline, up and to the left, where no arrow of the gizmo is.
Handle radiusHandle(const Solid& solid, int field, const Projection& projection) {
    const glm::dmat3& basis = projection.camera().basis;
    Vec outward = unit(basis[1] - basis[0]);
    const Vec across = unit(glm::cross(solid.axes[0], projection.sightTo(solid.center)));
    if (solid.halfExtents.x > 0 && across != Vec(0)) {
        outward = glm::dot(across, basis[1] - basis[0]) < 0 ? -across : across;
    }
    const Vec base = solid.at({-0.5, 0, 0});
    return {HandleKind::Radius, field,
            base + outward * std::max(solid.radius, 18 * projection.pixelSize(base)), outward};
}

/// On each rim of a curved shape, and beside a hull's outermost point.
void addRadiusHandles(std::vector<Handle>& handles, const Geometry& geometry, int field,
                      const Projection& projection) {
    const Vec upLeft = unit(projection.camera().basis[1] - projection.camera().basis[0]);
    const Outline outline = outlineOf(geometry);
    if (const auto* curved = std::get_if<CurvedSolid>(&outline)) {
        const Vec axis = unit(curved->axes[0]);
        const Vec across = unit(glm::cross(axis, projection.sightTo(curved->center)));
        const Vec side = across == Vec(0) ? upLeft : across * (glm::dot(across, upLeft) < 0 ? -1.0 : 1.0);
        const Vec arm =
            curved->axes * unit({0, glm::dot(curved->axes[1], side), glm::dot(curved->axes[2], side)});
        for (const Ring& ring : curved->profile) {
            const Vec base = curved->center + curved->axes[0] * ring.along;
            const Vec outward = arm == Vec(0) ? side : unit(arm);
            if (ring.radius == 1 && ring.normalOut == 0) {
                handles.push_back({HandleKind::Radius, field + (ring.along > 0 ? 1 : 0),
                                   base + outward * std::max(lengthOf(arm), 18 * projection.pixelSize(base)),
                                   outward});
            }
        }
    } else if (const auto* hull = std::get_if<HullSolid>(&outline)) {
        const Vec base =
            std::ranges::max(hull->points, {}, [&](const Vec& point) { return glm::dot(point, upLeft); });
        handles.push_back({HandleKind::Radius, field,
                           base + upLeft * std::max(hull->radius, 22 * projection.pixelSize(base)), upLeft});
    } else {
        handles.push_back(radiusHandle(solidOf(geometry).value(), field, projection));
    }
}

/// Of a fine hull, only the points that are nearest the eye.
void addVertexHandles(std::vector<Handle>& handles, const std::vector<Vec>& vertices,
                      const Projection& projection) {
    constexpr std::size_t most = 200;
    std::vector<Handle> all(vertices.size() > 1 ? vertices.size() : 0); // One alone is the gizmo's centre.
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i] = {HandleKind::Vertex, static_cast<int>(i), vertices[i]};
    }
    if (all.size() > most) {
        std::ranges::nth_element(all, all.begin() + most, {}, [&](const Handle& handle) {
            return lengthOf(projection.toView(handle.position));
        });
        all.resize(most);
    }
    handles.insert(handles.end(), all.begin(), all.end());
}

void addFieldHandles(std::vector<Handle>& handles, const Geometry& geometry, const Projection& projection) {
    const ShapeKind kind = kindOf(geometry);
    if (isBox(kind) || findField(geometry, FieldRole::HalfExtents) != nullptr) {
        addBoxHandles(handles, boxOf(geometry).value(), isBox(kind), projection);
        return;
    }
    addVertexHandles(handles, verticesOf(geometry), projection);
    int index = 0;
    for (const Field& field : localFieldsOf(geometry)) {
        if (field.role == FieldRole::Radius) {
            addRadiusHandles(handles, geometry, index, projection);
        } else if (field.role == FieldRole::Direction || field.role == FieldRole::Normal) {
            const auto [base, tip] = *directionArrow(geometry, projection);
            handles.push_back({HandleKind::Direction, index, tip, unit(tip - base), lengthOf(tip - base)});
        }
        ++index;
    }
}

void addMotionHandles(std::vector<Handle>& handles, const Geometry& geometry, const Projection& projection) {
    const Motion<double>& motion = *geometry.motion;
    if (motion.to) {
        for (const Field& field : motionFieldsOf(geometry)) {
            handles.push_back({HandleKind::MotionTip, field.item, field.vector(geometry)});
        }
        return;
    }
    // With no translation the tip would hide the gizmo's centre, so it waits beside that.
    const Vec start = anchorOf(geometry, projection.camera().target);
    const Vec aside =
        (projection.camera().basis[0] - projection.camera().basis[1]) * (24 * projection.pixelSize(start));
    handles.push_back(
        {HandleKind::MotionTip, 0, start + (motion.translation == Vec(0) ? aside : motion.translation)});
    if (motion.turns()) {
        const Vec knob = turnArc(geometry, projection).back();
        handles.push_back(
            {HandleKind::MotionTurn, 0, knob, unit(motion.turn), lengthOf(knob - pivotOf(geometry))});
    }
}

/// Those along which `scaled` works.
glm::dmat3 scalingAxesOf(const Geometry& geometry) {
    if (geometry.pose) {
        const glm::dmat3 linear = affineOf(geometry).linear;
        return {unit(linear[0]), unit(linear[1]), unit(linear[2])};
    }
    return rotationOf(geometry) ? axesOf(*rotationOf(geometry)) : glm::dmat3(1);
}

bool inside(const std::vector<Pixel>& loop, Pixel pixel) {
    int turns = 0;
    for (std::size_t i = 0; i + 1 < loop.size(); ++i) {
        const Pixel edge = loop[i + 1] - loop[i];
        turns += edge.x * (pixel.y - loop[i].y) > edge.y * (pixel.x - loop[i].x) ? 1 : -1;
    }
    return static_cast<std::size_t>(std::abs(turns)) + 1 == loop.size();
}

/// Lower is better; more than grabPixels is a miss. Small handles win over the long ones that cross them.
double grabScore(const Handle& handle, const Projection& projection, Pixel pixel) {
    std::vector<Pixel> line;
    for (const Vec& point : linesOf(handle)) {
        const auto at = projection.toPixel(point);
        if (!at) {
            return infinity;
        }
        line.push_back(*at);
    }
    if (line.size() == 1) {
        const double distance = glm::distance(line[0], pixel);
        return distance > grabPixels + 1 ? infinity
                                         : distance - grabPixels - (handle.belongsToGizmo() ? 2 : 1);
    }
    if (handle.kind == HandleKind::MovePlane) {
        return inside(line, pixel) ? grabPixels / 4 : infinity;
    }
    double distance = infinity;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        distance = std::min(distance, distanceToSegment(pixel, line[i], line[i + 1]));
    }
    return distance;
}

} // namespace

bool isEditable(const Shape& shape, int dimension) {
    const bool isDriven = shape.slides() && !shape.formulas.empty();
    return shape.visible && !shape.locked && !shape.isDetermined() && !isDriven && !flawOf(shape, dimension);
}

std::vector<ShapePtr> editableShapes(const Scene& scene, const Selection& selection) {
    std::vector<ShapePtr> shapes;
    for (const ShapeId id : selection.ids()) {
        if (ShapePtr shape = scene.find(id); shape && isEditable(*shape, scene.dimension)) {
            shapes.push_back(std::move(shape));
        }
    }
    return shapes;
}

std::optional<std::pair<Vec, Vec>> directionArrow(const Geometry& geometry, const Projection& projection) {
    const Field* direction = findField(geometry, FieldRole::Direction);
    const Field* field = direction != nullptr ? direction : findField(geometry, FieldRole::Normal);
    if (field == nullptr) {
        return std::nullopt;
    }
    const Vec base = anchorOf(geometry, projection.camera().target);
    const Vec vector = direction != nullptr ? spanOf(geometry)->direction : equationOf(geometry)->normal;
    // A direction is shown at its true length, so that its tip is t = 1, while that fits the view.
    const double pixel = projection.pixelSize(base);
    const double length =
        direction != nullptr ? std::clamp(lengthOf(vector), 30 * pixel, 400 * pixel) : arrowPixels * pixel;
    return std::pair(base, base + (vector == Vec(0) ? unit({-1, -1, 0}) : unit(vector)) * length);
}

std::vector<Handle> handlesFor(const Scene& scene, const Selection& selection, Tool tool,
                               const Projection& projection) {
    const std::vector<ShapePtr> shapes = editableShapes(scene, selection);
    if (shapes.empty()) {
        return {};
    }
    const Geometry& last = shapes.back()->geometry;
    const bool single = selection.ids().size() == 1;
    if (single && shapes.back()->slides()) {
        return {{HandleKind::MoveFree, 0, anchorOf(last)}};
    }
    Bounds anchors;
    for (const ShapePtr& shape : shapes) {
        anchors.include(anchorOf(shape->geometry, projection.camera().target));
    }
    Vec pivot = anchors.min == anchors.max ? anchors.min : anchors.center();
    if (tool == Tool::Move && selection.vertex() && *selection.vertex() < verticesOf(last).size()) {
        pivot = verticesOf(last)[*selection.vertex()];
    }
    std::vector<Handle> handles;
    if (const auto plane = equationOf(last); plane && single && tool == Tool::Move) {
        handles.push_back({HandleKind::MoveFree, 0, pivot}); // Only a move along its normal changes a plane.
        if (canDragAlong(projection, pivot, unit(plane->normal))) {
            handles.push_back({HandleKind::MoveAxis, 3, pivot, unit(plane->normal),
                               gizmoPixels * projection.pixelSize(pivot)});
        }
    } else {
        addGizmo(handles, tool, pivot, single && tool == Tool::Scale ? scalingAxesOf(last) : glm::dmat3(1),
                 single && !selection.vertex() ? clearanceOf(last, projection) : 0, projection);
    }
    if (single) {
        addFieldHandles(handles, last, projection);
    }
    if (single && last.motion) {
        addMotionHandles(handles, last, projection);
    }
    std::erase_if(handles, [&](const Handle& handle) { return !projection.toPixel(handle.position); });
    return handles;
}

std::vector<Vec> turnArc(const Geometry& geometry, const Projection& projection) {
    constexpr double mostDrawn = 12 * std::numbers::pi;
    const Vec pivot = pivotOf(geometry);
    const Vec axis = unit(geometry.motion->turn);
    const double angle = lengthOf(geometry.motion->turn);
    const double drawn = angle > mostDrawn ? mostDrawn + std::fmod(angle, 2 * std::numbers::pi) : angle;
    const Vec start = unit(perpendicular(axis) - glm::cross(axis, perpendicular(axis)));
    std::vector<Vec> points(static_cast<std::size_t>(drawn * 12) + 2);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double along = drawn * static_cast<double>(i) / static_cast<double>(points.size() - 1);
        points[i] = pivot + (start * std::cos(along) + glm::cross(axis, start) * std::sin(along)) *
                                ((58 + 1.4 * along) * projection.pixelSize(pivot));
    }
    return points;
}

std::vector<Vec> linesOf(const Handle& handle) {
    const Vec& center = handle.position;
    switch (handle.kind) {
    case HandleKind::MoveAxis:
    case HandleKind::ScaleAxis:
        return {center + handle.axis * std::max(0.12 * handle.size, handle.start),
                center + handle.axis * handle.size};
    case HandleKind::MovePlane: {
        const Vec u = glm::dmat3(handle.size)[(handle.index + 1) % 3];
        const Vec v = glm::dmat3(handle.size)[(handle.index + 2) % 3];
        const double low = std::max(0.28, handle.start / handle.size);
        const double high = low + 0.22;
        const auto corner = [&](double i, double j) { return center + u * i + v * j; };
        return {corner(low, low), corner(high, low), corner(high, high), corner(low, high), corner(low, low)};
    }
    case HandleKind::TurnRing:
        return circlePoints(center, handle.axis, handle.size);
    default:
        return {center};
    }
}

std::optional<Handle> handleAt(const std::vector<Handle>& handles, const Projection& projection, Pixel pixel,
                               bool overShape) {
    std::optional<Handle> best;
    double bestScore = overShape ? grabPixels / 2 : grabPixels;
    for (const Handle& handle : handles) {
        if (const double score = grabScore(handle, projection, pixel); score < bestScore) {
            bestScore = score;
            best = handle;
        }
    }
    return best;
}

} // namespace graze::viewer
