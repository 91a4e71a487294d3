#include "formats/import/import.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "formats/scene/scene_write.hpp"
#include "platform/failure.hpp"
#include "scene/dependencies.hpp"
#include "scene/edits.hpp"
#include "scene/transform.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace graze::viewer {

namespace {

bool uses(const Shape& shape, const Slider& slider) {
    return std::ranges::any_of(shape.formulas, [&](const FieldFormula& formula) {
        return std::ranges::count(formula.sliders, slider.name) > 0;
    });
}

/// A slider that the scene has already serves the pasted shapes too. `ids` are theirs in the scene.
void pasteFigureParts(Scene& scene, const Scene& pasted, const std::vector<ShapeId>& ids) {
    for (const Slider& slider : pasted.sliders) {
        if (scene.findSlider(slider.name) == nullptr) {
            scene.sliders.push_back(slider);
        }
    }
    for (Measurement measurement : pasted.measurements) {
        for (ShapeId& id : measurement.of) {
            id = ids[*pasted.indexOf(id)];
        }
        scene.measurements.push_back(std::move(measurement));
    }
    if (scene.sliders.size() > maxSliders || scene.measurements.size() > maxMeasurements) {
        throw Failure(
            fmt::format("A scene has at most {} sliders and {} measurements.", maxSliders, maxMeasurements));
    }
}

} // namespace

bool namesImport(const std::string& file) {
    const std::string_view extension = std::string_view(file).substr(std::min(file.rfind('.'), file.size()));
    constexpr std::array known{".wkt", ".csv", ".tsv", ".txt", ".log", ".xyz"};
    return namesMesh(file) ||
           std::ranges::any_of(known, [&](std::string_view ending) { return sameWord(extension, ending); });
}

std::string copyText(const Scene& scene, const std::vector<ShapeId>& ids) {
    const std::unordered_set<ShapeId> wanted(ids.begin(), ids.end());
    Scene part{.precision = scene.precision, .dimension = scene.dimension, .accuracy = scene.accuracy};
    std::ranges::copy_if(scene.shapes, std::back_inserter(part.shapes),
                         [&](const ShapePtr& shape) { return wanted.contains(shape->id); });
    std::ranges::copy_if(scene.queries, std::back_inserter(part.queries), [&](const Query& query) {
        return wanted.contains(query.a) && wanted.contains(query.b);
    });
    std::ranges::copy_if(
        scene.measurements, std::back_inserter(part.measurements), [&](const Measurement& each) {
            return std::ranges::all_of(each.of, [&](ShapeId id) { return wanted.contains(id); });
        });
    std::ranges::copy_if(scene.sliders, std::back_inserter(part.sliders), [&](const Slider& slider) {
        return std::ranges::any_of(part.shapes, [&](const ShapePtr& shape) { return uses(*shape, slider); });
    });
    freeOrphans(part);
    return writeScene(part);
}

std::vector<ShapeId> pasteInto(Scene& scene, const Scene& pasted) {
    if (scene.shapes.empty()) {
        scene.precision = pasted.precision;
        scene.dimension = pasted.dimension;
    }
    std::vector<Shape> shapes;
    for (const ShapePtr& shape : pasted.shapes) {
        if (!sameBits(rounded(shape->geometry, scene.precision), shape->geometry)) {
            scene.precision = Precision::Float64;
        }
        if (pasted.dimension == 3 &&
            (needsSpace(kindOf(shape->geometry)) || !sameBits(flattened(shape->geometry), shape->geometry))) {
            scene.dimension = 3;
        }
        shapes.push_back(*shape);
        if (std::holds_alternative<PaletteColor>(shape->color) && !scene.shapes.empty()) {
            shapes.back().color = defaultColor(scene.shapes.size() + shapes.size() - 1, shape->backdrop);
        }
    }
    const std::vector<ShapeId> ids = insertShapes(scene, std::move(shapes));
    for (Query query : pasted.queries) {
        query.a = ids[*pasted.indexOf(query.a)];
        query.b = ids[*pasted.indexOf(query.b)];
        scene.queries.push_back(std::move(query));
    }
    pasteFigureParts(scene, pasted, ids);
    return ids;
}

} // namespace graze::viewer
