#include "scene/edits.hpp"

#include "platform/failure.hpp"
#include "scene/convex_hull.hpp"
#include "scene/field_formulas.hpp"
#include "scene/measure.hpp"
#include "scene/names.hpp"
#include "scene/shapes/shape_type.hpp"
#include "scene/transform.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace graze::viewer {
namespace {

/// Hands out the palette colours that the scene uses least.
class ColorPool {
public:
    explicit ColorPool(const Scene& scene) {
        for (const ShapePtr& shape : scene.shapes) {
            if (const auto* color = std::get_if<PaletteColor>(&shape->color);
                color != nullptr && color->index < uses_.size()) {
                ++uses_[color->index];
            }
        }
    }

    ShapeColor next() {
        const auto index = static_cast<std::size_t>(std::ranges::min_element(uses_) - uses_.begin());
        ++uses_[index];
        return PaletteColor{index};
    }

private:
    std::array<std::size_t, paletteNames.size() - 1> uses_{}; // Grey is for backdrops.
};

Disturbance convertShapes(Scene& scene, const std::function<Geometry(const Geometry&)>& convert) {
    Disturbance disturbance;
    for (const ShapePtr& shape : std::vector(scene.shapes)) {
        const Geometry converted = convert(shape->geometry);
        if (sameBits(converted, shape->geometry)) {
            continue;
        }
        disturbance.changed.push_back(shape->name);
        if (flawOf(converted) && !flawOf(shape->geometry)) {
            disturbance.invalidated.push_back(shape->name);
        } else if (const double move = displacement(shape->geometry, converted);
                   move > disturbance.largestMove) {
            disturbance.largestMove = move;
            disturbance.movedMost = shape->name;
        }
        scene.setGeometry(shape->id, converted);
    }
    return disturbance;
}

} // namespace

ShapeId addShape(Scene& scene, const Geometry& geometry, std::string name) {
    const ShapeKind kind = kindOf(geometry);
    for (char letter = 'A'; name.empty() && isPoint(kind) && letter <= 'Z'; ++letter) {
        name = scene.findByName({&letter, 1}) ? "" : std::string(1, letter);
    }
    if (name.empty()) {
        const std::string_view stem = typeOf(kind).stems[scene.dimension == 2 ? 0 : 1];
        name = stem.empty() ? kindName(kind, scene.dimension) : stem;
    }
    return insertShapes(scene, {Shape{.name = name, .geometry = geometry, .color = ColorPool(scene).next()}})
        .front();
}

std::vector<ShapeId> insertShapes(Scene& scene, std::vector<Shape> shapes) {
    if (scene.shapes.size() + shapes.size() > maxShapes) {
        throw Failure(fmt::format("A scene holds at most {} shapes.", maxShapes));
    }
    NamePool names(scene);
    std::unordered_map<ShapeId, ShapeId> newIds;
    std::unordered_map<std::string, std::string> newNames;
    for (ShapeId next = scene.nextId; Shape& shape : shapes) {
        newIds[shape.id] = next++;
        std::string& name = newNames[shape.name];
        name = names.unique(shape.name);
        shape.name = name;
    }
    std::vector<ShapeId> ids;
    for (Shape& shape : shapes) {
        for (ShapeId& parent : shape.from ? std::span(shape.from->parents) : std::span<ShapeId>()) {
            parent = newIds.at(parent);
        }
        for (FieldFormula& formula : shape.formulas) {
            formula = withNames(formula, true, [&](const std::string& name) { return newNames.at(name); });
        }
        ids.push_back(scene.add(std::move(shape)));
    }
    scene.allPairs = true; // Otherwise a new shape would meet nothing.
    return ids;
}

std::vector<ShapeId> duplicateShapes(Scene& scene, const std::vector<ShapeId>& ids) {
    ColorPool colors(scene);
    std::vector<Shape> copies;
    for (const ShapeId id : ids) {
        if (const ShapePtr original = scene.find(id)) {
            copies.push_back({.name = original->name,
                              .geometry = original->geometry,
                              .color = colors.next(),
                              .extras = original->extras});
        }
    }
    return insertShapes(scene, std::move(copies));
}

Geometry hullOf(const Scene& scene, const std::vector<ShapeId>& ids) {
    Hull<double> hull;
    for (const ShapeId id : ids) {
        const Shape& shape = *scene.find(id);
        const ShapeKind kind = kindOf(shape.geometry);
        if (isUnbounded(kind) || isCurved(kind) || flawOf(shape)) {
            throw Failure(
                fmt::format("A hull cannot hold {}, which is {}.", excerpt(shape.name),
                            isUnbounded(kind) ? "endless" : (isCurved(kind) ? "curved" : "invalid")));
        }
        if (id != ids.front() && roundingRadiusOf(shape.geometry) != hull.radius) {
            throw Failure(fmt::format("A hull has one radius, and that of {} differs.", excerpt(shape.name)));
        }
        hull.radius = roundingRadiusOf(shape.geometry);
        std::ranges::copy(verticesOf(shape.geometry), std::back_inserter(hull.points));
        if (const auto surface = surfaceOf(shape.geometry)) {
            for (std::size_t i = 0; i < surface->mesh.pointCount(); ++i) {
                hull.points.push_back(surface->pointAt(i));
            }
        }
    }
    return withoutSparePoints(hull);
}

