#include "tools/explain/descent.hpp"

#include "text/formula/formula.hpp"
#include "text/text.hpp"

#include <graze/exact/separation.hpp>

#include <fmt/format.h>

#include "scene/motion.hpp"
#include <bit>
#include <set>

namespace graze::viewer {
namespace {

constexpr std::size_t mostDrawnBoxes = 200;

/// The nodes from the root to the leaf that holds a triangle.
std::vector<std::uint32_t> pathTo(const Mesh<double>& mesh, std::uint32_t triangle) {
    const auto& data = dataOf(mesh);
    const auto place =
        static_cast<std::uint32_t>(std::ranges::find(data.order, triangle) - data.order.begin());
    std::vector<std::uint32_t> path{0};
    while (data.nodes[path.back()].count == 0) {
        const std::uint32_t second = data.nodes[path.back()].first + 1;
        std::uint32_t leftmost = second;
        while (data.nodes[leftmost].count == 0) {
            leftmost = data.nodes[leftmost].first;
        }
        path.push_back(place >= data.nodes[leftmost].first ? second : second - 1);
    }
    return path;
}

void sketchBox(Sketch& sketch, const BoxSolid& box, Tint tint) {
    const std::vector<Vec> corners = cornersOf(box);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (std::has_single_bit(i ^ j)) {
                sketch.guide(between(corners[j], corners[i]), tint);
            }
        }
    }
}

/// Returns the shape with its triangle in place of the mesh.
ShapePtr descend(Descent& descent, const ShapePtr& shape, const Feature& feature,
                 const std::set<std::uint32_t>& opened, Tint tint) {
    const auto surface = surfaceOf(shape->geometry);
    if (!surface) {
        return shape;
    }
    const std::uint32_t triangle = feature.triangle - 1;
    const std::vector<std::uint32_t> path = pathTo(surface->mesh, triangle);
    for (const std::uint32_t node : opened.size() <= mostDrawnBoxes ? opened : std::set<std::uint32_t>()) {
        if (std::ranges::count(path, node) == 0) {
            sketchBox(descent.sketch, surface->boxOf(node), Tint::Quiet);
        }
    }
    for (const std::uint32_t node : path) {
        sketchBox(descent.sketch, surface->boxOf(node), node == path.back() ? Tint::Plain : tint);
    }
    descent.prose += fmt::format(
        "${}$ has {} in a tree of boxes. The search opens {} of its {}, nearer ones first, and "
        "skips each that lies beyond the best so far. Triangle {} decides, {} below the root.\n",
        shapeMarkup(shape->name), counted(surface->mesh.triangles().size(), "triangle"), opened.size(),
        dataOf(surface->mesh).nodes.size(), triangle, counted(path.size() - 1, "level"));
    Geometry piece = triangleOf(shape->geometry, triangle);
    piece.motion = shape->geometry.motion;
    if (piece.motion) {
        piece.motion->pivot = pivotOf(shape->geometry);
    }
    return std::make_shared<const Shape>(Shape{shape->id, shape->name, piece, shape->color});
}

} // namespace

Descent descentOf(const PairReport& report) {
    const PairCase& pair = report.pair;
    ClosestPoints<double> deciding = decidingFeatures(pair);
    if (const auto& impact = report.exact.impact; impact && impact->t > 0) {
        deciding.featureA.triangle = impact->triangleA ? *impact->triangleA + 1 : 0;
        deciding.featureB.triangle = impact->triangleB ? *impact->triangleB + 1 : 0;
    }
    std::array<std::set<std::uint32_t>, 2> opened;
    for (const auto& [first, second] : detail::openedNodes(pair.a, pair.b)) {
        opened[0].insert(first);
        opened[1].insert(second);
    }
    Descent descent;
    const ShapePtr a = descend(descent, report.a, deciding.featureA, opened[0], Tint::A);
    const ShapePtr b = descend(descent, report.b, deciding.featureB, opened[1], Tint::B);
    if (contactStateOf(report.exact) == ContactState::Enclosed) {
        descent.prose += "No triangle is met. But a ray from one shape crosses the solid mesh an odd number "
                         "of times, so it is "
                         "inside. The steps measure the way to the surface.\n";
    }
    descent.ofPieces =
        reportOn({.precision = pair.precision, .accuracy = pair.accuracy}, a, b, pair.tolerance);
    return descent;
}

} // namespace graze::viewer
