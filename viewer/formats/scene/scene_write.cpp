#include "formats/scene/scene_write.hpp"

#include "formats/scene/claim_json.hpp"
#include "formats/scene/figure_json.hpp"
#include "formats/scene/geometry_json.hpp"
#include "scene/outline.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace graze::viewer {
namespace {

std::string finished(JsonObjectWriter& object, const Extras& extras) {
    for (const auto& [key, json] : extras) {
        object.add(key, json);
    }
    return object.text();
}

/// What a file of format 1 kept but did not apply must not come alive in a later one.
Extras disarmed(Extras extras, int format, std::initializer_list<std::string_view> laterKeys) {
    for (auto& [key, json] : extras) {
        if (format > 1 && std::ranges::any_of(laterKeys, [&key = key](std::string_view later) {
                return sameWord(later, key);
            })) {
            key += "_not_applied";
        }
    }
    return extras;
}

std::string colorText(const ShapeColor& color) {
    if (const auto* rgb = std::get_if<Rgb>(&color)) {
        return fmt::format("\"#{:02x}{:02x}{:02x}\"", (*rgb)[0], (*rgb)[1], (*rgb)[2]);
    }
    return jsonString(paletteNames[std::get<PaletteColor>(color).index]);
}

std::string shapeText(const Scene& scene, std::size_t index, int format, const Path& folder) {
    const Shape& shape = *scene.shapes[index];
    JsonObjectWriter object;
    object.add("name", jsonString(shape.name));
    writeGeometry(object, shape.geometry, scene.precision, scene.dimension, {shape.file.get(), folder});
    writeFigureKeys(object, scene, shape);
    if (shape.color != defaultColor(index, shape.backdrop)) {
        object.add("color", colorText(shape.color));
    }
    if (!shape.visible) {
        object.add("visible", "false");
    }
    if (shape.locked) {
        object.add("locked", "true");
    }
    if (shape.backdrop) {
        object.add("backdrop", "true");
    }
    if (shape.teleported) {
        object.add("teleported", "true");
    }
    if (!shape.group.empty()) {
        object.add("group", jsonString(shape.group));
    }
    return finished(object,
                    disarmed(shape.extras, format,
                             {"pose", "motion", "teleported", "from", "formulas", "trace", "show_name"}));
}

std::string queryText(const Scene& scene, std::size_t index, int format) {
    const Query& query = scene.queries[index];
    JsonObjectWriter object;
    object.add("a", jsonString(scene.find(query.a)->name)).add("b", jsonString(scene.find(query.b)->name));
    if (query.tolerance != 0) {
        object.add("tolerance", jsonNumber(query.tolerance, scene.precision));
    }
    for (const auto& [key, claim] : {std::pair{"reported", &query.reported}, {"expect", &query.expect}}) {
        if (!claim->empty() || !claim->extras.empty()) {
            Claim written = *claim;
            written.extras = disarmed(claim->extras, format, {"impact", "contacts"});
            object.add(key, writeClaim(written, scene.dimension));
        }
    }
    if (!query.conventions.empty()) {
        object.add("conventions", writeConventions(query.conventions));
    }
    return finished(object, disarmed(query.extras, format, {"conventions"}));
}

std::string arrowText(const Arrow& arrow) {
    return JsonObjectWriter()
        .add("name", jsonString(arrow.name))
        .add("from", jsonVector(arrow.from))
        .add("vector", jsonVector(arrow.vector))
        .text();
}

std::string cameraText(const Viewpoint& camera) {
    JsonObjectWriter object;
    object.add("eye", jsonVector(camera.eye))
        .add("target", jsonVector(camera.target))
        .add("up", jsonVector(camera.up));
    if (camera.orthographic) {
        object.add("orthographic", "true");
    }
    return finished(object, camera.extras);
}

std::string listText(std::size_t count, const std::function<std::string(std::size_t)>& item, bool oneLine) {
    std::string text = "[";
    for (std::size_t i = 0; i < count; ++i) {
        text += i == 0 ? "" : (oneLine ? ", " : ",");
        text += oneLine ? "" : "\n    ";
        text += item(i);
    }
    return text + (oneLine || count == 0 ? "]" : "\n  ]");
}

std::string overlapJson(const Overlap<double>& overlap) {
    JsonObjectWriter object;
    object.add("kind", jsonString(overlapKey(overlap.kind)));
    switch (overlap.kind) {
    case OverlapKind::Point:
    case OverlapKind::Segment:
    case OverlapKind::Polygon: {
        std::string points;
        for (const Vec& point : overlap.points) {
            points += (points.empty() ? "" : ", ") + jsonVector(point);
        }
        object.add("points", '[' + points + ']');
        break;
    }
    case OverlapKind::Ray:
    case OverlapKind::Line:
        object.add("origin", jsonVector(overlap.origin)).add("direction", jsonVector(overlap.direction));
        break;
    case OverlapKind::Disc:
        object.add("center", jsonVector(overlap.center))
            .add("normal", jsonVector(overlap.normal))
            .add("radius", jsonNumber(overlap.radius));
        break;
    case OverlapKind::Plane:
        object.add("normal", jsonVector(overlap.normal)).add("w", jsonNumber(overlap.w));
        break;
    case OverlapKind::Region:
        break;
    }
    return object.text();
}

std::string contactJson(const Contact<double>& contact) {
    JsonObjectWriter object;
    for (const auto& [key, triangle] :
         {std::pair{"triangle_a", contact.triangleA}, {"triangle_b", contact.triangleB}}) {
        if (triangle) {
            object.add(key, std::to_string(*triangle));
        }
    }
    return object.add("depth", jsonNumber(contact.penetration.depth.value_or(infinity)))
        .add("normal", jsonVector(contact.penetration.normal))
        .text();
}

} // namespace

