#include "draw/paint_mesh.hpp"

#include "draw/volumes.hpp"

#include <graze/precompiled.hpp>

#include <set>

namespace graze::viewer {
namespace {

constexpr std::size_t mostDrawnPlaces = 30'000;
constexpr std::size_t mostDrawnCurves = 4000;
/// Up to this many contacts, the part of each triangle that is inside a solid is lit.
constexpr std::size_t mostCutExactly = 16;
/// Up to this many triangles, each edge is a smooth line.
constexpr std::size_t mostOutlined = 600;

void paintShared(Canvas& canvas, const PairCase& pair, const Contact<double>& contact) {
    const auto piece = [](const Geometry& shape, std::optional<std::uint32_t> triangle) -> Geometry {
        if (!triangle) {
            return shape;
        }
        const std::vector<Vec> corners = surfaceOf(shape)->cornersOf(*triangle);
        return Triangle<double>{corners[0], corners[1], corners[2]};
    };
    const Geometry a = piece(pair.a, contact.triangleA);
    const Geometry b = piece(pair.b, contact.triangleB);
    const auto shared = precompiled::evaluate(a, b).overlap;
    if (shared && shared->points.empty()) {
        paintSharedRegion(canvas, a, b);
    } else if (shared) {
        const Pen pen{canvas.theme().shared, 3, 0, Layer::Front};
        shared->points.size() == 1 ? canvas.dot(shared->points[0], 3, pen.color)
                                   : canvas.polyline(shared->points, pen, shared->points.size() > 2);
    }
}

} // namespace

std::pair<Vec, double> unitCubeOf(const Mesh<double>& mesh) {
    const BoxSolid box = MeshSurface{mesh}.boxOf();
    return {box.center, maxAbs(box.halfExtents) > 0 ? maxAbs(box.halfExtents) : 1};
}

void paintMesh(Canvas& canvas, const MeshSurface& surface, const ShapeStyle& style) {
    const Projection& view = canvas.projection();
    const auto [center, size] = unitCubeOf(surface.mesh);
    const auto axis = [&, scale = size / view.camera().distance](int i) {
        return glm::vec3(view.directionToView(surface.linear[i] * scale));
    };
    canvas.list().meshes.push_back({surface.mesh,
                                    {axis(0), axis(1), axis(2)},
                                    view.toView(surface.offset + surface.linear * center),
                                    faded(style.color, style.weight > 2 ? 1 : 0.85)});
    const std::size_t count = surface.mesh.triangles().size();
    for (std::size_t i = 0; i < count && count <= mostOutlined && !style.brief; ++i) {
        canvas.polyline(surface.cornersOf(i), {faded(style.color, 0.45), style.weight / 1.8}, true);
    }
}

void paintMeshContacts(Canvas& canvas, const PairReport& report) {
    const std::span<const Contact<double>> contacts = report.exact.contacts;
    const Color color = canvas.theme().shared;
    for (const auto& [shape, member] : {std::pair{&report.pair.a, &Contact<double>::triangleA},
                                        {&report.pair.b, &Contact<double>::triangleB}}) {
        const auto surface = surfaceOf(*shape);
        std::set<std::uint32_t> drawn;
        for (const Contact<double>& contact :
             contacts.first(surface ? std::min(contacts.size(), mostDrawnPlaces) : 0)) {
            if (drawn.insert(*(contact.*member)).second) {
                const std::vector<Vec> corners = surface->cornersOf(*(contact.*member));
                canvas.polygon(corners, faded(color, contacts.size() <= mostCutExactly ? 0.16 : 0.5),
                               Layer::Front);
                canvas.polyline(corners, {faded(color, 0.7), 1, 0, Layer::Front}, true);
            }
        }
    }
    const bool hasSolid = isSolid(kindOf(report.pair.a)) || isSolid(kindOf(report.pair.b));
    for (const Contact<double>& contact : contacts.first(
             hasSolid && contacts.size() > mostCutExactly ? 0 : std::min(contacts.size(), mostDrawnCurves))) {
        paintShared(canvas, report.pair, contact);
    }
}

void paintMeshPlaces(Canvas& canvas, const MeshSurface& surface, const MeshHealth::Places& places,
                     const Pen& pen) {
    for (const auto& [a, b, c] : std::span(places).first(std::min(places.size(), mostDrawnPlaces))) {
        if (b == c) {
            canvas.line(surface.pointAt(a), surface.pointAt(b), pen);
        } else {
            const std::vector<Vec> corners{surface.pointAt(a), surface.pointAt(b), surface.pointAt(c)};
            canvas.polygon(corners, faded(pen.color, 0.4), pen.layer);
            canvas.polyline(corners, pen, true);
        }
    }
}

} // namespace graze::viewer
