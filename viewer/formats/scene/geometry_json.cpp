#include "formats/scene/geometry_json.hpp"

#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

class GeometryReader {
public:
    GeometryReader(ObjectReader& shape, Precision precision, int dimension)
        : shape_(shape), precision_(precision), dimension_(dimension) {}

    Geometry local(std::shared_ptr<const MeshFile>& file, bool hasRule) {
        Geometry geometry = unitGeometry(kind());
        if (hasRule && !hasAllFields(geometry)) {
            return withoutFields(kindOf(geometry));
        }
        if (meshOf(geometry) != nullptr) {
            return readMesh(shape_, precision_, file);
        }
        if (std::vector<Vec>* list = pointListOf(geometry)) {
            *list = points(shape_.required("points"));
        }
        for (const Field& field : fieldsOf(kindOf(geometry))) {
            if (field.role == FieldRole::Rotation) {
                field.setQuaternion(geometry, rotation(shape_, shape_.required(field.key)));
            } else if (field.role == FieldRole::Offset) {
                field.component(geometry, 0) = planeOffset();
            } else if (field.optional) {
                field.component(geometry, 0) = shape_.optionalNumber(field.key, precision_).value_or(0);
            } else if (field.size() == 1) {
                field.component(geometry, 0) = shape_.number(shape_.required(field.key), precision_);
            } else {
                field.setVector(geometry, shape_.vector(shape_.required(field.key), precision_, dimension_));
            }
        }
        return geometry;
    }

    /// A key that is not known is refused, as the shape would otherwise stand in the wrong place.
    Pose<double> pose(const Json& value) {
        ObjectReader reader = shape_.child(value, shape_.owner() + ": pose");
        static constexpr std::array<std::string_view, 4> keys{"position", "rotation", "scale", "matrix"};
        const Json* position = reader.optional(keys[0]);
        const Json* turn = reader.optional(keys[1]);
        const Json* scale = reader.optional(keys[2]);
        const Json* rows = reader.optional(keys[3]);
        reader.refuseOtherKeys(keys, "a pose has position, rotation and scale, or matrix");
        if (rows != nullptr && (position != nullptr || turn != nullptr || scale != nullptr)) {
            reader.fail(*rows, "matrix: give either a matrix, or position, rotation and scale, not both");
        }
        Pose<double> result = rows != nullptr ? matrix(reader, *rows) : Pose<double>{};
        result.position =
            position != nullptr ? reader.vector(*position, precision_, dimension_) : result.position;
        result.rotation = turn != nullptr ? rotation(reader, *turn) : result.rotation;
        if (scale != nullptr) {
            const bool isOne = scale->kind != Json::Kind::Array && scale->kind != Json::Kind::Object;
            result.scale = isOne ? Vec(reader.number(*scale, precision_))
                                 : reader.vector(*scale, precision_, dimension_);
            result.scale.z = !isOne && scale->items.size() == 2 ? std::abs(result.scale.x) : result.scale.z;
        }
        return result;
    }

    /// As for a pose, a key that is not known is refused.
    Motion<double> motion(const Json& value, const Geometry& geometry) {
        ObjectReader reader = shape_.child(value, shape_.owner() + ": motion");
        static constexpr std::array<std::string_view, 4> keys{"translation", "turn", "pivot", "to"};
        reader.refuseOtherKeys(keys, "a motion has translation, turn and pivot, or to");
        Motion<double> result{.translation =
                                  reader.optionalVector(keys[0], precision_, dimension_).value_or(Vec(0)),
                              .pivot = reader.optionalVector(keys[2], precision_, dimension_)};
        if (const Json* turn = reader.optional(keys[1])) {
            const bool isAngle = dimension_ == 2 && turn->items.empty();
            result.turn =
                isAngle ? Vec(0, 0, reader.number(*turn, precision_)) : reader.vector(*turn, precision_);
        }
        if (const Json* to = reader.optional(keys[3])) {
            if (std::ranges::any_of(std::span(keys).first(3),
                                    [&](auto key) { return reader.optional(key) != nullptr; })) {
                reader.fail(*to,
                            "to: give either the corners' new places, or a translation and a turn, not both");
            }
            result.to = corners(reader.child(*to, reader.owner() + ": to"), geometry);
        }
        return result;
    }

private:
    bool hasAllFields(const Geometry& sample) {
        bool complete = pointListOf(sample) == nullptr || shape_.optional("points") != nullptr;
        for (const Field& field : fieldsOf(kindOf(sample))) {
            complete = (shape_.optional(field.key) != nullptr || field.optional) && complete;
        }
        return complete && meshOf(sample) == nullptr;
    }