std::string answerValueJson(const AnswerValue& value, int dimension) {
    return match(
        value, [](std::monostate) { return std::string(); }, [](NoValue) { return std::string("null"); },
        [](bool truth) { return std::string(truth ? "true" : "false"); },
        [](double number) { return jsonNumber(number); },
        [&](const Vec& vector) { return jsonVector(vector, Precision::Float64, dimension); },
        [](const std::string& text) { return jsonString(text); },
        [](const Overlap<double>* overlap) { return overlapJson(*overlap); },
        [](std::uint32_t index) { return std::to_string(index); },
        [](const Contacts* contacts) { return '[' + joined(*contacts, ", ", contactJson) + ']'; });
}

std::string writeScene(const Scene& scene, SceneLayout layout, const Path& folder) {
    const int format = formatOf(scene);
    const bool oneLine = layout == SceneLayout::OneLine;
    std::string text = fmt::format("{{{}\"graze\": {}", oneLine ? "" : "\n  ", format);
    const auto add = [&](std::string_view key, std::string_view json) {
        text += fmt::format(",{}{}: {}", oneLine ? " " : "\n  ", jsonString(key), json);
    };
    for (const auto& [key, words] :
         {std::pair{"title", &scene.title}, {"label", &scene.label}, {"notes", &scene.notes}}) {
        if (!words->empty()) {
            add(key, jsonString(*words));
        }
    }
    add("precision", jsonString(toString(scene.precision)));
    add("dimension", std::to_string(scene.dimension));
    if (scene.accuracy) {
        add("accuracy", jsonNumber(*scene.accuracy));
    }
    if (!scene.conventions.empty()) {
        add("conventions", writeConventions(scene.conventions));
    }
    if (!scene.sliders.empty()) {
        add("sliders",
            listText(
                scene.sliders.size(), [&](std::size_t i) { return sliderJson(scene.sliders[i]); }, oneLine));
    }
    add("shapes", listText(
                      scene.shapes.size(), [&](std::size_t i) { return shapeText(scene, i, format, folder); },
                      oneLine));
    if (!scene.queries.empty() || !scene.allPairs) {
        add("queries",
            listText(
                scene.queries.size(), [&](std::size_t i) { return queryText(scene, i, format); }, oneLine));
        if (scene.allPairs) {
            add("all_pairs", "true");
        }
    }
    if (!scene.measurements.empty()) {
        const auto item = [&](std::size_t i) { return measurementJson(scene, scene.measurements[i]); };
        add("measurements", listText(scene.measurements.size(), item, oneLine));
    }
    if (!scene.values.empty()) {
        JsonObjectWriter values;
        for (const auto& [name, value] : scene.values) {
            values.add(name, jsonNumber(value));
        }
        add("values", values.text());
    }
    if (!scene.arrows.empty()) {
        add("arrows",
            listText(
                scene.arrows.size(), [&](std::size_t i) { return arrowText(scene.arrows[i]); }, oneLine));
    }
    if (scene.camera) {
        add("camera", cameraText(*scene.camera));
    }
    for (const auto& [key, json] :
         disarmed(scene.extras, format, {"conventions", "sliders", "measurements"})) {
        add(key, json);
    }
    return text + (oneLine ? "}" : "\n}\n");
}

} // namespace graze::viewer
