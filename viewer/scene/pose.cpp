#include "scene/pose.hpp"

#include <graze/convex/frame.hpp>

#include <glm/matrix.hpp>

#include <algorithm>

namespace graze::viewer {
namespace {

template <auto Member>
double& poseAt(Geometry& geometry, int /*item*/, int index) {
    return componentOf(geometry.pose.value().*Member, index);
}

double& rowAt(Geometry& geometry, int row, int index) {
    return geometry.pose.value().rows.value()[static_cast<std::size_t>(row)][index];
}

/// The inverse is this divided by `size`, which keeps the determinant in range.
glm::dmat3 scaledInverse(const glm::dmat3& linear, double& size) {
    size = std::max({maxAbs(linear[0]), maxAbs(linear[1]), maxAbs(linear[2])});
    return glm::inverse(linear / size);
}

Solid solidAt(const Affine& pose, Solid solid) {
    solid.center = pose.pointAt(solid.center);
    solid.radius *= pose.radiusFactor;
    for (int i = 0; i < 3; ++i) {
        const Vec axis = pose.linear * solid.axes[i];
        solid.halfExtents[i] *= lengthOf(axis);
        solid.axes[i] = unit(axis);
    }
    return solid;
}

} // namespace

Plane<double> Affine::planeAt(const Plane<double>& plane) const {
    double size = 0;
    const Vec normal = plane.normal * scaledInverse(linear, size);
    return {normal, plane.w * size - glm::dot(normal, offset)};
}

Vec Affine::toLocal(const Vec& vector) const {
    double size = 0;
    const Vec local = scaledInverse(linear, size) * vector;
    return local / size;
}

Outline Affine::outlineAt(Outline outline) const {
    match(
        outline, [&](Point<double>& point) { point.position = pointAt(point.position); },
        [&](Span& span) { span = {pointAt(span.origin), linear * span.direction, span.first, span.last}; },
        [&](Plane<double>& plane) { plane = planeAt(plane); },
        [&](HalfspaceSolid& solid) { solid.border = planeAt(solid.border); },
        [&](Triangle<double>& triangle) {
            triangle = {pointAt(triangle.a), pointAt(triangle.b), pointAt(triangle.c)};
        },
        [&](BoxSolid& box) { box = {solidAt(*this, box)}; },
        [&](RoundSolid& round) {
            round = {solidAt(*this, round)};
            round.axes = axesAlong(round.axes[0]);
        },
        [&](HullSolid& hull) {
            std::ranges::transform(hull.points, hull.points.begin(),
                                   [&](const Vec& p) { return pointAt(p); });
            hull.radius *= radiusFactor;
        },
        [&](CurvedSolid& curved) { curved = {pointAt(curved.center), linear * curved.axes, curved.profile}; },
        [&](MeshSurface& surface) { surface = {surface.mesh, linear, offset}; });
    return outline;
}

Affine affineOf(const Geometry& geometry) {
    if (!geometry.pose) {
        return {};
    }
    const auto [x, y, z] = detail::frameOf<double>(*geometry.pose).columns;
    return {{x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y, z.z},
            geometry.pose->position,
            detail::radiusFactor(&*geometry.pose)};
}

std::span<const Field> poseFieldsOf(const Geometry& geometry) {
    using Type = Pose<double>;
    constexpr Field position{"pose.position", "Position", FieldRole::Position, poseAt<&Type::position>};
    static constexpr std::array inParts{
        position, Field{"pose.rotation", "Rotation", FieldRole::Rotation, poseAt<&Type::rotation>},
        Field{"pose.scale", "Scale", FieldRole::Scale, poseAt<&Type::scale>}};
    static constexpr std::array asMatrix{
        position, Field{"pose.rows[0]", "Matrix, row 0", FieldRole::MatrixRow, rowAt, 0},
        Field{"pose.rows[1]", "Matrix, row 1", FieldRole::MatrixRow, rowAt, 1},
        Field{"pose.rows[2]", "Matrix, row 2", FieldRole::MatrixRow, rowAt, 2}};
    if (!geometry.pose) {
        return {};
    }
    return geometry.pose->rows ? std::span<const Field>(asMatrix) : inParts;
}

} // namespace graze::viewer
