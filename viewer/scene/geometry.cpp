#include "scene/geometry.hpp"

#include "scene/shapes/shape_type.hpp"
#include "text/text.hpp"

#include <graze/validate.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>

namespace graze::viewer {

std::span<const Field> fieldsOf(ShapeKind kind) {
    return typeOf(kind).fields;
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
    return fieldsOf(kind).front().role == FieldRole::Normal;
}

std::optional<Plane<double>> equationOf(const Geometry& geometry) {
    if (!hasEquation(kindOf(geometry))) {
        return std::nullopt;
    }
    return Plane<double>{fieldsOf(geometry)[0].vector(geometry), fieldsOf(geometry)[1].get(geometry)};
}

Geometry withEquation(Geometry geometry, const Plane<double>& plane) {
    assert(hasEquation(kindOf(geometry)));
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
