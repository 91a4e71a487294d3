#include "scene/geometry.hpp"

#include "scene/motion.hpp"
#include "scene/pose.hpp"
#include "scene/shapes/shape_type.hpp"
#include "text/text.hpp"

#include <graze/convert.hpp>
#include <graze/validate.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>

namespace graze::viewer {
namespace {

Fields::Run listFieldsOf(const Geometry& geometry) {
    const std::vector<Vec>* points = pointListOf(geometry);
    if (points == nullptr) {
        return {};
    }
    static const auto names = [] {
        std::vector<std::array<std::string, 2>> all(maxHullPoints);
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = {fmt::format("points[{}]", i), fmt::format("Point {}", i)};
        }
        return all;
    }();
    static const auto fields = [] {
        const auto access = [](Geometry& shape, int item, int index) -> double& {
            return (*pointListOf(shape))[static_cast<std::size_t>(item)][index];
        };
        std::vector<Field> all(names.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = {names[i][0], names[i][1], FieldRole::Position, access, static_cast<int>(i)};
        }
        return all;
    }();
    return std::span(fields).first(std::min(points->size(), fields.size()));
}

bool sameMesh(const Mesh<double>& a, const Mesh<double>& b) {
    const auto samePoint = [](const auto& p, const auto& q) {
        return std::ranges::equal(p, q, [](double x, double y) { return sameBits(x, y); });
    };
    return a.solid == b.solid &&
           (&dataOf(a) == &dataOf(b) || (a.triangles() == b.triangles() &&
                                         std::ranges::equal(dataOf(a).points, dataOf(b).points, samePoint)));
}

} // namespace

std::span<const Field> fieldsOf(ShapeKind kind) {
    return typeOf(kind).fields;
}

Fields fieldsOf(const Geometry& geometry) {
    return Fields({listFieldsOf(geometry), fieldsOf(kindOf(geometry)), poseFieldsOf(geometry),
                   motionFieldsOf(geometry)});
}

Fields localFieldsOf(const Geometry& geometry) {
    return Fields({listFieldsOf(geometry), fieldsOf(kindOf(geometry))});
}

Fields worldFieldsOf(const Geometry& geometry) {
    return geometry.pose ? Fields({poseFieldsOf(geometry)}) : localFieldsOf(geometry);
}

std::vector<Vec>* pointListOf(Geometry& geometry) {
    const auto list = typeOf(kindOf(geometry)).points;
    return list != nullptr ? &list(geometry) : nullptr;
}

const std::vector<Vec>* pointListOf(const Geometry& geometry) {
    return pointListOf(const_cast<Geometry&>(geometry)); // Only read.
}

const Field* findField(const Geometry& geometry, FieldRole role) {
    const auto fields = fieldsOf(kindOf(geometry));
    const auto found = std::ranges::find(fields, role, &Field::role);
    return found == fields.end() ? nullptr : &*found;
}

std::string_view typeKey(ShapeKind kind) {
    return typeOf(kind).names.key;
}

std::optional<ShapeKind> parseShapeKind(std::string_view text) {
    for (const ShapeKind kind : allShapeKinds) {
        const auto& [key, inSpace, inPlane] = typeOf(kind).names;
        if (sameWord(text, key) || sameWord(text, inSpace) || sameWord(text, inPlane)) {
            return kind;
        }
    }
    return std::nullopt;
}

std::string typeHint(std::string_view word) {
    std::array<std::string_view, allShapeKinds.size()> known;
    std::ranges::transform(allShapeKinds, known.begin(), typeKey);
    const std::string hint = didYouMean(word, known);
    return hint.empty() ? fmt::format("; the types are {}", fmt::join(known, ", ")) : hint;
}

std::string_view kindName(ShapeKind kind, int dimension) {
    return dimension == 2 ? typeOf(kind).names.inPlane : typeOf(kind).names.inSpace;
}

bool isPoint(ShapeKind kind) {
    return typeOf(kind).dimension == 0;
}