    /// It stands in until the rule has been applied, which leaves an optional field alone.
    Geometry withoutFields(ShapeKind kind) {
        Geometry geometry = unitGeometry(kind, dimension_);
        for (const Field& field : fieldsOf(kind)) {
            if (field.optional) {
                field.component(geometry, 0) = shape_.optionalNumber(field.key, precision_).value_or(0);
            }
        }
        return geometry;
    }

    /// A corner that is left out stays where it is.
    std::array<Vec, 3> corners(ObjectReader reader, const Geometry& geometry) const {
        if (!hasCorners(geometry)) {
            reader.fail(reader.json(),
                        "only the corners of a point, segment or triangle can move separately");
        }
        std::vector<std::string_view> keys;
        std::array<Vec, 3> places{};
        for (const Field& field : fieldsOf(kindOf(geometry))) {
            const bool isCalledA = isPoint(kindOf(geometry)) && reader.json().find("a") != nullptr;
            keys.push_back(isCalledA ? "a" : field.key);
            places[keys.size() - 1] = reader.optionalVector(keys.back(), precision_, dimension_)
                                          .value_or(verticesOf(geometry)[keys.size() - 1]);
        }
        reader.refuseOtherKeys(keys,
                               fmt::format("a {} has {}", typeKey(kindOf(geometry)), fmt::join(keys, ", ")));
        return places;
    }

    ShapeKind kind() {
        const Json& type = shape_.required("type");
        const std::string word = shape_.text(type);
        if (const auto found = parseShapeKind(word)) {
            return *found;
        }
        shape_.fail(type, fmt::format("type: unknown type \"{}\"{}", excerpt(word), typeHint(word)));
    }

    std::vector<Vec> points(const Json& list) const {
        const std::vector<Json>& items = shape_.list(list);
        if (items.empty() || items.size() > maxHullPoints) {
            shape_.fail(list, fmt::format("points: there are {}, and a hull has from 1 to {}", items.size(),
                                          maxHullPoints));
        }
        std::vector<Vec> all(items.size());
        std::ranges::transform(items, all.begin(),
                               [&](const Json& item) { return shape_.vector(item, precision_, dimension_); });
        return all;
    }

    glm::dquat rotation(const ObjectReader& owner, const Json& value) const {
        if (value.kind != Json::Kind::Object) {
            owner.fail(
                value,
                R"(rotation: write it as {"w": 1, "x": 0, "y": 0, "z": 0}; programs differ on the order of a list)");
        }
        ObjectReader parts = owner.child(value, owner.owner() + ": rotation");
        const auto part = [&](std::string_view key, bool leavesPlane) {
            return dimension_ == 2 && leavesPlane ? parts.optionalNumber(key, precision_).value_or(0)
                                                  : parts.number(parts.required(key), precision_);
        };
        return {part("w", false), part("x", true), part("y", true), part("z", false)};
    }

    double planeOffset() {
        const Json* distance = shape_.optional("distance");
        if (distance == nullptr) {
            return shape_.number(shape_.required("w"), precision_);
        }
        if (shape_.optional("w") != nullptr) {
            shape_.fail(*distance,
                        "distance: give either w (n·p + w = 0) or distance (n·p = distance), not both");
        }
        return 0.0 - shape_.number(*distance, precision_);
    }

    /// A fourth row is taken only if it shows that the others are rows too.
    Pose<double> matrix(const ObjectReader& reader, const Json& value) const {
        const std::vector<Json>& rows = reader.list(value);
        const auto hasFour = [](const Json& row) {
            return row.kind == Json::Kind::Array && row.items.size() == 4;
        };
        if ((rows.size() != 3 && rows.size() != 4) || !std::ranges::all_of(rows, hasFour)) {
            reader.fail(value,
                        "matrix: expected three rows of four numbers, with the position in the last column");
        }
        glm::dmat4 whole(1);
        for (std::size_t i = 0; i < 4 * rows.size(); ++i) {
            whole[static_cast<int>(i % 4)][static_cast<int>(i / 4)] =
                reader.number(rows[i / 4].items[i % 4], precision_);
        }
        if (glm::transpose(whole)[3] != glm::dvec4(0, 0, 0, 1)) {
            reader.fail(rows[3],
                        "matrix: a fourth row must be 0, 0, 0, 1; if these are columns, write them as rows");
        }
        return Pose<double>::fromMatrix(whole);
    }

