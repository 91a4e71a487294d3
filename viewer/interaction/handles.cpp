#include "interaction/handles.hpp"

#include <glm/geometric.hpp>

#include <cmath>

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

void addGizmo(std::vector<Handle>& handles, Tool tool, const Vec& pivot, const glm::dmat3& axes,
              const Projection& projection) {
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
            handles.push_back(
                {tool == Tool::Move ? HandleKind::MoveAxis : HandleKind::ScaleAxis, i, pivot, axes[i], size});
        }
        if (tool == Tool::Move && !flat && foreshortening(projection, pivot, axes[i]) > 0.25) {
            handles.push_back({HandleKind::MovePlane, i, pivot, axes[i], size});
        }
    }
    if (tool != Tool::Turn) {
        handles.push_back(
            {tool == Tool::Move ? HandleKind::MoveFree : HandleKind::ScaleAll, 0, pivot, Vec(0), size});
    }
}

void addBoxHandles(std::vector<Handle>& handles, const Solid& box, const Projection& projection) {
    for (int code = 0; code < 27; ++code) {
        const Vec sides(glm::ivec3(code % 3, code / 3 % 3, code / 9) - 1);
        const double count = glm::dot(sides, sides);
        const Vec position = box.at(sides);
        const Vec outward = box.axes * sides;
        const bool flat = projection.camera().flat;
        if (flat && sides.z != 0) {
            continue;
        }
        if (count == (flat ? 2 : 3)) {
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

void addFieldHandles(std::vector<Handle>& handles, const Geometry& geometry, const Projection& projection) {
    const ShapeKind kind = kindOf(geometry);
    if (isBox(kind)) {
        addBoxHandles(handles, *solidOf(geometry), projection);
        return;
    }
    const bool severalVertices = verticesOf(geometry).size() > 1; // One alone is the gizmo's centre.
    int index = 0;
    for (const Field& field : fieldsOf(geometry)) {
        if (field.role == FieldRole::Position && severalVertices) {
            handles.push_back({HandleKind::Vertex, index, field.vector(geometry)});
        } else if (field.role == FieldRole::Radius) {
            handles.push_back(radiusHandle(*solidOf(geometry), index, projection));
        } else if (field.role == FieldRole::Direction || field.role == FieldRole::Normal) {
            const auto [base, tip] = *directionArrow(geometry, projection);
            handles.push_back({HandleKind::Direction, index, tip, unit(tip - base), lengthOf(tip - base)});
        }
        ++index;
    }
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
        return inside(line, pixel) ? grabPixels / 2 : infinity;
    }
    double distance = infinity;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        distance = std::min(distance, distanceToSegment(pixel, line[i], line[i + 1]));
    }
    return distance;
}

} // namespace

std::vector<ShapePtr> editableShapes(const Scene& scene, const Selection& selection) {
    std::vector<ShapePtr> shapes;
    for (const ShapeId id : selection.ids()) {
        if (ShapePtr shape = scene.find(id);
            shape && shape->visible && !shape->locked && !flawOf(shape->geometry, scene.dimension)) {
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
    const Vec vector = field->vector(geometry);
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
        const bool ownAxes = single && tool == Tool::Scale && rotationOf(last);
        addGizmo(handles, tool, pivot, ownAxes ? axesOf(*rotationOf(last)) : glm::dmat3(1), projection);
    }
    if (single) {
        addFieldHandles(handles, last, projection);
    }
    std::erase_if(handles, [&](const Handle& handle) { return !projection.toPixel(handle.position); });
    return handles;
}

std::vector<Vec> linesOf(const Handle& handle) {
    const Vec& center = handle.position;
    switch (handle.kind) {
    case HandleKind::MoveAxis:
    case HandleKind::ScaleAxis:
        return {center + handle.axis * (0.12 * handle.size), center + handle.axis * handle.size};
    case HandleKind::MovePlane: {
        const Vec u = glm::dmat3(handle.size)[(handle.index + 1) % 3];
        const Vec v = glm::dmat3(handle.size)[(handle.index + 2) % 3];
        const auto corner = [&](double i, double j) { return center + u * i + v * j; };
        return {corner(0.28, 0.28), corner(0.5, 0.28), corner(0.5, 0.5), corner(0.28, 0.5),
                corner(0.28, 0.28)};
    }
    case HandleKind::TurnRing:
        return circlePoints(center, handle.axis, handle.size);
    default:
        return {center};
    }
}

std::optional<Handle> handleAt(const std::vector<Handle>& handles, const Projection& projection,
                               Pixel pixel) {
    std::optional<Handle> best;
    double bestScore = grabPixels;
    for (const Handle& handle : handles) {
        if (const double score = grabScore(handle, projection, pixel); score < bestScore) {
            bestScore = score;
            best = handle;
        }
    }
    return best;
}

} // namespace graze::viewer
