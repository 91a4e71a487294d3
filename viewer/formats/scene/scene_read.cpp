#include "formats/scene/scene_read.hpp"

#include "formats/lesson/lesson_read.hpp"
#include "formats/scene/claim_json.hpp"
#include "formats/scene/figure_json.hpp"
#include "formats/scene/geometry_json.hpp"
#include "scene/names.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace graze::viewer {
namespace {

std::optional<Rgb> parseHexColor(std::string_view text) {
    unsigned bits = 0;
    const char* last = text.data() + text.size();
    if ((text.size() != 7 && text.size() != 4) || text[0] != '#' ||
        std::from_chars(&text[1], last, bits, 16).ptr != last) {
        return std::nullopt;
    }
    const auto channel = [&](unsigned i) {
        return static_cast<std::uint8_t>(text.size() == 7 ? bits >> (8 * i) : (bits >> (4 * i) & 15U) * 17);
    };
    return Rgb{channel(2), channel(1), channel(0)};
}

ShapeColor readColor(const ObjectReader& shape, const Json& value) {
    if (value.kind == Json::Kind::Array && value.items.size() == 3) {
        const Vec given = shape.vector(value);
        const Vec channels = given * (given.x > 1 || given.y > 1 || given.z > 1 ? 1.0 : 255.0);
        if (glm::clamp(channels, 0.0, 255.0) == channels) {
            const auto byte = [&](int i) { return static_cast<std::uint8_t>(std::lround(channels[i])); };
            return Rgb{byte(0), byte(1), byte(2)};
        }
    }
    const std::string word = value.string();
    for (std::size_t i = 0; i < paletteNames.size(); ++i) {
        if (sameWord(word, paletteNames[i])) {
            return PaletteColor{i};
        }
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> common{{{"red", "#e5484d"},
                                                                                   {"orange", "#f5a524"},
                                                                                   {"purple", "#a855f7"},
                                                                                   {"gray", "#8b919e"},
                                                                                   {"white", "#fff"},
                                                                                   {"black", "#000"}}};
    const auto named =
        std::ranges::find_if(common, [&](const auto& entry) { return sameWord(word, entry.first); });
    if (const auto rgb = parseHexColor(named != common.end() ? named->second : trimmed(word))) {
        return *rgb;
    }
    shape.fail(value, fmt::format("color: expected \"#rrggbb\", [r, g, b] or one of {}, but found {}",
                                  fmt::join(paletteNames, ", "), excerpt(value.text)));
}

class SceneReader {
public:
    SceneReader(ObjectReader root, Warnings& invalidShapes, Progress* progress, int format)
        : root_(std::move(root)), invalidShapes_(invalidShapes), progress_(progress), format_(format) {}

    Scene read() {
        readHeader();
        figure_ = FigureReader(format_);
        readShapes(root_.required("shapes"));
        figure_.finish(root_, scene_, invalidShapes_);
        const Json* queries = root_.optional("queries");
        scene_.allPairs = root_.optionalBoolean("all_pairs").value_or(queries == nullptr);
        if (queries != nullptr) {
            readQueries(*queries);
        }
        if (const Json* camera = root_.optional("camera")) {
            readCamera(root_.child(*camera, "camera"));
        }
        readOwnNumbers();
        scene_.extras = root_.rest();
        return std::move(scene_);
    }

private:
    void readHeader() {
        format_ = readFormatVersion(root_, format_);
        if (const Json* precision = root_.optional("precision")) {
            const auto parsed = parsePrecision(root_.text(*precision));
            if (!parsed) {
                root_.fail(*precision,
                           fmt::format(R"(precision: expected "float32" or "float64", but found {})",
                                       excerpt(precision->text)));
            }
            scene_.precision = *parsed;
        }
        if (const Json* dimension = root_.optional("dimension")) {
            const double number = root_.number(*dimension);
            if (number != 2 && number != 3) {
                root_.fail(*dimension,
                           fmt::format("dimension: expected 2 or 3, but found {}", excerpt(dimension->text)));
            }
            scene_.dimension = static_cast<int>(number);
        }
        scene_.title = root_.optionalText("title");
        scene_.notes = root_.optionalText("notes");
        scene_.label = root_.optionalText("label");
        scene_.accuracy = readLength(root_, "accuracy", Precision::Float64);
        scene_.conventions = readConventions(root_, format_);
    }

    /// These change no answer, so a value in another form is no reason to refuse a scene.
    void readOwnNumbers() {
        root_.readNewerKey("values", 1, [&](const Json& object) {
            const ObjectReader reader = root_.child(object, "values");
            std::vector<std::pair<std::string, double>> values;
            for (const Json& member : reader.json().items) {
                values.emplace_back(member.key(), reader.number(member));
            }
            scene_.values = std::move(values);
        });
        root_.readNewerKey("arrows", 1, [&](const Json& list) {
            std::vector<Arrow> arrows;
            for (const Json& item : root_.list(list)) {
                ObjectReader reader = root_.child(item, "arrows");
                static constexpr std::array<std::string_view, 3> keys{"name", "from", "vector"};
                reader.refuseOtherKeys(keys, "an arrow has name, from and vector");
                arrows.push_back(
                    {reader.optionalText(keys[0]),
                     reader.vector(reader.required(keys[1]), Precision::Float64, scene_.dimension),
                     reader.vector(reader.required(keys[2]), Precision::Float64, scene_.dimension)});
            }
            scene_.arrows = std::move(arrows);
        });
    }

    void readShapes(const Json& list) {
        const std::vector<Json>& items = root_.list(list);
        if (items.size() > maxShapes) {
            root_.fail(list,
                       fmt::format("there are {} shapes, and the limit is {}", items.size(), maxShapes));
        }
        // Given names come first, so that a made-up one never takes the name of a later shape.
        for (const Json& item : items) {
            const Json* name = item.kind == Json::Kind::Object ? item.find("name") : nullptr;
            if (name != nullptr && name->kind != Json::Kind::Null && !nameIn(*name).empty() &&
                !names_.reserve(nameIn(*name))) {
                root_.fail(*name,
                           fmt::format("{}: name: an earlier shape has this name", excerpt(nameIn(*name))));
            }
        }
        scene_.shapes.reserve(items.size());
        for (const Json& item : items) {
            const std::size_t index = scene_.shapes.size();
            if (progress_ != nullptr) {
                progress_->report(0.5 + 0.5 * static_cast<double>(index) / static_cast<double>(items.size()));
            }
            readShape(root_.child(item, fmt::format("shape {}", index + 1)));
        }
    }

    std::string nameIn(const Json& value) const { return std::string(trimmed(root_.text(value))); }

    void readShape(ObjectReader reader) {
        Shape shape;
        if (const Json* name = reader.optional("name"); name != nullptr && !nameIn(*name).empty()) {
            shape.name = nameIn(*name);
            reader.setOwner(shape.name);
        }
        shape.geometry = readGeometry(reader, scene_.precision, scene_.dimension, format_, shape.file,
                                      figure_.givesFields(reader));
        if (shape.name.empty()) {
            shape.name = names_.unique(std::string(typeKey(kindOf(shape.geometry))));
        }
        shape.visible = reader.optionalBoolean("visible").value_or(true);
        shape.locked = reader.optionalBoolean("locked").value_or(false);
        shape.backdrop = reader.optionalBoolean("backdrop").value_or(false);
        reader.readNewerKey("teleported", format_,
                            [&](const Json& value) { shape.teleported = reader.boolean(value); });
        shape.group = reader.optionalText("group");
        const Json* color = reader.optional("color");
        shape.color =
            color != nullptr ? readColor(reader, *color) : defaultColor(scene_.shapes.size(), shape.backdrop);
        figure_.note(reader, shape, scene_.shapes.size());
        shape.extras = reader.rest();
        if (const auto flaw = flawOf(shape.geometry, scene_.dimension)) {
            const Json* field = reader.json().find(flaw->field.substr(0, flaw->field.find_first_of(".[")));
            ObjectReader(reader.source(), reader.json(), shape.name, invalidShapes_)
                .warn((field != nullptr ? *field : reader.json()).text, flaw->cause);
        }
        scene_.add(std::move(shape));
    }

    void readQueries(const Json& list) {
        const std::vector<Json>& items = root_.list(list);
        if (items.size() > maxSceneQueries) {
            root_.fail(list, fmt::format("there are {} queries, and the limit is {}", items.size(),
                                         maxSceneQueries));
        }
        const ShapeNames names(scene_);
        scene_.queries.reserve(items.size());
        for (const Json& item : items) {
            readQuery(root_.child(item, fmt::format("query {}", scene_.queries.size() + 1)), names);
        }
    }

    void readQuery(ObjectReader reader, const ShapeNames& names) {
        const auto reference = [&](std::string_view key) {
            const Json& value = reader.required(key);
            return shapeCalled(reader, value, names, reader.text(value)).id;
        };
        Query query{reference("a"), reference("b")};
        query.tolerance = readLength(reader, "tolerance", scene_.precision).value_or(0);
        if (const Json* reported = reader.optional("reported")) {
            query.reported =
                readClaim(reader.child(*reported, reader.owner() + ": reported"), scene_.dimension, format_);
        }
        if (const Json* expect = reader.optional("expect")) {
            query.expect =
                readClaim(reader.child(*expect, reader.owner() + ": expect"), scene_.dimension, format_);
        }
        query.conventions = readConventions(reader, format_);
        query.extras = reader.rest();
        scene_.queries.push_back(std::move(query));
    }

    void readCamera(ObjectReader reader) {
        Viewpoint camera;
        const int dimension = scene_.dimension;
        camera.eye = reader.vector(reader.required("eye"), Precision::Float64, dimension);
        camera.target =
            reader.optionalVector("target", Precision::Float64, dimension).value_or(camera.target);
        camera.up = reader.optionalVector("up", Precision::Float64, dimension).value_or(camera.up);
        camera.orthographic = reader.optionalBoolean("orthographic").value_or(false);
        camera.extras = reader.rest();
        scene_.camera = std::move(camera);
    }

    Scene scene_;
    ObjectReader root_;
    Warnings& invalidShapes_;
    Progress* progress_;
    NamePool names_;
    int format_;
    FigureReader figure_{format_};
};

} // namespace

int readFormatVersion(ObjectReader& root, int otherwise) {
    const Json* version = root.optional("graze");
    const double number = version != nullptr ? root.number(*version) : otherwise;
    if (number > newestFormat) {
        root.fail(*version, fmt::format("this file has format version {}, and this Graze reads up "
                                        "to {}; it needs a newer Graze",
                                        shortestText(number), newestFormat));
    }
    if (number != 1 && number != newestFormat) {
        root.fail(*version, fmt::format("graze: there is no format version {}", shortestText(number)));
    }
    return static_cast<int>(number);
}

const Shape& shapeCalled(const ObjectReader& reader, const Json& place, const ShapeNames& names,
                         std::string_view name) {
    if (const ShapePtr shape = names.find(trimmed(name))) {
        return *shape;
    }
    reader.fail(place,
                fmt::format("{}{}there is no shape called \"{}\"{}", excerpt(place.key()),
                            place.rawKey.empty() ? "" : ": ", excerpt(name), didYouMean(name, names.all())));
}

Scene readScene(ObjectReader root, Warnings& invalidShapes, Progress* progress, int format) {
    return SceneReader(std::move(root), invalidShapes, progress, format).read();
}

LoadedScene readScene(const Source& source, Progress* progress) {
    Json root = parseJson(source, progress);
    if (root.kind == Json::Kind::Array) {
        source.fail(root.text, R"(expected an object, but found a list; a scene is {"shapes": [...]}, )"
                               "and a recording has one scene a line");
    }
    if (isLesson(root)) {
        root = {};
        return readLesson(source);
    }
    LoadedScene loaded;
    loaded.scene = readScene({source, root, "", loaded.warnings}, loaded.invalidShapes, progress);
    return loaded;
}

} // namespace graze::viewer
