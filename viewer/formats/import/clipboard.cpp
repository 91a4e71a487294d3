#include "formats/import/import.hpp"
#include "formats/mesh/mesh_file.hpp"
#include "formats/scene/scene_write.hpp"
#include "scene/edits.hpp"
#include "scene/transform.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <unordered_set>

namespace graze::viewer {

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
    return ids;
}

} // namespace graze::viewer
