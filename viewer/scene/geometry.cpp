#include "scene/geometry.hpp"

#include "text/text.hpp"

#include <graze/validate.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graze::viewer {
namespace {

double& element(double& number, int /*index*/) {
    return number;
}

double& element(Vec& vector, int index) {
    return vector[index];
}

double& element(glm::dquat& q, int index) {
    return *std::array{&q.w, &q.x, &q.y, &q.z}[static_cast<std::size_t>(index)];
}

template <class Owner, class Value>
Value& memberOf(Geometry& geometry, Value Owner::* member) {
    return std::get<Owner>(geometry).*member;
}

template <auto Member>
double& at(Geometry& geometry, int index) {
    return element(memberOf(geometry, Member), index);
}

using enum FieldRole;

constexpr std::array pointFields{Field{"position", "Position", Position, at<&Point<double>::position>}};
template <class S>
constexpr std::array directedFields{Field{"origin", "Origin", Position, at<&S::origin>},
                                    Field{"direction", "Direction", Direction, at<&S::direction>}};
constexpr std::array segmentFields{Field{"a", "End a", Position, at<&Segment<double>::a>},
                                   Field{"b", "End b", Position, at<&Segment<double>::b>}};
constexpr std::array planeFields{Field{"normal", "Normal", Normal, at<&Plane<double>::normal>},
                                 Field{"w", "w", Offset, at<&Plane<double>::w>}};
constexpr std::array triangleFields{Field{"a", "Vertex a", Position, at<&Triangle<double>::a>},
                                    Field{"b", "Vertex b", Position, at<&Triangle<double>::b>},
                                    Field{"c", "Vertex c", Position, at<&Triangle<double>::c>}};
constexpr std::array sphereFields{Field{"center", "Center", Position, at<&Sphere<double>::center>},
                                  Field{"radius", "Radius", Radius, at<&Sphere<double>::radius>}};
constexpr std::array aabbFields{Field{"min", "Min", Position, at<&Aabb<double>::min>},
                                Field{"max", "Max", Position, at<&Aabb<double>::max>}};
constexpr std::array obbFields{
    Field{"center", "Center", Position, at<&Obb<double>::center>},
    Field{"half_extents", "Half extents", HalfExtents, at<&Obb<double>::halfExtents>},
    Field{"rotation", "Rotation", Rotation, at<&Obb<double>::rotation>}};
constexpr std::array capsuleFields{Field{"a", "End a", Position, at<&Capsule<double>::a>},
                                   Field{"b", "End b", Position, at<&Capsule<double>::b>},
                                   Field{"radius", "Radius", Radius, at<&Capsule<double>::radius>}};

struct KindDescription {
    std::string_view key;
    std::string_view name;
    std::string_view name2D;
    std::span<const Field> fields;
    Geometry unit;
};

const KindDescription& describe(ShapeKind kind) {
    static const std::array<KindDescription, allShapeKinds.size()> kinds{{
        {"point", "point", "point", pointFields, Point<double>{Vec(0)}},
        {"line", "line", "line", directedFields<Line<double>>, Line<double>{Vec(0), {1, 0, 0}}},
        {"ray", "ray", "ray", directedFields<Ray<double>>, Ray<double>{Vec(0), {1, 0, 0}}},
        {"segment", "segment", "segment", segmentFields, Segment<double>{{-1, 0, 0}, {1, 0, 0}}},
        {"plane", "plane", "line (equation)", planeFields, Plane<double>{{0, 1, 0}, 0}},
        {"triangle", "triangle", "triangle", triangleFields,
         Triangle<double>{{-1, -0.5, 0}, {1, -0.5, 0}, {0, 1, 0}}},
        {"sphere", "sphere", "circle", sphereFields, Sphere<double>{Vec(0), 0.5}},
        {"aabb", "box", "rectangle", aabbFields, Aabb<double>{Vec(-0.5), Vec(0.5)}},
        {"obb", "turned box", "turned rectangle", obbFields,
         Obb<double>{Vec(0), {0.75, 0.5, 0.5}, glm::dquat(4, 0, 0, 1)}},
        {"capsule", "capsule", "capsule", capsuleFields, Capsule<double>{{-0.75, 0, 0}, {0.75, 0, 0}, 0.375}},
    }};
    return kinds[static_cast<std::size_t>(kind)];
}

} // namespace