bool isLinear(ShapeKind kind) {
    return typeOf(kind).dimension == 1;
}

bool isFlat(ShapeKind kind) {
    return typeOf(kind).dimension == 2;
}

bool isSolid(ShapeKind kind) {
    return typeOf(kind).dimension == 3;
}

bool isUnbounded(ShapeKind kind) {
    return !typeOf(kind).bounded;
}

bool isBox(ShapeKind kind) {
    return typeOf(kind).isBox;
}

bool hasEquation(ShapeKind kind) {
    return !fieldsOf(kind).empty() && fieldsOf(kind).front().role == FieldRole::Normal;
}

bool needsSpace(ShapeKind kind) {
    return isCurved(kind) || kind == ShapeKind::Mesh;
}

bool isCurved(ShapeKind kind) {
    return typeOf(kind).isCurved;
}

std::vector<ShapeKind> shapeKindsFor(int dimension) {
    std::vector<ShapeKind> kinds(allShapeKinds.begin(), allShapeKinds.end());
    std::erase_if(kinds, [&](ShapeKind kind) { return dimension == 2 && needsSpace(kind); });
    return kinds;
}

std::optional<Plane<double>> equationOf(const Geometry& geometry) {
    if (!hasEquation(kindOf(geometry))) {
        return std::nullopt;
    }
    const Plane<double> local{fieldsOf(geometry)[0].vector(geometry), fieldsOf(geometry)[1].get(geometry)};
    return geometry.pose ? affineOf(geometry).planeAt(local) : local;
}

Geometry withEquation(Geometry geometry, const Plane<double>& plane) {
    assert(hasEquation(kindOf(geometry)));
    geometry.pose.reset();
    fieldsOf(geometry)[0].setVector(geometry, plane.normal);
    fieldsOf(geometry)[1].component(geometry, 0) = plane.w;
    return geometry;
}

std::optional<glm::dquat> rotationOf(const Geometry& geometry) {
    const Field* field = findField(geometry, FieldRole::Rotation);
    return field != nullptr ? std::optional(field->quaternion(geometry)) : std::nullopt;
}

Geometry unitGeometry(ShapeKind kind, int dimension) {
    Geometry geometry = typeOf(kind).sample;
    for (const Field& field : fieldsOf(geometry)) {
        if (dimension == 2 && field.size() == 3) {
            field.component(geometry, 2) = 0;
        }
    }
    return geometry;
}

Geometry rounded(Geometry geometry, Precision precision) {
    if (const Mesh<double>* mesh = meshOf(geometry);
        mesh != nullptr && precision == Precision::Float32 && dataOf(*mesh).changesWhenConverted()) {
        geometry.shape = convert<double>(convert<float>(*mesh));
    }
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; i < field.size(); ++i) {
            double& value = field.component(geometry, i);
            value = rounded(value, precision);
        }
    }
    return geometry;
}

bool sameBits(const Geometry& a, const Geometry& b) {
    if (kindOf(a) != kindOf(b) || fieldsOf(a).size() != fieldsOf(b).size() ||
        poseFieldsOf(a).size() != poseFieldsOf(b).size() ||
        motionFieldsOf(a).data() != motionFieldsOf(b).data() ||
        (meshOf(a) != nullptr && !sameMesh(*meshOf(a), *meshOf(b)))) {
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
    if (needsSpace(kindOf(geometry))) {
        return Flaw{"type", fmt::format("a 2D scene has no {}", kindName(kindOf(geometry)))};
    }
    for (const Field& field : fieldsOf(geometry)) {
        for (int i = 0; i < field.size(); ++i) {
            if (field.leavesPlane(i) && field.valueInPlane(i) == 0 && field.get(geometry, i) != 0) {
                return Flaw{field.key,
                            fmt::format("{}.{} is not 0 in a 2D scene", field.key, field.componentName(i))};
            }
        }
    }
    return std::nullopt;
}

} // namespace graze::viewer