Hull<double> withoutSparePoints(const Hull<double>& hull) {
    const ConvexHull outline(hull.points);
    std::set<std::size_t> corners{outline.ends()[0], outline.ends()[1]};
    for (const auto& [from, to] : outline.edges()) {
        corners.insert({from, to});
    }
    // Inner points go only where there are too many, as the outline is rounded and might lose a true corner.
    std::vector<Vec> kept;
    for (std::size_t i = 0; i < hull.points.size() && kept.size() <= maxHullPoints; ++i) {
        if ((hull.points.size() <= maxHullPoints || corners.contains(i)) &&
            std::ranges::count(kept, hull.points[i]) == 0) {
            kept.push_back(hull.points[i]);
        }
    }
    if (kept.size() > maxHullPoints) {
        throw Failure(fmt::format("A hull has at most {} points.", maxHullPoints));
    }
    return Hull<double>{kept, hull.radius};
}

Geometry withPointAdded(Geometry hull, int dimension) {
    std::vector<Vec>& points = *pointListOf(hull);
    if (points.size() == maxHullPoints) {
        throw Failure(fmt::format("A hull has at most {} points.", maxHullPoints));
    }
    const ConvexHull outline(points);
    const Vec along = points[outline.ends()[1]] - points[outline.ends()[0]];
    const double size = along == Vec(0) ? 1 : lengthOf(along);
    Vec added = points[outline.ends()[0]] + along / 2.0 + perpendicular(along) * (size / 2);
    double largest = 0;
    for (const auto& [corners, neighbours, normal] : outline.faces()) {
        const Vec& start = points[corners[0]];
        const Vec first = (points[corners[1]] - start) / size;
        const Vec second = (points[corners[2]] - start) / size;
        const bool isSide = ConvexHull::bends(normal, outline.faces()[neighbours[0]].normal);
        const double extent =
            dimension == 2 ? (isSide ? lengthOf(first) : 0) : lengthOf(glm::cross(first, second));
        if (extent > largest) {
            largest = extent;
            added = start + size * (dimension == 2 ? first / 2.0 + unit(glm::cross(first, normal)) / 8.0
                                                   : (first + second) / 3.0 + normal / 8.0);
        }
    }
    const double step = roundLength(size / 100);
    points.emplace_back(snapped(added.x, step), snapped(added.y, step), snapped(added.z, step));
    return hull;
}

void renameShape(Scene& scene, ShapeId id, std::string_view name) {
    name = trimmed(name);
    if (name.empty()) {
        throw Failure("A shape needs a name.");
    }
    if (const ShapePtr owner = scene.findByName(name)) {
        if (owner->id == id) {
            return;
        }
        throw Failure(fmt::format("Another shape is called {}.", excerpt(name)));
    }
    if (const ShapePtr old = scene.find(id)) {
        restyleShapes(scene, {id}, [&](Shape& shape) { shape.name = name; });
        renameInFormulas(scene, true, old->name, std::string(name));
    }
}

void renameInFormulas(Scene& scene, bool ofShape, const std::string& oldName, const std::string& newName) {
    for (const ShapePtr& user : std::vector(scene.shapes)) {
        if (!user->formulas.empty()) {
            Shape shape = *user;
            for (FieldFormula& formula : shape.formulas) {
                formula = withNames(formula, ofShape,
                                    [&](const auto& name) { return name == oldName ? newName : name; });
            }
            scene.replace(std::move(shape));
        }
    }
}

void restyleShapes(Scene& scene, const std::vector<ShapeId>& ids, const std::function<void(Shape&)>& change) {
    for (const ShapeId id : ids) {
        if (const ShapePtr old = scene.find(id)) {
            Shape shape = *old;
            change(shape);
            scene.replace(std::move(shape));
        }
    }
}

Disturbance setPrecision(Scene& scene, Precision precision) {
    scene.precision = precision;
    for (Query& query : scene.queries) {
        const double largest =
            precision == Precision::Float32 ? std::numeric_limits<float>::max() : query.tolerance;
        query.tolerance = rounded(std::min(query.tolerance, largest), precision);
    }
    return convertShapes(scene, [&](const Geometry& geometry) { return rounded(geometry, precision); });
}

Disturbance setDimension(Scene& scene, int dimension) {
    scene.dimension = dimension;
    return dimension == 2 ? convertShapes(scene, flattened) : Disturbance{};
}

std::string describe(const Disturbance& disturbance) {
    if (disturbance.changed.empty()) {
        return "Nothing moved.";
    }
    std::string text = counted(disturbance.changed.size(), "shape") + " changed";
    if (disturbance.largestMove > 0) {
        text += fmt::format(", by at most {} ({})", briefText(disturbance.largestMove, 2),
                            excerpt(disturbance.movedMost));
    }
    if (!disturbance.invalidated.empty()) {
        text += fmt::format("; {} no longer valid, such as {}", disturbance.invalidated.size(),
                            excerpt(disturbance.invalidated.front()));
    }
    return text + '.';
}

} // namespace graze::viewer