int Field::size() const {
    if (role == Offset || role == Radius) {
        return 1;
    }
    return role == Rotation ? 4 : 3;
}

std::string_view Field::componentName(int index) const {
    constexpr std::string_view names = "wxyz";
    return size() == 1 ? "" : names.substr(static_cast<std::size_t>(index + 4 - size()), 1);
}

bool Field::leavesPlane(int index) const {
    return role == Rotation ? index == 1 || index == 2 : index == 2;
}

double Field::get(const Geometry& geometry, int index) const {
    return component(const_cast<Geometry&>(geometry), index); // Only read.
}

Vec Field::vector(const Geometry& geometry) const {
    return {get(geometry, 0), get(geometry, 1), get(geometry, 2)};
}

void Field::setVector(Geometry& geometry, const Vec& value) const {
    for (int i = 0; i < 3; ++i) {
        component(geometry, i) = value[i];
    }
}

std::span<const Field> fieldsOf(ShapeKind kind) {
    return describe(kind).fields;
}

std::span<const Field> fieldsOf(const Geometry& geometry) {
    return fieldsOf(kindOf(geometry));
}

const Field* findField(const Geometry& geometry, FieldRole role) {
    const auto fields = fieldsOf(geometry);
    const auto found = std::ranges::find(fields, role, &Field::role);
    return found == fields.end() ? nullptr : &*found;
}

std::string_view typeKey(ShapeKind kind) {
    return describe(kind).key;
}

std::optional<ShapeKind> parseShapeKind(std::string_view text) {
    for (const ShapeKind kind : allShapeKinds) {
        const KindDescription& about = describe(kind);
        if (sameWord(text, about.key) || sameWord(text, about.name) || sameWord(text, about.name2D)) {
            return kind;
        }
    }
    return std::nullopt;
}

std::string_view kindName(ShapeKind kind, int dimension) {
    return dimension == 2 ? describe(kind).name2D : describe(kind).name;
}

bool isLinear(ShapeKind kind) {
    return kind == ShapeKind::Line || kind == ShapeKind::Ray || kind == ShapeKind::Segment;
}

bool isUnbounded(ShapeKind kind) {
    return kind == ShapeKind::Line || kind == ShapeKind::Ray || kind == ShapeKind::Plane;
}

bool isBox(ShapeKind kind) {
    return kind == ShapeKind::Aabb || kind == ShapeKind::Obb;
}

bool isSolid(ShapeKind kind) {
    return isBox(kind) || kind == ShapeKind::Sphere || kind == ShapeKind::Capsule;
}

Geometry unitGeometry(ShapeKind kind, int dimension) {
    Geometry geometry = describe(kind).unit;
    for (const Field& field : fieldsOf(kind)) {
        if (dimension == 2 && field.size() == 3) {
            field.component(geometry, 2) = 0;
        }
    }
    return geometry;
}

Geometry rounded(Geometry geometry, Precision precision) {
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; i < field.size(); ++i) {
            double& value = field.component(geometry, i);
            value = rounded(value, precision);
        }
    }
    return geometry;
}

bool sameBits(const Geometry& a, const Geometry& b) {
    if (kindOf(a) != kindOf(b)) {
        return false;
    }
    for (const Field& field : fieldsOf(a)) {
        for (int i = 0; i < field.size(); ++i) {
            if (!sameBits(field.get(a, i), field.get(b, i))) {
                return false;
            }
        }
    }
    return true;
}

std::optional<Flaw> flawOf(const Geometry& geometry, int dimension) {
    if (const auto defect = validate(geometry)) {
        return Flaw{defect->field, std::string(defect->cause)};
    }
    if (dimension == 3) {
        return std::nullopt;
    }
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; i < field.size(); ++i) {
            if (field.leavesPlane(i) && field.get(geometry, i) != 0) {
                return Flaw{field.key,
                            fmt::format("{}.{} is not 0 in a 2D scene", field.key, field.componentName(i))};
            }
        }
    }
    return std::nullopt;
}

} // namespace graze::viewer