    ObjectReader& shape_;
    Precision precision_;
    int dimension_;
};

std::string rotationJson(const glm::dquat& q, Precision precision) {
    return fmt::format(R"({{"w": {}, "x": {}, "y": {}, "z": {}}})", jsonNumber(q.w, precision),
                       jsonNumber(q.x, precision), jsonNumber(q.y, precision), jsonNumber(q.z, precision));
}

std::string poseJson(const Pose<double>& pose, Precision precision, int dimension) {
    JsonObjectWriter object;
    if (pose.rows) {
        std::string rows;
        for (int i = 0; const Vec& row : *pose.rows) {
            rows += fmt::format("{}[{}, {}, {}, {}]", i == 0 ? "" : ", ", jsonNumber(row.x, precision),
                                jsonNumber(row.y, precision), jsonNumber(row.z, precision),
                                jsonNumber(pose.position[i], precision));
            ++i;
        }
        return object.add("matrix", '[' + rows + ']').text();
    }
    object.add("position", jsonVector(pose.position, precision, dimension));
    if (const std::string turn = rotationJson(pose.rotation, precision);
        turn != rotationJson(Pose<double>{}.rotation, precision)) {
        object.add("rotation", turn);
    }
    if (pose.scale != Vec(1)) {
        object.add("scale", pose.scale == Vec(pose.scale.x) ? jsonNumber(pose.scale.x, precision)
                                                            : jsonVector(pose.scale, precision));
    }
    return object.text();
}

std::string motionJson(const Geometry& geometry, Precision precision, int dimension) {
    JsonObjectWriter object;
    for (const Field& field : motionFieldsOf(geometry)) {
        object.add(
            field.key.substr(field.key.rfind('.') + 1),
            jsonVector(field.vector(geometry), precision, field.role == FieldRole::Turn ? 3 : dimension));
    }
    return geometry.motion->to && hasCorners(geometry) ? JsonObjectWriter().add("to", object.text()).text()
                                                       : object.text();
}

} // namespace

Geometry readGeometry(ObjectReader& shape, Precision precision, int dimension, int format,
                      std::shared_ptr<const MeshFile>& file, bool hasRule) {
    GeometryReader reader(shape, precision, dimension);
    Geometry geometry = reader.local(file, hasRule);
    if (format == 1) {
        shape.warnOfNewerKeys({"pose", "motion"});
        return geometry;
    }
    if (const Json* pose = shape.optional("pose")) {
        geometry.pose = reader.pose(*pose);
    }
    if (const Json* motion = shape.optional("motion")) {
        geometry.motion = reader.motion(*motion, geometry);
    }
    return geometry;
}

void writeGeometry(JsonObjectWriter& object, const Geometry& geometry, Precision precision, int dimension,
                   const MeshOrigin& origin) {
    object.add("type", jsonString(typeKey(kindOf(geometry))));
    if (const Mesh<double>* mesh = meshOf(geometry)) {
        writeMesh(object, *mesh, precision, origin);
    }
    if (const std::vector<Vec>* points = pointListOf(geometry)) {
        object.add("points", '[' + joined(*points, ", ", [&](const Vec& point) {
                                 return jsonVector(point, precision, dimension);
                             }) + ']');
    }
    for (const Field& field : fieldsOf(kindOf(geometry))) {
        if (field.role == FieldRole::Rotation) {
            object.add(field.key, rotationJson(field.quaternion(geometry), precision));
        } else if (field.size() == 3) {
            object.add(field.key, jsonVector(field.vector(geometry), precision, dimension));
        } else if (!field.optional || !sameBits(field.get(geometry), 0.0)) {
            object.add(field.key, jsonNumber(field.get(geometry), precision));
        }
    }
    if (geometry.pose) {
        object.add("pose", poseJson(*geometry.pose, precision, dimension));
    }
    if (geometry.motion) {
        object.add("motion", motionJson(geometry, precision, dimension));
    }
}

} // namespace graze::viewer
